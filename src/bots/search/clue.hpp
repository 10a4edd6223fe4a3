// What an opponent's last move says about their hand: whoever opens with 487 and does not draw has a trump
// behind it.
#pragma once

#include <optional>
#include <span>

#include "bots/search/playout.hpp"

namespace sosu::bots {

class Clue {
 public:
  /// The latest play of another seat in this trick, or else a pass just made. Nothing if that hand has
  /// changed since.
  static std::optional<Clue> find(const SeatView& view, std::span<const Event> history);

  /// From a small floor up to 1: how well the move fits the hand that `state` deals to that seat.
  float likelihood(const State& state, const Cast& cast) const;

 private:
  Seat seat_ = 0;
  Move move_;
  int field_size_ = 0;
  Strength field_strength_ = 0;
  bool reversed_ = false;
  bool drew_ = false;
  /// How many more cards the viewer held at the time.
  int viewer_shed_ = 0;
};

}  // namespace sosu::bots
