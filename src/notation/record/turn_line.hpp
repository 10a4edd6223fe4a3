// Finds the turn in a line that holds more: a remark, further turns, or the cells of a table.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "notation/record/checker.hpp"

namespace sosu {

/// `| 4 | 乙 | % | 長考 |`, or the same in TSV or CSV, as `4.乙:% ※長考`. `game` is in play.
std::optional<std::string> turn_in_row(std::string_view line, const RecordChecker& game);

/// Where a remark such as `←好手` or `(素数)` starts, or another turn, or else the end. `game` is null unless
/// it is in play.
std::size_t end_of_turn(std::string_view text, const RecordChecker* game);

/// Whether `text` starts with a player's name and a colon, give or take a slip. `game` is in play.
bool starts_with_player(std::string_view text, const RecordChecker& game);

}  // namespace sosu
