// Between the moves of the model and the actions of a real game.
#pragma once

#include <optional>
#include <span>

#include "bots/knowledge/mind.hpp"
#include "bots/model/move.hpp"
#include "rules/seat_view.hpp"

namespace sosu::bots {

/// The cards of a move from the book, or of a lone joker, in order.
Play spell_move(const Move& move);

/// An action that the game will not reject. Nothing for a gamble that has no order worth trying; numbers that
/// the history shows to be composite are not tried again.
std::optional<Action> action_for(const Move& move, const Mind& mind, const SeatView& view,
                                 std::span<const Event> history);

/// How a mind sees an action that is not rejected. A play of its own book should be looked up there instead.
Move move_for(const Action& action, const Mind& mind, const SeatView& view, std::span<const Event> history);

}  // namespace sosu::bots
