// Weighs one choice of a player against the others that they could be expected to find.
#pragma once

#include <vector>

#include "study/review/player_knowledge.hpp"

namespace sosu {

inline constexpr std::uint64_t kUsualReviewWork = 1000;
/// Below this, two estimates cannot be told apart.
inline constexpr float kLeastLoss = 0.03F;
/// What a number has to gain to be worth a remark.
inline constexpr float kWorthLearning = 0.2F;

struct ReviewEffort {
  /// Simulations in each search. A choice that looks poor gets up to three searches.
  std::uint64_t work = kUsualReviewWork;
  StopCheck stop;
};

struct WeighedChoice {
  Candidate played;
  /// Up to three, best first, each unlike the others and made of numbers that the player knows.
  std::vector<Candidate> better;
  /// The best of all, if that takes a number that they are not known to know.
  std::optional<Candidate> unknown;

  static WeighedChoice won_by(const std::vector<Play>& line);
  /// Makes this sure win the one better choice.
  void prefer(const std::vector<Play>& line);

  float best() const { return better.empty() ? played.win_chance : better.front().win_chance; }
  float loss() const { return best() - played.win_chance; }
};

struct ChoiceToWeigh {
  RecordPoint point;
  Action action;
  /// Whether the player was sure that the action was legal.
  bool sure = false;
  /// A smaller loss is not looked into.
  float least_loss = kLeastLoss;
};

/// `expected` is the player's expected_at() that turn, or null for every number.
WeighedChoice weigh(const ReplayedGame& game, const ChoiceToWeigh& choice, const PlayerKnowledge& player,
                    const PrimeList* expected, const ReviewEffort& effort);

}  // namespace sosu
