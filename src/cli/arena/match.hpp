// A match on threads. Results come in the games' order, so the number of threads changes nothing.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bots/arena/arena_game.hpp"
#include "bots/arena/standings.hpp"

namespace sosu::cli {

struct Entrant {
  /// Unique within the match.
  std::string name;
  /// Null for an outside program.
  std::shared_ptr<const Bot> bot;
  std::string command;
};

struct Match {
  Rules rules;
  std::vector<Entrant> entrants;
  std::uint64_t seed = 0;
  std::int64_t games = 0;
  /// If set, the match stops once Standings::test_gain() is decided.
  std::optional<double> margin;
  int threads = 1;
  /// For each answer of an outside program.
  std::chrono::milliseconds patience{};
};

/// In seconds: CPU time for our bots, and time waited for an outside program. A draw and the play after it
/// are one move.
struct MoveTimes {
  std::int64_t moves = 0;
  double total = 0;
  double worst = 0;

  double mean() const { return moves == 0 ? 0 : total / static_cast<double>(moves); }
};

struct MatchScore {
  Standings standings;
  /// By entrant.
  std::vector<std::int64_t> forfeits;
  std::vector<MoveTimes> times;
  std::int64_t rejected = 0;
};

/// Calls `on_game` after each game has been added to the score. Stops early if interrupted().
MatchScore run_match(const Match& match,
                     const std::function<void(const ArenaGame&, const MatchScore&)>& on_game);

}  // namespace sosu::cli
