// The one move that assist advises, for `view.seat`, which is to act. Asking again gives the same advice.
#pragma once

#include "bots/analysis.hpp"
#include "study/learning/easy_move.hpp"

namespace sosu::study {

/// A proved win, or else the analyst's best. Assist would expose a guess that fails, so a guess comes in an
/// order that is prime; its `legal_chance` is still that of guessing unaided.
[[nodiscard]] Candidate hint(const Analyst& analyst, const SeatView& view, std::span<const Event> history,
                             const StopCheck& stop);

/// easy_move(), unless the engine finds another easy move clearly better. There is nothing to discard.
[[nodiscard]] EasyMove beginners_hint(const SeatView& view, std::span<const Event> history,
                                      const StopCheck& stop);

}  // namespace sosu::study
