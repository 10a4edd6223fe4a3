// A review in a player's words.
#pragma once

#include <string>

#include "cli/language.hpp"
#include "study/review/moments.hpp"

namespace sosu::cli {

/// "68%". Only a certainty reads as 0% or 100%.
std::string percent_text(float chance);

std::string describe(Grade grade, Language language);
std::string describe(Unjudged reason, Language language);
/// "487 → KKJ → 625=5^4, going out", "9QT3 (a guess: 45% to be prime)", "draw".
std::string describe(const Candidate& candidate, Language language);

/// What the wording of a remark needs to know of its turn.
struct RemarkedTurn {
  /// Why its play was a foul, as in "91 = 7 × 13"; empty for any other turn.
  std::string foul;
  bool on_purpose = false;
  bool has_draw = false;
};

std::string describe(const Remark& remark, const RemarkedTurn& turn, Language language);
/// One sentence, of the turn that decided a game.
std::string describe(const Cause& cause, const RecordedGame& record, int turn,
                     const std::optional<TurnReview>& review, Language language);

}  // namespace sosu::cli
