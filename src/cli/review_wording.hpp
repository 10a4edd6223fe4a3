// A review in a player's words.
#pragma once

#include <string>

#include "cli/language.hpp"
#include "study/review/turn_review.hpp"

namespace sosu::cli {

/// "68%". Only a certainty reads as 0% or 100%.
std::string percent_text(float chance);

std::string describe(Grade grade, Language language);
std::string describe(Unjudged reason, Language language);
/// "487 → KKJ → 625=5^4, going out", "guess 9QT3 (about 45% to be prime)", "draw".
std::string describe(const Candidate& candidate, Language language);
/// `foul` is why the turn's play was one, as in "91 = 7 × 13"; it is empty for any other turn.
std::string describe(const Remark& remark, const std::string& foul, bool turn_has_draw, Language language);

}  // namespace sosu::cli
