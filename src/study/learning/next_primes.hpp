// "Learn these next": the primes that would do most for a player, measured on simulated deals.
//
// A hand of 11 cards is split into known plays so as to take the fewest turns. A play takes one turn, plus
// the chance that a dealt opponent can beat it; a card that fits no play takes kTurnsStuck. A prime's help is
// the turns that knowing it saves.
#pragma once

#include <cstdint>
#include <vector>

#include "notation/prime_list.hpp"
#include "support/budget.hpp"

namespace sosu::study {

inline constexpr int kTurnsStuck = 3;
/// Suggestions have at most this many cards.
inline constexpr int kLongestSuggestion = 5;

struct Simulation {
  int deals = 2000;
  std::uint64_t seed = 1729;
};

struct Suggestion {
  Natural prime;
  /// The deals in which it saves anything, and the turns saved in all of them, in hundredths.
  int deals_helped = 0;
  std::int64_t saved = 0;
};

struct Advice {
  /// Most help first. Each is measured as if those before it had been learned.
  std::vector<Suggestion> suggestions;
  /// Fewer than asked for if the host said stop.
  int deals = 0;
};

/// Everyone is taken to know the one-card primes and 57.
[[nodiscard]] Advice suggest_primes(const PrimeList& list, int count, Simulation simulation = {},
                                    const StopCheck& stop = {});

/// The turns that all of the deals take with this list, in hundredths.
[[nodiscard]] std::int64_t turns_with(const PrimeList& list, Simulation simulation);

}  // namespace sosu::study
