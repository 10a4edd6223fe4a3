// Finds a plan that check_plan() calls sure: a line of the solver's, or else one with rallies.
#pragma once

#include "solver/sure_win.hpp"

namespace sosu::study {

/// None proves that no plan wins.
[[nodiscard]] SureWin find_winning_plan(const Situation& situation, const SureWinOptions& options,
                                        std::uint64_t work, const StopCheck& stop = {});

}  // namespace sosu::study
