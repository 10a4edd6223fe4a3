// A review as JSON, for the protocol and for the command line. docs/review.md gives the fields.
#pragma once

#include "protocol/json/encode.hpp"
#include "study/review/turn_review.hpp"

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

}  // namespace sosu
