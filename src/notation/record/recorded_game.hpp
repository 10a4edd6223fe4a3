// A game read from a record.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "notation/record/move.hpp"
#include "notation/record/problem.hpp"
#include "rules/game.hpp"

namespace sosu {

/// A hand as an article restates it between turns.
struct ShownHand {
  Seat seat = 0;
  Hand cards;
};

/// One line of play. Besides turns proper, that may be a discard, a player leaving, or the clock running out.
struct RecordedTurn {
  std::int64_t line = 0;
  Seat seat = 0;
  RecordedMove move;
  /// Hands restated after it, where they tell something new.
  std::vector<ShownHand> shown;
};

struct RecordComment {
  /// How many turns come before it.
  int after = 0;
  /// Safe to print.
  std::string text;
};

struct RecordedGame {
  /// Its place in the file, and the line that it starts on; both from 1.
  std::int64_t number = 0;
  std::int64_t line = 0;
  Rules rules;
  /// Nothing stated the rules, and the game shows that they are not the usual ones.
  bool rules_evident = false;
  /// By seat; seat 0 moves first. Any text in valid UTF-8, so pass it through printable() for a terminal.
  std::vector<std::string> names;
  /// By seat, with Card::Hidden for each card that the record never shows.
  std::vector<Cards> dealt;
  /// Its stock is in an arbitrary order, and stand-ins fill the Hidden places of `dealt`. It has no players
  /// if the error came before the first turn.
  Position start;
  /// Whether cards drawn unseen can be told from the order in which they went under the stock.
  bool stock_in_order = true;
  /// Those before the error, if there is one.
  std::vector<RecordedTurn> turns;
  /// In order, and cut short where they are very long.
  std::vector<RecordComment> comments;
  /// Who came first, if that is settled. Unset if there is an error.
  std::optional<Seat> winner;
  /// Unset if the record stops early, or there is an error.
  std::optional<Ended> end;

  std::optional<RecordProblem> error;
  std::vector<RecordProblem> warnings;

  bool valid() const { return !error; }
};

}  // namespace sosu
