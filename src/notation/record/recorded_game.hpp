// A game read from a record, and the way to step through it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "notation/record/move.hpp"
#include "notation/record/problem.hpp"
#include "rules/game.hpp"

namespace sosu {

/// One line of play. Besides turns proper, that may be a discard, a player leaving, or the clock running out.
struct RecordedTurn {
  std::int64_t line = 0;
  Seat seat = 0;
  RecordedMove move;
};

struct RecordedGame {
  /// Its place in the file, and the line that it starts on; both from 1.
  std::int64_t number = 0;
  std::int64_t line = 0;
  Rules rules;
  /// By seat; seat 0 moves first. Any text in valid UTF-8, so pass it through printable() for a terminal.
  std::vector<std::string> names;
  /// Its stock is in an arbitrary order. It has no players if the error came before the first turn.
  Position start;
  /// Those before the error, if there is one.
  std::vector<RecordedTurn> turns;
  /// Who came first, if that is settled. Unset if there is an error.
  std::optional<Seat> winner;
  /// Unset if the record stops early, or there is an error.
  std::optional<Ended> end;

  std::optional<RecordProblem> error;
  std::vector<RecordProblem> warnings;

  bool valid() const { return !error; }
};

/// The game around one recorded turn. A stock is put in order only as each card is drawn, so none of these
/// gives away a draw that is still to come, beyond what counting cards would.
struct ReplayedTurn {
  Game before;
  /// What the player chose a move from: the same as `before` if they did not draw.
  Game after_draw;
  Game after;
  /// With nothing hidden.
  Events events;
};

/// The game before its first turn. Needs `start` to have players.
Game starting_game(const RecordedGame& recorded);

/// One for each of `recorded.turns`.
std::vector<ReplayedTurn> replay(const RecordedGame& recorded);

}  // namespace sosu
