// One game of a match. Each depends only on the match's seed and its own number, so they can run in any
// order.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "bots/arena/contestant.hpp"
#include "rules/game.hpp"
#include "rules/position.hpp"

namespace sosu {

struct ArenaGame {
  struct Forfeiture {
    int entrant;
    Forfeit forfeit;
  };

  /// The entrant in each seat. Seat 0 moves first.
  std::vector<int> seating;
  Position start;
  Events events;
  /// The entrant that came first.
  int winner = 0;
  std::vector<Forfeiture> forfeits;
};

/// Makes the move of the seat to act, unless it forfeits.
Result<Events, Forfeit> try_action(Game& game, const Result<Action, Forfeit>& choice);
/// How a seat that forfeits leaves the game.
Leave leave_for(Forfeit::Kind kind);

/// With n entrants, games 0 to n - 1 share the first deal and move everyone on by one seat each time; and so
/// on. Needs check_table() to pass.
ArenaGame play_arena_game(const Rules& rules, std::span<Contestant* const> entrants, std::uint64_t seed,
                          std::uint64_t index);

/// Its record, given a name for each entrant, with a comment for each forfeit.
std::string arena_record(const ArenaGame& game, const Rules& rules, std::span<const std::string> names);

}  // namespace sosu
