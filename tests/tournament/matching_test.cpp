// LEMON's matching against a search of every way to pair.
#include "tournament/matching.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <map>

#include "sample_size.hpp"
#include "support/random.hpp"

namespace sosu::tournament {
namespace {

using Costs = std::map<std::pair<int, int>, std::int64_t>;
/// Minus the number of pairs, and their cost: the least is the best.
using Outcome = std::pair<int, std::int64_t>;

Outcome best_by_search(int count, const Costs& costs) {
  std::vector<Outcome> best(std::size_t{1} << count);
  for (unsigned set = 1; set < best.size(); ++set) {
    const int a = std::countr_zero(set);
    const unsigned rest = set & (set - 1);
    best[set] = best[rest];
    for (int b = a + 1; b < count; ++b) {
      const auto cost = (rest >> b & 1) != 0 ? costs.find({a, b}) : costs.end();
      if (cost == costs.end()) continue;
      const Outcome& without = best[rest ^ 1U << b];
      best[set] = std::min(best[set], Outcome{without.first - 1, without.second + cost->second});
    }
  }
  return best.back();
}

TEST(Matching, IsAsLargeAndAsCheapAsAnySearchFinds) {
  constexpr int kGraphs = sample_size(4000, 300);
  Random random(1);
  for (int graph = 0; graph < kGraphs; ++graph) {
    const int count = random.below(13);
    const int density = 15 + random.below(86);
    // Few different costs make ties and blossoms; the largest try the stated range.
    const std::uint64_t range = std::array<std::uint64_t, 4>{1, 3, 100, std::uint64_t{1} << 48}[graph % 4];
    Costs costs;
    std::vector<PossiblePair> possible;
    for (int b = 0; b < count; ++b) {
      for (int a = 0; a < b; ++a) {
        if (random.below(100) >= density) continue;
        possible.push_back({a, b, costs[{a, b}] = static_cast<std::int64_t>(random.next() % range)});
      }
    }
    random.shuffle(possible);

    Outcome found;
    std::vector<int> uses(count);
    for (const auto& [a, b] : cheapest_pairs(count, possible)) {
      ASSERT_EQ(++uses[a] + ++uses[b], 2) << "graph " << graph;
      found = {found.first - 1, found.second + costs.at({a, b})};
    }
    ASSERT_EQ(found, best_by_search(count, costs)) << "graph " << graph;
  }
}

}  // namespace
}  // namespace sosu::tournament
