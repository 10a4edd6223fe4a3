// Plans and odds as JSON, for the protocol and for the command line. docs/analysis.md gives the fields.
#pragma once

#include "protocol/json/encode_review.hpp"
#include "study/board/advice.hpp"
#include "study/odds/odds.hpp"

namespace sosu {

Json encode(const study::BestChoices& advice, PlayForm form);
Json encode(const study::TrumpOdds& odds, PlayForm form);

}  // namespace sosu
