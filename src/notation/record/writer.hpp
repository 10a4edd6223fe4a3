// A game as a record (数譜) in the standard form.
#pragma once

#include <span>
#include <string>

#include "notation/record/recorded_game.hpp"
#include "rules/event.hpp"
#include "rules/position.hpp"
#include "rules/rules.hpp"

namespace sosu {

/// `names` are by seat and may be any text; an empty or missing one becomes a letter. `start` is what deal()
/// or set_up() gave, and `events` are all those since, with nothing hidden; the game need not be over. A
/// record lists the first player first, so it reads back with that player in seat 0. Every line ends in a
/// newline. In a file, put a blank line between games.
std::string write_record(const Rules& rules, std::span<const std::string> names, const Position& start,
                         std::span<const Event> events);

/// A game that was read, as far as its error, with its comments and its unseen cards. Its start has players.
std::string write_record(const RecordedGame& recorded);

/// The lines, without their endings, that deal a hand and that restate one between turns.
std::string hand_line(std::string_view label, const Cards& cards);
std::string restated_line(std::string_view label, const Hand& cards);

}  // namespace sosu
