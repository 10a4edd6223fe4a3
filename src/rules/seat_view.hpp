// All that one seat may know about a game. Bots and clients get this, and never the Game.
#pragma once

#include <optional>
#include <vector>

#include "rules/event.hpp"
#include "rules/judge.hpp"
#include "rules/rules.hpp"

namespace sosu {

enum class Standing : std::uint8_t { Playing, WentOut, Left };

/// A play lying on the field.
struct FieldPlay {
  Seat seat;
  Play play;
  friend bool operator==(const FieldPlay&, const FieldPlay&) = default;
};

/// The cards that a trick keeps out of the hands and the stock, in the order that they will go under it.
Cards cards_on_field(const std::vector<FieldPlay>& trick, const Rules& rules);

struct PlayerView {
  Standing standing = Standing::Playing;
  int cards = 0;
  /// What they are known to hold: cards shown in fouls, drawn from a known place, or left by elimination.
  /// For the viewer's own seat, what everyone knows.
  Hand known;
  /// Has passed or fouled since the play on top.
  bool passed = false;
  /// Turns begun on an empty field since any hand changed.
  int idle_turns = 0;
  friend bool operator==(const PlayerView&, const PlayerView&) = default;
};

struct SeatView {
  Rules rules;
  /// The viewer, or kSpectator.
  Seat seat = kSpectator;
  Hand hand;
  /// By seat, the viewer included.
  std::vector<PlayerView> players;
  /// Top first. Card::Hidden, except where the viewer saw the card go under in order, or nothing else is
  /// left.
  Cards stock;
  /// This trick's plays, oldest first.
  std::vector<FieldPlay> trick;
  Field field;

  /// The seat that began the game.
  Seat first = 0;
  /// The seat that has to act, whether by playing or by discarding.
  Seat to_act = 0;
  /// Cards that `to_act` has to discard; 0 on an ordinary turn.
  int to_discard = 0;
  /// Whether `to_act` may draw.
  bool can_draw = false;
  /// Turns completed.
  int turns = 0;
  /// Seats that have gone out, in order.
  std::vector<Seat> finished;
  std::optional<Ended> end;

  /// The cards whose place the viewer does not know: they fill the Hidden places and the other hands.
  Hand unseen() const;

  friend bool operator==(const SeatView&, const SeatView&) = default;
};

}  // namespace sosu
