// The lists, rules and table sizes that self-play draws from, so that one network serves them all.
#pragma once

#include <array>
#include <deque>

#include "bots/knowledge/mind.hpp"
#include "support/random.hpp"

namespace sosu::train {

struct Setting {
  Rules rules;
  int players = 2;
};

/// Two in three are two-player games under `online`. The rest cover every preset, option and table size.
Setting random_setting(Random& random);

/// Minds with lists from a beginner's to a champion's.
class MindPool {
 public:
  explicit MindPool(Random& random);

  /// For each seat. Most tables are of players who know about as much as each other.
  std::array<const bots::Mind*, kMaxPlayers> cast(const Rules& rules, Random& random) const;

 private:
  /// By discipline, and then by the length of the list.
  std::array<std::deque<bots::Mind>, 2> minds_;
};

}  // namespace sosu::train
