// "Learn these next": the numbers that would win a player most games, measured by playing them.
//
// The policy plays each deal against someone with the player's list: once knowing some candidates as well,
// and once without. The difference is credited to those that were used, and the best go on to a smaller
// field.
#pragma once

#include <cstdint>
#include <vector>

#include "notation/prime_list.hpp"
#include "support/budget.hpp"

namespace sosu::study {

struct Simulation {
  /// In the last round. The earlier rounds play half as many.
  int deals = 1500;
  std::uint64_t seed = 1729;
};

struct Suggestion {
  /// With the fewest cards, and no joker.
  Play play;
  /// The deals in which it was laid or was being kept for the finish.
  int deals_helped = 0;
  /// Over all the deals: the games won that would have been lost, less the reverse.
  float wins = 0;
  /// The turns, in hundredths, by which it shortened the games that were won either way.
  std::int64_t saved = 0;
};

struct Advice {
  /// Most wins first.
  std::vector<Suggestion> suggestions;
  /// Fewer than asked for if the host said stop, and then perhaps of an earlier round.
  int deals = 0;
};

struct AdviceWanted {
  int count = 10;
  /// In the number, without its factors.
  int least_cards = 2;
};

/// Everyone is taken to know the one-card primes and 57.
[[nodiscard]] Advice suggest_primes(const PrimeList& list, AdviceWanted wanted, Simulation simulation = {},
                                    const StopCheck& stop = {});

}  // namespace sosu::study
