// The cheapest way to put things in pairs. Only matching.cpp sees LEMON, whose blossom algorithm finds it.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace sosu::tournament {

struct PossiblePair {
  int a;
  int b;
  /// From 0 to 2^48.
  std::int64_t cost;
};

/// Of the things numbered below `count`, up to 512: as many pairs as can be made, and of those the cheapest.
/// Each has its lower number first, and they are in that order.
std::vector<std::pair<int, int>> cheapest_pairs(int count, const std::vector<PossiblePair>& possible);

}  // namespace sosu::tournament
