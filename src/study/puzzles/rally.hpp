// Looks for a way to stop a plan. It plays the opponent through the plan's rallies, and hands each position
// after the last of them to the solver.
#pragma once

#include "study/puzzles/plan.hpp"

namespace sosu::study {

struct PlanRefutation {
  /// None proves that the plan wins.
  SearchStatus status = SearchStatus::None;
  std::vector<Exchange> story;
};

/// The plan is legal and empties the hand.
[[nodiscard]] PlanRefutation refute_plan(const Situation& situation, std::span<const Play> plan,
                                         Budget& budget, Answers answers = Answers::Any);

/// Whether some play of the plan could be laid on the one before it.
bool has_room_for_rally(const Situation& situation, std::span<const Play> plan);

/// Steps of a game, as the player sees them. After a cut or a lone joker the field is empty, but its cards
/// wait for clear_field().
void lay_own(Situation& situation, const Play& play);
/// The opponent draws, as far as the stock goes.
void let_draw(Situation& situation, int cards);
void clear_field(Situation& situation);

}  // namespace sosu::study
