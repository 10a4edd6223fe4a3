// A reviewed game on standard output, for people or as JSON.
#pragma once

#include <optional>
#include <vector>

#include "cli/language.hpp"
#include "study/review/turn_review.hpp"

namespace sosu::cli {

struct GameReview {
  /// By seat: before each turn, and then at the end.
  std::vector<std::vector<float>> chances;
  std::vector<std::optional<TurnReview>> turns;
};

void print_review_json(const ReplayedGame& game, const GameReview& review);
void print_review(const ReplayedGame& game, const GameReview& review, Language language);

}  // namespace sosu::cli
