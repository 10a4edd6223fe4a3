// The knockout: where each seed starts, and who belongs in each of its matches after the results so far.
#pragma once

#include <optional>
#include <vector>

#include "tournament/groups.hpp"

namespace sosu::tournament {

/// The seed, from 0, at each of `size` places: a power of two. The best two can meet only in the final, the
/// best four only in the semi-finals, and so on; so the best get the byes.
std::vector<int> seed_order(int size);

/// The places of the first round. After blocks, their winners are the top seeds, and players from one block
/// are kept apart for as long as they can be.
std::vector<EntrantId> draw_bracket(const Tournament& tournament);

struct BracketSlot {
  /// Unset until both of the matches that lead to it are decided, and their scores not sealed.
  std::optional<Sides> sides;
  /// The match that is paired here and not annulled, which after a correction may have other sides.
  std::optional<MatchId> match;
};

/// By round of the knockout, to the final, and then by slot. Empty until the bracket is drawn.
std::vector<std::vector<BracketSlot>> bracket_slots(const Tournament& tournament);

}  // namespace sosu::tournament
