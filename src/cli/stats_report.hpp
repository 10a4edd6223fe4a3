// Each player's statistics on standard output, for people.
#pragma once

#include <span>

#include "cli/language.hpp"
#include "study/stats/player_stats.hpp"

namespace sosu::cli {

void print_stats(std::span<const PlayerStats> players, Language language);

}  // namespace sosu::cli
