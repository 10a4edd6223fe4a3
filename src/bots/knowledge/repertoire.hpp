// Generates what a bot has memorised, by a rule that imitates what players learn. docs/bots.md states the
// rule.
#pragma once

#include <cstdint>
#include <vector>

#include "bots/knowledge/orders.hpp"
#include "bots/knowledge/per_game.hpp"
#include "notation/prime_list.hpp"

namespace sosu::bots {

/// How much of each kind to learn. A larger syllabus with the same seed extends a smaller one.
struct Syllabus {
  /// Every prime up to this is learned, and every prime of one or two cards.
  std::uint64_t small = 0;
  /// From 3 cards up: the top primes to learn in each of the longest classes of "n cards, m digits".
  std::vector<int> tops;
  /// From 3 cards up: the sets of even cards and one odd, dealt at random, whose largest prime to learn.
  std::vector<int> evens;
  /// From 3 cards up: the same, for sets of any cards.
  std::vector<int> dealt;
  int quadruplets = 0;
  /// The smallest four-card primes, which answer 1729.
  int lows = 0;
  int composites = 0;
  /// Of cheap_composites().
  int cheap = 0;
  std::uint64_t seed = 1729;
};

enum class Learning { Least, Weak, Normal, Strong, Master };

Syllabus syllabus_of(Learning learning, Discipline discipline = Discipline::Usual);

/// `prime` decides which numbers count as primes, so that a bot can also imagine the list of an opponent.
PrimeList generate_repertoire(const Syllabus& syllabus, const NumberTest& prime);

}  // namespace sosu::bots
