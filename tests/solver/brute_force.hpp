// Plays found by trying every order of the cards and asking the judge. Shares no code with the solver.
#pragma once

#include <functional>
#include <vector>

#include "rules/judge.hpp"
#include "support/random.hpp"

namespace sosu::brute {

/// From a few ranks only, half of the time: that is where searches have their dead ends and their ties.
Hand random_hand(Random& random, int cards, int jokers);

/// Every row of `cards` cards, with every declaration of the jokers, and what it leaves of the hand.
void for_each_row(const Hand& hand, int cards, const std::function<void(const Numeral&, const Hand&)>& visit);

/// Every play that the judge calls legal from this hand.
std::vector<Play> legal_plays(const Hand& hand, const Field& field, const Rules& rules);

}  // namespace sosu::brute
