#include "bots/analysis.hpp"

#include <gtest/gtest.h>

#include "bots/fixtures.hpp"

namespace sosu {
namespace {

const Analyst& strong_analyst() {
  // Its list is fixed, where that of `strong` changes with training.
  static const Analyst kAnalyst = *Analyst::make({"planner"});
  return kAnalyst;
}

TEST(Analysis, ShowsOpenerTrumpAndFinish) {
  const Game game = fixtures::position("KKJ487863", "A2356789TTQ");
  const Analysis analysis = strong_analyst().analyse(game.view(0), {}, {600});
  const Candidate& best = analysis.candidates.front();
  ASSERT_FALSE(best.plan.empty()) << fixtures::text_of(best.action);
  EXPECT_EQ(Action(best.plan.front()), best.action);
  EXPECT_TRUE(best.plan_goes_out);
  EXPECT_GT(best.win_chance, 0.6);
  Hand used;
  for (const Play& play : best.plan) {
    EXPECT_TRUE(judge(play, {}, game.rules()).legal()) << to_string(play);
    used += play.cards();
  }
  EXPECT_EQ(used, game.hand(0));
  for (std::size_t i = 1; i < analysis.candidates.size(); ++i) {
    EXPECT_LE(analysis.candidates[i].win_chance, analysis.candidates[i - 1].win_chance);
  }
}

TEST(Analysis, ValuesAMoveThatItWouldNeverMake) {
  const SeatView view = fixtures::position("KKJ487", "A2346689TTQ", "983").view(0);
  const Analysis analysis = strong_analyst().analyse(view, {}, {400, 0, {}, shorthand::play("KK4")});
  const Candidate& foul = analysis.candidates[*analysis.also];
  EXPECT_EQ(fixtures::text_of(foul.action), "KK4");
  EXPECT_EQ(foul.legal_chance, 0);
  EXPECT_EQ(foul.deals, analysis.candidates.front().deals);
  EXPECT_LT(foul.win_chance, analysis.candidates.front().win_chance - 0.2);
}

TEST(Analysis, ValuesAGuessByItsChanceAndNotByItsOutcome) {
  const SeatView view = fixtures::position("23456789TQK", "A2346689TTQ").view(0);
  const auto value = [&](const Play& play, bool known) {
    const Analysis analysis = strong_analyst().analyse(view, {}, {200, 0, {}, play, known});
    return analysis.candidates[*analysis.also];
  };
  // The first screened orders of each kind, counting up from an order that the bot would not choose.
  Play play = shorthand::play("23456789TQK");
  std::map<bool, Play> by_outcome;
  while (by_outcome.size() < 2) {
    std::next_permutation(play.number.begin(), play.number.end(),
                          [](Face a, Face b) { return a.value < b.value; });
    if (strong_analyst().chance_prime(value_of(play.number)) > 0)
      by_outcome[judge(play, {}, {}).legal()] = play;
  }
  const Candidate lucky = value(by_outcome[true], false);
  EXPECT_NEAR(lucky.legal_chance, 1.0 / 6, 0.03);
  EXPECT_EQ(lucky.win_chance, value(by_outcome[false], false).win_chance);
  EXPECT_EQ(value(by_outcome[true], true).win_chance, 1);
}

TEST(Analysis, StoppedAtOnceItStillHasAChance) {
  const SeatView view = fixtures::position("KKJ487863", "A2356789TTQ").view(0);
  const Analysis analysis = strong_analyst().analyse(view, {}, {.stop = [] { return true; }});
  EXPECT_GT(analysis.candidates.front().win_chance, 0.2);
}

TEST(Analysis, NeedsAKnownName) {
  EXPECT_FALSE(Analyst::make({"nobody"}));
}

}  // namespace
}  // namespace sosu
