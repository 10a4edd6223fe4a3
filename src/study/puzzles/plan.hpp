// Judges a player's answer to a puzzle: a plan (組み切り) of plays that empties the hand, with no draw or
// pass.
//
// A plan wins if, whatever the opponent holds, draws or fouls for, each play can be laid when its turn comes.
// That takes in every sure win of the solver, and also a rally: the opponent may answer a play, so long as
// the next one beats every answer, and no answer goes out, clears the field or starts a revolution.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "solver/sure_win.hpp"

namespace sosu::study {

/// What became of one play of a plan.
enum class Fate {
  // It keeps the lead.
  Cut,
  Joker,
  /// The opponent has too few cards to lay as many.
  Outnumbers,
  Trump,
  /// It may be answered, and the next play takes the lead back.
  Rally,
  GoesOut,
  // In a refutation.
  Passed,
  Fouled,
  // The end of a refutation.
  Answered,
  OpponentGoesOut,
  /// A foul finds the stock short, and the player has to give up cards.
  Discards,
};

/// The stable snake_case name.
std::string_view code(Fate fate);

/// A play, and the opponent's turn after it.
struct Exchange {
  Play play;
  Fate fate = Fate::Passed;
  bool draws = false;
  /// For a rally in a winning plan, this is one example.
  std::optional<Play> answer;
  /// The cards of the answer that they were not known to hold.
  Hand needs;
  /// Drawn for a foul.
  int penalty = 0;
};

struct PlanCheck {
  /// Unfinished says only that the plays so far are legal: what follows a play decides whether it is safe.
  LineCheck::Outcome outcome = LineCheck::Outcome::Sure;
  /// For Sure, why each play holds. For Refuted, how the opponent stops the plan.
  std::vector<Exchange> story;
  /// For Illegal: the play at fault, from 0.
  int play = 0;
  Verdict verdict;
  /// After the legal plays, if the opponent passes.
  Hand hand;
  Field field;
};

[[nodiscard]] PlanCheck check_plan(const Situation& situation, std::span<const Play> plan, Budget& budget,
                                   Answers answers = Answers::Any);

}  // namespace sosu::study
