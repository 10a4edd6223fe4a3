// A reviewed game on standard output, for people or as JSON.
#pragma once

#include <optional>
#include <vector>

#include "cli/language.hpp"
#include "study/review/moments.hpp"

namespace sosu::cli {

struct GameReview {
  /// By seat: before each turn, and then at the end.
  std::vector<std::vector<float>> chances;
  std::vector<std::optional<TurnReview>> turns;
  std::vector<DecidingMoment> moments;
  /// One for each moment, or none if no move was judged.
  std::vector<Cause> causes;

  bool decided_at(int turn) const;
};

void print_review_json(const ReplayedGame& game, const GameReview& review);
/// The graph is of the chance of `side`.
void print_review(const ReplayedGame& game, const GameReview& review, Seat side, Language language);

}  // namespace sosu::cli
