// Puzzles: "go out from here, whatever they hold". One seed gives one puzzle on every machine.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "solver/situation.hpp"
#include "support/budget.hpp"

namespace sosu::study {

struct Puzzle {
  Situation situation;
  /// The play to beat; empty if the player leads.
  Numeral field;
  /// Proved by check_plan(). It keeps to the numbers of the puzzle's grade, and need not be the only one.
  std::vector<Play> solution;
};

struct PuzzleId {
  /// 1 to kGrades.
  int grade = 1;
  std::uint64_t seed = 0;
};

/// No single play goes out. The grade's numbers give no shorter line of two plays, nor in a small hand of
/// three. Nothing only if `stop` says so.
[[nodiscard]] std::optional<Puzzle> make_puzzle(PuzzleId id, const StopCheck& stop = {});

/// The puzzle of a date such as 2026-12-25. Its grade rises from Monday to Sunday.
[[nodiscard]] std::optional<PuzzleId> daily_puzzle(std::string_view date);

}  // namespace sosu::study
