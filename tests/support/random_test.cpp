#include "support/random.hpp"

#include <gtest/gtest.h>

#include <array>
#include <map>

#include "support/budget.hpp"

namespace sosu {
namespace {

TEST(Random, SeedZeroGivesThePublishedSplitMix64Words) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4U);
}

TEST(Random, ShufflesEvenly) {
  Random random(1);
  std::map<std::array<int, 3>, int> seen;
  for (int i = 0; i < 60'000; ++i) {
    std::array<int, 3> items{0, 1, 2};
    random.shuffle(items);
    ++seen[items];
  }
  ASSERT_EQ(seen.size(), 6U);
  for (const auto& [order, count] : seen) EXPECT_NEAR(count, 10'000, 400);
}

TEST(Random, ReadsAHostsStreamInOrder) {
  Random random([](std::uint64_t index) { return index * 10; });
  EXPECT_EQ(random.next(), 10U);
  Random copy = random;
  EXPECT_EQ(random.next(), 20U);
  EXPECT_EQ(copy.next(), 20U);
}

TEST(Budget, EndsAtItsLimitOrWhenTheHostSaysStop) {
  Budget limited(2);
  EXPECT_TRUE(limited.spend(2));
  EXPECT_FALSE(limited.spend());
  EXPECT_EQ(limited.left(), 0U);

  Budget stopped(Budget::kUnlimited, [] { return true; });
  EXPECT_FALSE(stopped.spend());
}

}  // namespace
}  // namespace sosu
