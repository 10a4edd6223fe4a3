// Who meets whom in the next round of a round robin, of blocks, or of a Swiss. Nobody meets anyone twice.
#pragma once

#include <array>
#include <vector>

#include "tournament/tournament.hpp"

namespace sosu::tournament {

using Sides = std::array<EntrantId, 2>;

/// It does not depend on results, so it can be told while a round is being played. A latecomer takes the
/// place of the rest if there is one, and catches up in extra rounds. Empty once everyone in each block has
/// met.
std::vector<Sides> next_round_robin(const Tournament& tournament);

/// Players on about the same points, the top half of each such group against the bottom half, best table
/// first. A bye goes to someone near the bottom who has had none.
std::vector<Sides> next_swiss(const Tournament& tournament);

/// Whether the one of those that the format uses would pair anyone. It is quicker than they are.
bool has_group_round(const Tournament& tournament);

/// How many such rounds there will be, unless a latecomer adds more.
int planned_group_rounds(const Tournament& tournament);

}  // namespace sosu::tournament
