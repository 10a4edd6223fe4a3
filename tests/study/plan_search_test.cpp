#include "study/puzzles/plan_search.hpp"

#include <gtest/gtest.h>

#include "rules/shorthand.hpp"
#include "sample_size.hpp"
#include "solver/brute_force.hpp"
#include "study/puzzles/plan.hpp"
#include "study/puzzles/puzzle.hpp"

namespace sosu::study {
namespace {

constexpr int kRallyTrials = sample_size(600, 15);

bool is_sure(const Situation& situation, const std::vector<Play>& plan) {
  Budget budget;
  return check_plan(situation, plan, budget).outcome == LineCheck::Outcome::Sure;
}

bool any_plan_is_sure(const Situation& start, const Hand& hand, const Field& field, std::vector<Play> plan) {
  if (hand.empty()) return is_sure(start, plan);
  plan.emplace_back();
  for (const Play& play : brute::legal_plays(hand, field, start.rules)) {
    plan.back() = play;
    const Field next{0, 0, field_after(play, field, start.rules).reversed};
    if (any_plan_is_sure(start, hand - play.cards(), next, plan)) return true;
  }
  return false;
}

TEST(PlanSearch, AgreesWithCheckingEveryPlan) {
  int rallies = 0;
  int nones = 0;
  for (int trial = 0; trial < kRallyTrials; ++trial) {
    Random random(trial);
    Situation situation{shorthand::rules(random.below(2) == 0 ? "beginner" : "official")};
    Cards deck = situation.rules.deck().cards();
    std::erase(deck, Card::Joker);
    situation.stock = {Card::Joker, Card::Joker};
    // A rally takes a trump.
    std::erase_if(deck, [](Card card) { return card >= Card::Queen; });
    random.shuffle(deck);
    situation.hand =
        Hand(std::span(deck).first(3 + random.below(2))) + shorthand::hand(trial % 2 == 0 ? "K" : "QK");
    situation.opponent = Hand(std::span(deck).last(2 + random.below(3)));
    if (random.below(2) == 0) situation.field = {1 + random.below(2), 2};
    situation = *with_rest_in_stock(situation);
    SCOPED_TRACE(to_string(situation.hand) + " against " + to_string(situation.opponent) + ", trial " +
                 std::to_string(trial));

    const SureWin win = find_winning_plan(situation, {}, 100'000'000);
    if (win.status != SearchStatus::Found) {
      EXPECT_EQ(win.status, SearchStatus::None);
      EXPECT_FALSE(any_plan_is_sure(situation, situation.hand, situation.field, {}));
      ++nones;
      continue;
    }
    EXPECT_TRUE(is_sure(situation, win.line));
    Budget budget;
    rallies += find_sure_win(situation, {}, budget).status == SearchStatus::None ? 1 : 0;
  }
  EXPECT_GT(nones, 0);
  EXPECT_GE(rallies, kRallyTrials / 100);
}

TEST(PlanSearch, SolvesEveryPuzzle) {
  for (int seed = 0; seed < kRallyTrials / 30 + 4; ++seed) {
    const Situation situation = make_puzzle({1 + seed % 4, static_cast<std::uint64_t>(seed)})->situation;
    const SureWin win = find_winning_plan(situation, {}, 100'000'000);
    ASSERT_EQ(win.status, SearchStatus::Found) << seed;
    EXPECT_TRUE(is_sure(situation, win.line)) << seed;
  }
}

}  // namespace
}  // namespace sosu::study
