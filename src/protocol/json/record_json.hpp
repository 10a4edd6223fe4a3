// Game records in messages: reading one that a client sent, and saying what is wrong with one.
#pragma once

#include <optional>

#include "protocol/json/encode.hpp"
#include "protocol/json/reader.hpp"
#include "study/review/replayed_game.hpp"
#include "table/takeover.hpp"

namespace sosu {

/// Nothing, and an error in the reader, unless the text is exactly one valid game.
std::optional<ReplayedGame> decode_record(const JsonReader& text);

/// Also checks that the position is still in play, and that it fits this table.
Takeover decode_takeover(const JsonReader& takeover, const TableSettings& settings);

Json encode(const Takeover& takeover);
Json encode(const RecordProblem& problem, const Rules& rules);

}  // namespace sosu
