// What each card is worth to the hand that keeps it, in log-odds of winning: the first guide to what to shed.
#pragma once

#include <array>

#include "rules/pack.hpp"

namespace sosu::bots {

/// By direction, then by rank. A zero costs what its joker does, which is counted apart.
inline constexpr std::array<std::array<float, kJokerRank + 1>, 2> kCardWorth = {{
    {0, 0.03F, -0.12F, 0.05F, -0.17F, -0.1F, -0.17F, 0.05F, -0.17F, 0.05F, -0.05F, 0.2F, -0.03F, 0.32F, 0.8F},
    {0, 0.35F, 0.05F, 0.12F, -0.1F, -0.08F, -0.15F, 0.08F, -0.17F, 0.03F, -0.2F, -0.03F, -0.22F, -0.03F,
     0.8F},
}};

inline float worth_of(Pack cards, bool reversed) {
  float worth = 0;
  for (int rank = 1; rank <= kJokerRank; ++rank) {
    worth += kCardWorth[reversed ? 1 : 0][rank] * static_cast<float>(copies(cards, rank));
  }
  return worth;
}

/// The cards that trumps are made of, weighted by how much they matter.
inline int trump_weight(Pack cards, bool reversed) {
  if (reversed) return 6 * jokers_in(cards) + 4 * copies(cards, 1) + 2 * copies(cards, 2) + copies(cards, 3);
  return 6 * jokers_in(cards) + 3 * copies(cards, 13) + copies(cards, 12) + 2 * copies(cards, 11) +
         copies(cards, 10);
}

}  // namespace sosu::bots
