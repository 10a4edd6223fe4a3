#include "native/parallel.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <numeric>
#include <stdexcept>
#include <vector>

namespace sosu {
namespace {

TEST(Parallel, DoesEachItemOnce) {
  for (const int threads : {1, 2, 7}) {
    for (const std::size_t count : {0, 1, 1000}) {
      std::vector<int> visits(count);
      std::vector<std::size_t> by_worker(threads);
      parallel_for(count, threads, [&](std::size_t item, int worker) {
        ++visits[item];
        ++by_worker.at(worker);
      });
      EXPECT_EQ(visits, std::vector<int>(count, 1));
      EXPECT_EQ(std::accumulate(by_worker.begin(), by_worker.end(), std::size_t{0}), count);
    }
  }
}

TEST(Parallel, DeliversInOrderUntilToldToStop) {
  std::vector<std::size_t> expected(500);
  std::iota(expected.begin(), expected.end(), 0);
  for (const int threads : {1, 2, 7}) {
    for (const std::size_t count : {500, 1'000'000}) {
      std::vector<std::size_t> order;
      std::atomic<int> started = 0;
      parallel_in_order(count, threads, [&](std::size_t item, int) -> Delivery {
        ++started;
        return [&, item] {
          order.push_back(item);
          return count == 500 || order.size() < 500;
        };
      });
      EXPECT_EQ(order, expected);
      EXPECT_LT(started, 600);
    }
  }
}

TEST(Parallel, PassesOnAnException) {
  const auto fail = [](std::size_t item, int) -> Delivery {
    if (item == 40) throw std::runtime_error("broken");
    return [] { return true; };
  };
  EXPECT_THROW(parallel_for(1000, 3, fail), std::runtime_error);
  EXPECT_THROW(parallel_in_order(1000, 3, fail), std::runtime_error);
}

}  // namespace
}  // namespace sosu
