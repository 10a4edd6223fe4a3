// The choices that the rivals have made, each with all that was public at the time, so that a search can ask
// how likely a hand was to make them.
#pragma once

#include <span>
#include <vector>

#include "bots/model/outlook.hpp"

namespace sosu::bots {

struct Recalled {
  Seat seat;
  /// The rival's own, but that its hand is counted among the unseen cards.
  Outlook outlook;
  /// Its kind and cards. Any foul is a Foul.
  Move move;
  /// What the viewer knows that it held at that moment.
  Pack held = 0;
  /// The cards that the move drew: those that the viewer can name, and how many more.
  Pack drew_known = 0;
  int drew_unknown = 0;
};

/// Oldest first, and back to the last discard, which hides what went before. Empty if the history does not
/// begin at a deal, or if somebody has left.
std::vector<Recalled> recall(const SeatView& view, std::span<const Event> history);

}  // namespace sosu::bots
