#include "study/learning/easy_move.hpp"

#include <gtest/gtest.h>

#include "bots/bot.hpp"
#include "rules/game.hpp"
#include "rules/shorthand.hpp"

namespace sosu {
namespace {

std::string easy_advice(std::string_view hand, Field field = {}, std::string_view rules = "beginner",
                        bool can_draw = true) {
  SeatView view;
  view.rules = shorthand::rules(rules);
  view.hand = shorthand::hand(hand);
  view.field = field;
  view.can_draw = can_draw;
  const EasyMove move = easy_move(view);
  std::string text(code(move.why));
  if (const auto* play = std::get_if<Play>(&move.action)) text += " " + to_string(*play);
  if (move.finish) text += " " + to_string(*move.finish);
  return move.cards.empty() ? text : text + " (" + to_string(move.cards) + ")";
}

TEST(EasyMove, GivesItsReason) {
  EXPECT_EQ(easy_advice("JKK"), "goes_out KKJ");
  EXPECT_EQ(easy_advice("236"), "goes_out 6=2*3");
  EXPECT_EQ(easy_advice("3578", {2, 43}), "leaves_finish 57 83");
  EXPECT_EQ(easy_advice("4488QQX", {1, 13}), "keeps_lead X");
  EXPECT_EQ(easy_advice("34444668", {2, 61}), "sheds_hard_cards 83 (8)");
  EXPECT_EQ(easy_advice("4488QQK", {1, 11}), "fits K");
  EXPECT_EQ(easy_advice("48", {2, 61}), "draw_may_help (39J)");
  EXPECT_EQ(easy_advice("48", {2, 61}, "beginner", false), "nothing_easy");
  EXPECT_EQ(easy_advice("A379", {4, 1009}), "nothing_easy");
}

TEST(EasyMove, KeepsToTheRules) {
  EXPECT_EQ(easy_advice("48", {2, 61}, "beginner,hand=2,hand-limit=3"), "nothing_easy");
  EXPECT_EQ(easy_advice("37", {2, 41, true}), "goes_out 37");
  EXPECT_EQ(easy_advice("X", {}, "beginner,special-finish=foul", false), "nothing_easy");
}

TEST(EasyMove, ExplainsAnotherMoveOnlyIfItIsEasy) {
  SeatView view;
  view.rules = shorthand::rules("beginner");
  view.hand = shorthand::hand("2344688KX");
  const auto reason = [&](const Action& action) {
    const auto move = as_easy_move(action, view);
    return move ? code(move->why) : "not easy";
  };
  EXPECT_EQ(reason(shorthand::play("X")), "keeps_lead");
  EXPECT_EQ(reason(shorthand::play("6=3*2")), "sheds_hard_cards");
  EXPECT_EQ(reason(shorthand::play("8443")), "not easy");
  EXPECT_EQ(reason(shorthand::play("623")), "not easy") << "it is 7 × 89";
  EXPECT_EQ(reason(Draw{}), "draw_first");
  EXPECT_EQ(reason(Pass{}), "keep_cards");
}

TEST(EasyMove, IsNeverAFoulAndBeatsTheWeakestBot) {
  constexpr int kGames = 40;
  const auto bot = make_bot("weak");
  int wins = 0;
  for (int seed = 0; seed < kGames; ++seed) {
    Game game = Game::dealt(shorthand::rules("beginner"), 2, Random(seed), seed % 2);
    for (int step = 0; !game.over(); ++step) {
      const SeatView view = game.view(game.to_act());
      const Action action = view.seat == 0 ? easy_move(view).action : bot->choose(view, {}, step, {});
      if (const auto* play = std::get_if<Play>(&action); play != nullptr && view.seat == 0) {
        ASSERT_TRUE(judge(*play, view.field, view.rules, view.hand).legal()) << to_string(*play);
        ASSERT_LE(play->size(), 3) << to_string(*play);
      }
      ASSERT_TRUE(game.apply(view.seat, action));
    }
    wins += game.hand(0).empty() ? 1 : 0;
  }
  EXPECT_GT(wins, kGames * 6 / 10);
}

}  // namespace
}  // namespace sosu
