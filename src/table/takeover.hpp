// Playing on from a position in a record, with all that the players had seen by then.
#pragma once

#include <string>

#include "study/review/replayed_game.hpp"
#include "table/table.hpp"

namespace sosu {

struct Takeover {
  std::string record;
  RecordPoint point;
};

/// Needs a takeover that decode_takeover() has accepted for these settings. The seats are the record's.
Table take_over(const Takeover& takeover, TableSettings settings, Random random, std::uint64_t bot_seed);

}  // namespace sosu
