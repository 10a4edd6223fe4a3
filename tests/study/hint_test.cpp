#include "study/learning/hint.hpp"

#include "notation/play_text.hpp"
#include "study/review/records.hpp"

namespace sosu::study {
namespace {

SeatView view_after(const std::string& lines, const std::string& rules = "official") {
  const ReplayedGame game = test::replayed(lines, rules);
  const Game& now = game.at({game.turns()});
  return now.view(now.to_act());
}

Analyst strong_knowing(std::string_view list) {
  return *Analyst::make({"strong", read_prime_list(list).list});
}

TEST(Hint, TakesASureWin) {
  // In the revolution either order nearly always wins, and only this one cannot be stopped.
  const SeatView view = view_after(
      "A:(233678QQKKK)\nB:(AA27799TTTJ)\nA:D(4)48K\nB:JTT=T*9772AA9,P(8389KA56QAX)\nA:KQK\nB:KXJ|X=K\n"
      "A:D(J)%\nB:9TQTTA3\nA:D(2)%\nB:A729[RR]\nA:D(9)%\n");
  const Candidate best = hint(strong_knowing("1187 5869"), view, {}, {});
  EXPECT_EQ(best.win_chance, 1);
  EXPECT_EQ(to_string(best.plan.at(0)), "AA87");
  EXPECT_TRUE(best.plan_goes_out);
}

TEST(Hint, GivesAGuessInAnOrderThatIsPrime) {
  const Analyst analyst = strong_knowing("2");
  int guesses = 0;
  // Each has only whole-hand guesses to hope for, and most orders of it are composite.
  for (const std::string hand : {"46889", "44668Q9", "4688TT9", "66889QQ", "44688T9", "4668TQ9"}) {
    SeatView view = view_after("A:(" + hand + ")\nB:(K)\n");
    view.can_draw = false;
    const Candidate best = hint(analyst, view, {}, {});
    const auto* play = std::get_if<Play>(&best.action);
    if (play == nullptr || best.legal_chance == 0) continue;
    EXPECT_TRUE(judge(*play, view.field, view.rules, view.hand).legal()) << to_string(*play);
    EXPECT_EQ(best.plan.at(0), *play);
    guesses += best.legal_chance < 1 ? 1 : 0;
  }
  EXPECT_GE(guesses, 3);
}

TEST(Hint, KeepsABeginnersSureWin) {
  for (const std::string hand : {"57KKJ", "X6QJ", "576QJ", "X8TA"}) {
    const EasyMove move = beginners_hint(view_after("A:(" + hand + ")\nB:(3)\n", "beginner"), {}, {});
    ASSERT_TRUE(move.finish) << hand;
    EXPECT_EQ(move.finish->size(), 3) << hand;
  }
}

TEST(Hint, LeavesABeginnersRuleOfThumbWhereItLoses) {
  // Spending the even card first lets the other player go out on their last.
  const SeatView view = view_after("A:(2K)\nB:(7)\n", "beginner");
  EXPECT_EQ(to_string(std::get<Play>(easy_move(view).action)), "2");
  const EasyMove move = beginners_hint(view, {}, {});
  EXPECT_EQ(to_string(std::get<Play>(move.action)), "K");
  EXPECT_EQ(move.why, EasyReason::LeavesFinish);
}

}  // namespace
}  // namespace sosu::study
