// The whole state of a game, hidden cards included. Any position can start a Game.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "rules/seat_view.hpp"
#include "support/random.hpp"

namespace sosu {

inline constexpr int kTurnLimit = 1000;
/// The game ends when a player gets this many turns on an empty field with no hand having changed.
inline constexpr int kStalemateTurns = 4;

struct StockCard {
  static constexpr std::uint8_t kEveryone = 0xff;

  Card card;
  /// A bit for each seat that knows this card to be in this place.
  std::uint8_t known_to = 0;
  /// Cards that were shuffled together share a number: any of them could have come first.
  std::uint16_t batch = 0;

  bool known_by(Seat viewer) const {
    return viewer == kSpectator ? known_to == kEveryone : (known_to >> viewer & 1) != 0;
  }

  friend bool operator==(const StockCard&, const StockCard&) = default;
};

struct Player {
  Hand hand;
  Standing standing = Standing::Playing;
  /// The part of the hand that each viewer knows: a spectator, then each seat.
  std::array<Hand, kMaxPlayers + 1> known_to{};
  /// Has passed or fouled since the play on top.
  bool passed = false;
  /// Turns begun on an empty field since any hand changed.
  int idle_turns = 0;

  Hand& known_by(Seat viewer) { return known_to[viewer - kSpectator]; }
  const Hand& known_by(Seat viewer) const { return known_to[viewer - kSpectator]; }
  bool playing() const { return standing == Standing::Playing; }

  friend bool operator==(const Player&, const Player&) = default;
};

struct Position {
  std::vector<Player> players;
  /// Top first.
  std::vector<StockCard> stock;
  /// Oldest first.
  std::vector<FieldPlay> trick;
  bool reversed = false;

  Seat first = 0;
  /// Stays with a fouler until the others have discarded.
  Seat turn = 0;
  bool drew = false;
  int turns = 0;

  /// Seats that still have to discard for a short stock, in order, and how short it was.
  std::vector<Seat> discarders;
  int shortfall = 0;

  /// Each in the order that it happened.
  std::vector<Seat> finished;
  std::vector<Seat> leavers;
  std::optional<Ended> end;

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
  enum class Kind { PlayerCount, EmptyHand, BadTurn, BadField, NotInDeck };

  Kind kind;
  /// For NotInDeck: the cards beyond what the deck has.
  Hand extra;
};

std::string_view code(SetupError::Kind kind);

Result<Position, SetupError> set_up(const Rules& rules, const Setup& setup, Random& random);

/// The invariant: the hands, the stock and the field hold the deck exactly.
bool holds_whole_deck(const Position& position, const Rules& rules);

}  // namespace sosu
