// The largest prime that can ever be played (最大の素数大富豪素数), found by search under any deck options.
#pragma once

#include "rules/rules.hpp"
#include "solver/search.hpp"
#include "support/budget.hpp"

namespace sosu {

/// The play leaves at least one card of the deck for an opponent, and has a size that the rules allow.
[[nodiscard]] Finding largest_playable_prime(const Rules& rules, Budget& budget);

}  // namespace sosu
