// A review, and the statistics of a player, as JSON, for the protocol and for the command line.
// docs/review.md gives the fields.
#pragma once

#include "protocol/json/encode.hpp"
#include "study/review/moments.hpp"
#include "study/stats/player_stats.hpp"

namespace sosu {

/// Clients get a play's faces, and scripts its text.
enum class PlayForm { Faces, Text };

Json encode(const Play& play, PlayForm form);
Json encode(const std::vector<Play>& line, PlayForm form);
Json encode(const Candidate& candidate, PlayForm form);

/// To three places.
Json encode_chance(float chance);
Json encode_chances(std::span<const float> chances);
Json encode(const TurnReview& review, PlayForm form);
Json encode(const DecidingMoment& moment);
Json encode(const Cause& cause, PlayForm form);
Json encode(const PlayerStats& stats, PlayForm form);

}  // namespace sosu
