// Cards that are laid go under the stock and come round again, so a bot that always gives one answer to one
// position can go in circles for ever. This names the moves that it has made often enough.
#pragma once

#include <span>
#include <vector>

#include "bots/model/move.hpp"

namespace sosu::bots {

class Ruts {
 public:
  Ruts(const SeatView& view, std::span<const Event> history);

  /// Whether the seat has twice laid these cards from this very hand, or twice fouled from it, or has drawn
  /// and fouled for long without making its hand the smallest yet. A move that may go out is never a rut.
  bool repeats(const Move& move) const;

 private:
  Pack hand_;
  std::vector<Pack> laid_;
  int fouls_ = 0;
  bool drawn_enough_ = false;
};

}  // namespace sosu::bots
