// The states that could lie behind a view, for a search to play on.
#pragma once

#include "rules/state.hpp"

namespace sosu {

/// In these states every seat knows what the viewer knows of the stock and of the other hands. Seats that are
/// already out have no place, so the first of `ranking()` is the next to go out.
class Deals {
 public:
  /// The history tells whose foul a discard is for. `hands`, by seat, are the real ones if they are to be
  /// kept; the seats still do not see each other's.
  Deals(const SeatView& view, std::span<const Event> history, std::span<const Hand> hands = {});

  /// With the unseen cards dealt at random.
  State sample(Random& random) const;

 private:
  /// Its hands lack `missing_` cards, and its stock has Card::Hidden, where the `loose_` cards belong.
  State blank_;
  std::array<int, kMaxPlayers> missing_{};
  FixedList<Card, kMaxCards> loose_;
};

}  // namespace sosu
