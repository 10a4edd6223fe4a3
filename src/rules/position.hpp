// A state with its plays as they were spelled, and the ways to make one. Any position can start a Game.
#pragma once

#include <optional>
#include <vector>

#include "rules/state.hpp"

namespace sosu {

struct Position : State {
  /// Oldest first.
  std::vector<FieldPlay> trick;
  std::optional<Ended> end;

  /// Begins the trick with a number that comes from no hand.
  void put_on_field(Seat owner, const Numeral& number);

  friend bool operator==(const Position&, const Position&) = default;
};

/// A fresh deal; the first player is drawn at random unless given. Needs check_table() to pass.
Position deal(const Rules& rules, int players, Random& random, std::optional<Seat> first = std::nullopt);

/// A position given by hand, for a tutorial, a puzzle or a record.
struct Setup {
  std::vector<Hand> hands;
  /// The top of the stock. Whatever else the deck holds is shuffled beneath it.
  Cards stock;
  /// The play on top, made by the seat before `turn`. Its factor cards are left out.
  std::optional<Numeral> field;
  /// Unset means the rules' `start-reversed`.
  std::optional<bool> reversed;
  Seat turn = 0;
};

struct SetupError {
  enum class Kind { PlayerCount, EmptyHand, BadTurn, BadField, NotInDeck, HandOverLimit };

  Kind kind;
  /// For NotInDeck: the cards beyond what the deck has.
  Hand extra;
};

std::string_view code(SetupError::Kind kind);

Result<Position, SetupError> set_up(const Rules& rules, const Setup& setup, Random& random);

/// The invariant: the hands, the stock and the field hold the deck exactly.
bool holds_whole_deck(const State& state);

}  // namespace sosu
