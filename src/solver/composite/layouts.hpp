// The ways to lay a number whose factors are known: 16 is A6=2^4, A6=2^2^2, A6=2*2^3 and more.
#pragma once

#include <functional>
#include <span>

#include "solver/digit_tally.hpp"
#include "solver/search.hpp"
#include "support/budget.hpp"

namespace sosu {

/// How many cards a play has in its number, and how many with its factors.
struct PlaySize {
  CardCount number;
  CardCount laid;
};

/// Returns true to stop.
using PlayVisitor = std::function<bool(const Play&)>;

/// Every way to cut the value and its factors into cards, with the factors in ascending order and a joker
/// only where a rank has run out. `primes` is ascending with repeats, or empty for a play without factors.
/// True if `visit` stopped it.
bool for_each_layout(const Natural& value, std::span<const Natural> primes, const Hand& hand, PlaySize size,
                     Budget& budget, const PlayVisitor& visit);

/// Every way to lay the same values from the hand, with jokers in any of the places.
bool for_each_joker_choice(Play play, Hand hand, const PlayVisitor& visit);

/// The play with its factors in every order.
bool for_each_factor_order(const Play& play, const PlayVisitor& visit);

}  // namespace sosu
