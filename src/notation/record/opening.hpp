// From the hands of a record to the position that it starts in.
#pragma once

#include <optional>

#include "notation/record/header.hpp"
#include "notation/record/recorded_game.hpp"
#include "notation/record/seating.hpp"

namespace sosu {

/// Sets the game's `dealt` and `start`, and its hand size unless the header gives rules; or says why it
/// cannot.
std::optional<RecordProblem> open_game(const Seating& seating, const RecordHeader& header,
                                       RecordedGame& recorded);

}  // namespace sosu
