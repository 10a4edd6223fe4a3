// Plays one turn of a record, and holds what is written against what the game makes of it.
#pragma once

#include <optional>

#include "notation/record/game_so_far.hpp"

namespace sosu {

/// Also brings the move to its standard form. After a problem, the game may be left partway through the turn.
std::optional<RecordProblem> check_turn(const GameSoFar& so_far, Seat seat, WrittenMove& written);

}  // namespace sosu
