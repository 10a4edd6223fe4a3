// Plays each deal with some numbers and without them, and credits the difference to those that were used.
#pragma once

#include <functional>
#include <span>
#include <unordered_set>
#include <vector>

#include "bots/network/evaluator.hpp"

namespace sosu::train {

/// One number laid, or held as the finish when the game was lost.
struct Use {
  static constexpr int kSorts = 3 * 8 * 3;

  /// The number's, outside a revolution.
  Strength strength;
  /// Below kSorts. Uses of one sort gain about as much as each other.
  int sort;
  /// In games won.
  float gain = 0;
};

struct Trial {
  const bots::Network& network;
  const bots::Mind& with;
  const bots::Mind& without;
  /// The strengths of the numbers that only `with` knows.
  const std::unordered_set<Strength>& tested;
  /// They take the other seats in turn.
  std::span<const bots::Mind* const> rivals;
  int games;
  std::uint64_t seed;
};

/// Every seat makes the policy's first choice.
std::vector<Use> hold_trial(const Trial& trial);

}  // namespace sosu::train
