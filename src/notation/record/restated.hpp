// Tells hands that an article restates between turns from those that start the next game.
#pragma once

#include <span>
#include <string_view>

#include "notation/record/checker.hpp"

namespace sosu {

/// Whether the text, apart from the players' names, speaks of how things stand, as `2手目終了時` does.
bool speaks_of_progress(std::string_view text, const Seating& seating);

/// How sure the words around the hands make it.
enum class RestatedCue { None, LineAbove, SameLine };

/// Each hand has an owner in the game, which has had a turn or an error.
bool are_restated(std::span<const WrittenHand> hands, RestatedCue cue, const RecordChecker& game);

}  // namespace sosu
