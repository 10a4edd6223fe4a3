// Tells a turn, however mistyped, from the prose around it. To take a turn for prose would drop a move in
// silence, so whatever is in doubt counts as a turn.
#pragma once

#include <string_view>

#include "notation/record/checker.hpp"

namespace sosu {

/// `text` has been through fold_width(), and gives no hand. `game` is the latest, if there is one.
bool is_meant_as_turn(std::string_view text, const RecordChecker* game);

}  // namespace sosu
