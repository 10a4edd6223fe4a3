// Steps through a record, with the hindsight of its later turns.
#pragma once

#include <vector>

#include "notation/record/partial_game.hpp"

namespace sosu {

/// The game around one recorded turn. A stock is put in order only as each card is drawn, so none of these
/// gives away a draw that is still to come, beyond what counting cards would. Where `sights` has Hidden cards
/// the games hold stand-ins, but a seat whose hand is known has none in its view.
struct ReplayedTurn {
  Game before;
  /// What the player chose a move from: the same as `before` if they did not draw.
  Game after_draw;
  Game after;
  /// With nothing hidden that the record tells.
  Events events;
  /// Of those three games.
  std::array<RecordSight, 3> sights;
};

/// One for each of `recorded.turns`, as far as they fit. Those that the reader gives all do.
std::vector<ReplayedTurn> replay(const RecordedGame& recorded);

/// Writes into the hands, draws and penalties each unseen card that the rest of the record reveals.
void fill_in(RecordedGame& recorded);

}  // namespace sosu
