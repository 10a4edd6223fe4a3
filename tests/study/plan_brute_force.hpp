// Settles a plan by trying every move of the opponent, with its own arithmetic. It calls nothing in the
// solver, and from the rules it takes only the data.
#pragma once

#include <vector>

#include "solver/situation.hpp"

namespace sosu::brute {

/// The plays are legal, of at most four cards each, and empty the hand. Cleared cards return in order.
bool plan_wins(const Situation& situation, const std::vector<Play>& plan);

}  // namespace sosu::brute
