// Carries out an action that has been accepted: who goes out, when the field clears, whose turn is next,
// and when the game ends.
#pragma once

#include "rules/position.hpp"

namespace sosu {

class TurnFlow {
 public:
  TurnFlow(Position& position, const Rules& rules, Random& random)
      : position_(position), rules_(rules), random_(random) {}

  void draw();
  void pass(bool timed_out);
  void play(const Play& play, PlayKind kind);
  void foul(const Play& play, const Verdict& verdict);
  void discard(const Cards& cards);
  void leave(Seat seat, LeaveReason reason);
  void end_game(EndReason reason);

  Events take_events() { return std::move(events_); }

 private:
  int seats() const { return static_cast<int>(position_.players.size()); }
  /// `seat` if it is still playing, or else the next one that is.
  Seat playing_from(Seat seat) const;
  void go_out_if_empty(Seat seat);
  bool end_if_one_left();
  void end_turn_as_pass();
  void clear_field();
  void begin_turn(Seat seat);

  Position& position_;
  const Rules& rules_;
  Random& random_;
  Events events_;
};

}  // namespace sosu
