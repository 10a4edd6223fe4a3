// A real game, judged as any other, at which the trainer moves for every seat.
#pragma once

#include <vector>

#include "bots/network/evaluator.hpp"
#include "rules/game.hpp"
#include "variety.hpp"

namespace sosu::train {

class Table {
 public:
  Table(const Setting& setting, const bots::Cast& cast, std::uint64_t seed);

  const State& state() const { return game_.position(); }
  const bots::Cast& cast() const { return cast_; }
  /// Those of the seat to act.
  const bots::Mind& mind() const { return *cast_[game_.to_act()]; }
  SeatView view() const { return game_.view(game_.to_act()); }
  /// With nothing hidden. What has been laid or fouled is public, and the trainer reads no more of it.
  const Events& events() const { return events_; }
  /// The state, with the unseen part of the stock shuffled anew.
  State redealt(Random& random) const;

  /// Passes if the move is a guess that has no order worth trying.
  void play(const bots::Move& move);

 private:
  Game game_;
  bots::Cast cast_;
  Events events_;
};

}  // namespace sosu::train
