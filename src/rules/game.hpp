// The truth of a game: a state, with the judge to rule on its actions and events to tell of them.
#pragma once

#include <span>

#include "rules/action.hpp"
#include "rules/event.hpp"
#include "rules/position.hpp"
#include "rules/seat_view.hpp"
#include "support/random.hpp"
#include "support/result.hpp"

namespace sosu {

class Game {
 public:
  /// `random` serves the shuffles during play.
  Game(const Rules& rules, Position start, Random random);
  /// Needs check_table() to pass.
  static Game dealt(const Rules& rules, int players, Random random, std::optional<Seat> first = std::nullopt);

  /// The events, with nothing hidden; or why the action is rejected, in which case nothing has changed.
  Result<Events, Reason> apply(Seat seat, const Action& action);

  [[nodiscard]] SeatView view(Seat viewer) const;

  const Rules& rules() const { return position_.rules; }
  const Position& position() const { return position_; }
  int players() const { return position_.seats(); }
  Hand hand(Seat seat) const { return hand_of(position_.players[seat].hand); }
  bool over() const { return position_.over(); }
  Field field() const;
  /// The seat that has to act, whether by playing or by discarding.
  Seat to_act() const { return position_.to_act(); }
  /// Cards that to_act() has to discard; 0 on an ordinary turn.
  int to_discard() const { return position_.to_discard(); }
  /// What to_act() is made to do when its time runs out: pass, or discard its lowest cards.
  Action timeout_action() const;

  enum class StockFit { Possible, OutOfOrder, Missing };
  /// For replaying a record, whose stock is learned from its draws: moves `cards` to the top, in order.
  /// OutOfOrder means that one of them could not have been there. Missing changes nothing.
  StockFit bring_to_top(std::span<const Card> cards);
  /// For replaying a record that gives only the number of cards in a foul. The event's play is empty.
  Result<Events, Reason> foul_unseen(Seat seat, int laid);

 private:
  /// Why `seat` may not take this kind of action now, if it may not.
  std::optional<Reason> refusal(Seat seat, const Action& action) const;
  Event carry_out(const Play& play, const Verdict& verdict);
  /// The foul that the player to act is about to pay for.
  Fouled charge(const Play& play, const Verdict& verdict, int size, int laid) const;
  /// Adds what followed from the seat's move, given how many had left and gone out before it.
  void conclude(Seat seat, std::size_t leavers, std::size_t finished, Events& events);

  Position position_;
  Random random_;
};

}  // namespace sosu
