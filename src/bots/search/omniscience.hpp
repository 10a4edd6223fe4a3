// No book holds every prime, so the oracle writes one for each hand.
#pragma once

#include "bots/knowledge/mind.hpp"
#include "rules/seat_view.hpp"
#include "support/budget.hpp"

namespace sosu::bots {

/// `base`, and the strongest prime in each of many parts of the hand: all of them, if it is a dealt hand's
/// size. Nothing if it is told to stop.
std::optional<Mind> mind_for_hand(const Mind& base, const SeatView& view, const StopCheck& stop);

}  // namespace sosu::bots
