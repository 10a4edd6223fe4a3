// Whole games, and positions in which there is one right thing to do.
#include <gtest/gtest.h>

#include "bots/fixtures.hpp"
#include "bots/search/omniscience.hpp"
#include "rules/random_play.hpp"

namespace sosu {
namespace {

using fixtures::Sitting;

/// What the bot does at this turn, once it has drawn if it wants to.
std::string turn_of(const std::string& name, Sitting& sitting) {
  const Action action = sitting.ask(fixtures::bot(name, 600));
  EXPECT_TRUE(sitting.apply(action));
  return std::holds_alternative<Draw>(action) ? "draw, " + turn_of(name, sitting) : fixtures::text_of(action);
}

std::string turn_of(const std::string& name, Game game) {
  Sitting sitting(std::move(game));
  return turn_of(name, sitting);
}

int wins_of(const std::string& name, const std::string& other, int games, const Rules& rules = {}) {
  int wins = 0;
  for (int i = 0; i < games; ++i) {
    Sitting sitting(Game::dealt(rules, 2, Random(i / 2), i % 2));
    for (std::uint64_t seed = 0; !sitting.game.over(); ++seed) {
      EXPECT_TRUE(sitting.apply(sitting.ask(fixtures::bot(sitting.game.to_act() == 0 ? name : other), seed)));
    }
    wins += sitting.game.position().end->ranking[0] == 0 ? 1 : 0;
  }
  return wins;
}

constexpr const char* kRivalHand = "A2346689TTQ";

TEST(Bots, NeverMakeARejectedMoveAtAnyTable) {
  Random random(1);
  std::map<PlayKind, int> kinds;
  int discards = 0;
  // A revolution is rare, so the games go on until they have met one.
  const auto wants_more = [&](int games) {
    return fixtures::kFullSample && kinds.size() < 5 && games < 1000;
  };
  for (int game = 0; game < 20 * fixtures::kScale || wants_more(game); ++game) {
    const auto [rules, players] = random_play::table(random);
    Sitting sitting(Game::dealt(rules, players, Random(random.next())));
    for (int step = 0; step < 80 && !sitting.game.over(); ++step) {
      // Wild moves in between lead to positions that bots alone would not reach.
      if (random.below(5) == 0) {
        const Hand& hand = sitting.game.hand(sitting.game.to_act());
        (void)sitting.apply(random.below(3) == 0 ? random_play::guess(hand, hand.size(), random)
                                                 : random_play::action(sitting.game, random));
        continue;
      }
      // The first four are the bots that do not search, and are quick.
      const std::string name(bot_names()[random.below(random.below(25) == 0 ? 7 : 4)]);
      const Action action = sitting.ask(fixtures::bot(name), random.next());
      const auto events = sitting.apply(action);
      ASSERT_TRUE(events) << name << " " << to_string(rules) << " " << fixtures::text_of(action);
      if (const auto* played = std::get_if<Played>(&events->front())) ++kinds[played->kind];
      discards += std::holds_alternative<Discard>(action) ? 1 : 0;
      const bool careful = name == "normal" || name == "random";
      ASSERT_FALSE(careful && std::holds_alternative<Fouled>(events->front())) << fixtures::text_of(action);
    }
  }
  EXPECT_GE(kinds.size(), fixtures::kFullSample ? 5U : 4U);
  EXPECT_TRUE(discards > 0 || !fixtures::kFullSample);
}

TEST(Bots, PlayOnWithAnEmptyList) {
  for (const std::string_view name : bot_names()) {
    const auto bot = make_bot(BotConfig{std::string(name), PrimeList{}, 0, 10});
    Sitting sitting(Game::dealt({}, 2, Random(4)));
    for (int step = 0; step < 12 && !sitting.game.over(); ++step)
      ASSERT_TRUE(sitting.apply(sitting.ask(*bot, step))) << name;
  }
}

TEST(Bots, KnowANumberOnceItHasBeenLaid) {
  const auto bot = make_bot(BotConfig{"strong", PrimeList{}, 0, 10});
  Sitting sitting(fixtures::position("864234", "86423"));
  for (const Action& action : {Action(shorthand::play("86423")), Action(Pass{}), Action(Pass{})})
    ASSERT_TRUE(sitting.apply(action));
  EXPECT_EQ(fixtures::text_of(sitting.ask(*bot)), "86423");
}

TEST(Bots, TheOracleGivesUpOnItsHandWhenToldToStop) {
  const SeatView view = fixtures::position("23456789TQK", kRivalHand).view(0);
  EXPECT_TRUE(bots::mind_for_hand(fixtures::mind("oracle"), view, [] { return false; }));
  EXPECT_FALSE(bots::mind_for_hand(fixtures::mind("oracle"), view, [] { return true; }));
}

TEST(Bots, UnknownNamesAreRefused) {
  EXPECT_EQ(make_bot("grandmaster"), nullptr);
  EXPECT_EQ(usual_work("planner"), 0U);
  EXPECT_GT(usual_work("master"), usual_work("strong"));
}

TEST(Bots, EachLevelBeatsTheOneBelow) {
  EXPECT_GT(wins_of("normal", "weak", 100), 75);
  EXPECT_GT(wins_of("planner", "normal", 200), 130);
}

TEST(Bots, PlannersFinishTheirGames) {
  for (int i = 0; i < 200 * fixtures::kScale; ++i) {
    Sitting sitting(Game::dealt({}, 2, Random(i)));
    while (!sitting.game.over()) ASSERT_TRUE(sitting.apply(sitting.ask(fixtures::bot("planner"))));
    ASSERT_EQ(sitting.game.position().end->reason, EndReason::LastPlayer) << i;
  }
}

/// Every seat has the one bot.
Position game_between(const char* name, std::string_view spec, int players, int seed) {
  Sitting sitting(Game::dealt(shorthand::rules(spec), players, Random(seed)));
  for (std::uint64_t turn = 0; !sitting.game.over(); ++turn)
    EXPECT_TRUE(sitting.apply(sitting.ask(fixtures::bot(name), turn)));
  return sitting.game.position();
}

TEST(Bots, SeldomReachAStalemate) {
  for (const char* name : {"weak", "normal"}) {
    const int games = 30 * fixtures::kScale;
    int stalemates = 0;
    for (int i = 0; i < games; ++i)
      stalemates += game_between(name, "hand=8", 2 + i % 5, i).end->reason != EndReason::LastPlayer ? 1 : 0;
    EXPECT_LE(stalemates, games / 100) << name;
  }
}

TEST(Bots, DrawTheirWayOutOfADeadHand) {
  for (const char* name : {"weak", "normal", "planner", "strong"}) {
    // Both see the whole stock, whose top card is no help.
    Sitting sitting(fixtures::position("6Q", "AAAA22223333444455556667777999TTTTJJJJQQQKKKKXX"));
    EXPECT_EQ(turn_of(name, sitting).substr(0, 4), "draw") << name;
  }
}

TEST(Bots, DoNotGoRoundInCircles) {
  for (const char* spec : {"max-cards=1", "decks=2,hand=53"}) {
    for (const char* name : {"weak", "normal", "planner", "strong"}) {
      for (int seed = 0; seed < fixtures::kScale; ++seed)
        EXPECT_NE(game_between(name, spec, 2, seed).end->reason, EndReason::TurnLimit) << name << " " << spec;
    }
  }
}

TEST(Bots, KeepTheirHandSmallWhereEachPlayIsOneCard) {
  if (!fixtures::kFullSample) GTEST_SKIP() << "too slow under the sanitizers";
  EXPECT_GE(wins_of("strong", "weak", 16, shorthand::rules("max-cards=1")), 5);
}

TEST(Bots, PlayTheCompositeGameToItsEnd) {
  const Rules rules = Rules::of(Preset::Composite);
  for (const char* name : {"normal", "planner"}) {
    for (int i = 0; i < 6 * fixtures::kScale; ++i) {
      Sitting sitting(Game::dealt(rules, 2 + i % 2, Random(i)));
      for (std::uint64_t seed = 0; !sitting.game.over(); ++seed)
        ASSERT_TRUE(sitting.apply(sitting.ask(fixtures::bot(name), seed)));
      ASSERT_EQ(sitting.game.position().end->reason, EndReason::LastPlayer) << name << " " << i;
    }
  }
  EXPECT_GT(wins_of("normal", "weak", 60, rules), 40);
  EXPECT_EQ(turn_of("strong", fixtures::position("4558KK", kRivalHand, "", "composite")), "845=5*K*K");
  EXPECT_EQ(turn_of("strong", fixtures::position("JKK", kRivalHand, "", "composite")), "KKJ");
}

TEST(Bots, NeitherDrawNorFoulTheirWayOverTheHandLimit) {
  for (const char* name : {"weak", "normal", "planner", "strong"}) {
    EXPECT_EQ(turn_of(name, fixtures::position("24688", "A3", "QK", "online,hand=5,hand-limit=6")), "pass")
        << name;
  }
}

TEST(Bots, GoOutWhenTheyCan) {
  for (const char* name : {"normal", "planner", "strong", "master", "oracle"}) {
    EXPECT_EQ(turn_of(name, fixtures::position("KKJ", kRivalHand, "983")), "KKJ") << name;
    EXPECT_EQ(turn_of(name, fixtures::position("A348", kRivalHand, "A3")), "8A=3^4") << name;
  }
}

TEST(Bots, CutFirstAndThenGoOut) {
  for (const char* name : {"normal", "planner", "strong"}) {
    Sitting sitting(fixtures::position("57KKJ", kRivalHand));
    while (sitting.game.to_act() == 0 && !sitting.game.over()) turn_of(name, sitting);
    EXPECT_EQ(sitting.game.view(0).finished, std::vector<Seat>{0}) << name;
  }
}

TEST(Bots, PreferASureWayOutToATrumpThatAlmostAlwaysHolds) {
  for (const char* name : {"strong", "master"}) {
    for (const std::uint64_t work : {1U, 600U}) {
      const auto choice = [&](Game game) {
        return fixtures::text_of(Sitting(std::move(game)).ask(fixtures::bot(name, work)));
      };
      EXPECT_EQ(choice(fixtures::position("57KKQKJ", kRivalHand)), "57") << name << work;
      EXPECT_EQ(choice(fixtures::position("57KKJ", kRivalHand, "23")), "57") << name << work;
      EXPECT_EQ(choice(fixtures::position("XKKJ", kRivalHand, "2")), "X") << name << work;
    }
  }
}

TEST(Bots, DoNotGoOutOnASpecialPlayWhereThatIsAFoul) {
  for (const char* name : {"weak", "normal", "planner", "strong"}) {
    EXPECT_NE(turn_of(name, fixtures::position("57", kRivalHand, "", "special-finish=foul")), "57") << name;
    EXPECT_EQ(turn_of(name, fixtures::position("57", kRivalHand)), "57") << name;
  }
}

TEST(Bots, TrumpToWinTheLeadForTheirFinish) {
  for (const char* name : {"normal", "planner", "strong"}) {
    EXPECT_EQ(turn_of(name, fixtures::position("KKJ89", kRivalHand, "983")), "KKJ") << name;
  }
}

TEST(Bots, PlayMoreCardsThanTheOpponentHolds) {
  for (const char* name : {"planner", "strong"}) {
    Sitting sitting(fixtures::position("KJQJ89", "KK"));
    turn_of(name, sitting);
    EXPECT_GT(sitting.game.field().cards, 2) << name;
  }
}

TEST(Bots, KeepAFinishWhenTheyDiscard) {
  for (const char* name : {"normal", "planner", "strong"}) {
    // The stock holds 5 cards, which is 4 short of the penalty.
    Sitting sitting(fixtures::position("AAAA2222333344556667778889999TTTTJJJQQQQKK", "KKJ4568"));
    ASSERT_TRUE(sitting.apply(shorthand::play("AAAA33332")));
    ASSERT_EQ(sitting.game.to_discard(), 4);
    turn_of(name, sitting);
    turn_of(name, sitting);
    EXPECT_EQ(sitting.game.view(0).finished, std::vector<Seat>{1}) << name;
  }
}

TEST(Bots, OnlyTheOracleFindsAPrimeInAnyHand) {
  const Game game = fixtures::position("23456789TQK", kRivalHand);
  Sitting sitting(game);
  turn_of("oracle", sitting);
  EXPECT_TRUE(sitting.game.over());
  EXPECT_FALSE(fixtures::mind("planner").book().may_finish(pack_of(game.hand(0))));
}

TEST(Bots, WeakSometimesTrusts91) {
  const Sitting sitting(fixtures::position("9A468", kRivalHand));
  int mistakes = 0;
  for (int seed = 0; seed < 200; ++seed)
    mistakes += fixtures::text_of(sitting.ask(fixtures::bot("weak"), seed)) == "9A" ? 1 : 0;
  EXPECT_NEAR(mistakes, 25, 15);
}

TEST(Bots, StopAtOnceWithASoundMove) {
  const SeatView view = fixtures::position("KKJ89", kRivalHand, "983").view(0);
  int asked = 0;
  const Action action =
      fixtures::bot("strong", 1'000'000'000).choose(view, {}, 0, [&] { return ++asked > 0; });
  EXPECT_EQ(fixtures::text_of(action), "KKJ");
  EXPECT_EQ(asked, 1);
}

}  // namespace
}  // namespace sosu
