#include "rules/game.hpp"

#include <gtest/gtest.h>

#include "rules/shorthand.hpp"

namespace sosu {
namespace {

/// A game from given hands, driven by short words.
class Scene {
 public:
  Scene(std::string_view spec, const std::vector<std::string_view>& hands, std::string_view stock = "",
        Seat turn = 0)
      : game(start(shorthand::rules(spec), hands, stock, turn)) {}

  /// Gives the last seat every card but `stock` and the other hands.
  static Scene with_stock(std::string_view spec, std::vector<std::string_view> hands,
                          std::string_view stock) {
    Hand rest = shorthand::rules(spec).deck() - shorthand::hand(stock);
    for (const std::string_view hand : hands) rest -= shorthand::hand(hand);
    const std::string last = to_string(rest);
    hands.emplace_back(last);
    return {spec, hands, stock};
  }

  /// Each word is `%` to pass, `D` to draw, `-CARDS` to discard, or a play, by whoever is to act.
  Scene& act(const std::vector<std::string_view>& words) {
    for (const std::string_view word : words) {
      const auto result = game.apply(game.to_act(), action_of(word));
      EXPECT_TRUE(result) << word << ": " << code(result.error());
      if (result) events = *result;
    }
    return *this;
  }

  Reason refusal(std::string_view word, std::optional<Seat> seat = {}) {
    const auto result = game.apply(seat.value_or(game.to_act()), action_of(word));
    return result ? Reason::None : result.error();
  }

  std::string hand(Seat seat) const { return to_string(game.hand(seat)); }
  std::string stock_bottom(std::size_t count, Seat viewer = kSpectator) const {
    const Cards stock = game.view(viewer).stock;
    return to_string(std::span(stock).last(count));
  }
  const std::vector<Seat>& ranking() const { return game.position().end.value().ranking; }

  Game game;
  Events events;

 private:
  static Game start(const Rules& rules, const std::vector<std::string_view>& hands, std::string_view stock,
                    Seat turn) {
    Setup setup{{}, shorthand::cards(stock), {}, {}, turn};
    for (const std::string_view hand : hands) setup.hands.push_back(shorthand::hand(hand));
    Random random(1);
    return {rules, *set_up(rules, setup, random), random};
  }

  static Action action_of(std::string_view word) {
    if (word == "%") return Pass{};
    if (word == "D") return Draw{};
    if (word[0] == '-') return Discard{shorthand::cards(word.substr(1))};
    return shorthand::play(word);
  }
};

using Seats = std::vector<Seat>;

TEST(Game, ASeatKnowsWhatIsLeftByElimination) {
  Scene scene = Scene::with_stock("online,returns=shuffled", {"234KKKK"}, "9");
  const auto known = [&](Seat viewer) { return scene.game.view(viewer).players[1].known; };
  // Any one card could be the stock's, so a rank is certain but for one copy.
  EXPECT_EQ(known(0).count(Card::Ace), 3);
  scene.act({"D"});
  EXPECT_EQ(known(0), scene.game.hand(1));
  EXPECT_TRUE(known(kSpectator).empty());
  // It is not forgotten when the stock holds unknown cards again.
  scene.act({"23", "%"});
  EXPECT_EQ(scene.stock_bottom(2, 0), "??");
  EXPECT_EQ(known(0), scene.game.hand(1));
}

TEST(Game, AHandThatReachesTheLimitLeaves) {
  Scene scene("official,hand=3,hand-limit=5", {"2468", "A9K", "35"}, "TQQ");
  scene.act({"D"});
  EXPECT_EQ(scene.events, (Events{Drew{0, Card::Ten}, Left{0, LeaveReason::HandLimit}}));
  EXPECT_EQ(scene.game.to_act(), 1);
  scene.act({"9A"});
  EXPECT_EQ(scene.events[1], Event(Left{1, LeaveReason::HandLimit}));
  EXPECT_EQ(scene.ranking(), (Seats{2, 1, 0}));
}

TEST(Game, WithoutStalemateOnlyTheTurnLimitEndsThePassing) {
  Scene scene("official,stalemate=off", {"4", "68"});
  while (!scene.game.over()) scene.act({"%"});
  EXPECT_EQ(scene.game.position().end->reason, EndReason::TurnLimit);
}

TEST(Game, OneSeedGivesOneDeal) {
  const Game game = Game::dealt(Rules{}, 2, Random(2014));
  EXPECT_EQ(to_string(game.hand(0)) + " " + to_string(game.hand(1)), "467899JQQKX AA3445678JK");
}

TEST(Game, AllowsOneDrawATurnAndOnlyInTurn) {
  Scene scene("official", {"57K", "23"}, "49");
  EXPECT_EQ(scene.refusal("D", 1), Reason::NotYourTurn);
  EXPECT_EQ(scene.refusal("D", 7), Reason::NotInGame);
  EXPECT_EQ(scene.act({"D"}).refusal("D"), Reason::AlreadyDrew);
  EXPECT_EQ(scene.act({"57", "D"}).hand(0), "49K");
  EXPECT_EQ(Scene::with_stock("official", {"2"}, "").refusal("D"), Reason::StockEmpty);
}

TEST(Game, APlayerWhoPassedMayPlayAgainInTheTrick) {
  Scene scene("official", {"244", "766", "388"});
  scene.act({"2", "%", "3", "%", "7", "%"});
  EXPECT_FALSE(scene.game.field().empty());
  scene.act({"%"});
  EXPECT_EQ(scene.events.back(), Event(Cleared{1}));
  EXPECT_EQ(scene.stock_bottom(4), "?237");
}

TEST(Game, TheNextPlayerLeadsAfterTheMakerGoesOut) {
  Scene scene("official", {"K", "24", "36"});
  scene.act({"K", "%"});
  EXPECT_EQ(scene.game.field().value, 13U);
  scene.act({"%"});
  EXPECT_EQ(scene.events.back(), Event(Cleared{1}));
  EXPECT_EQ(Scene("official", {"57", "24", "36"}).act({"57"}).events.back(), Event(Cleared{1}));
}

TEST(Game, FactorCardsReturnAtOnceOrWithTheField) {
  EXPECT_EQ(Scene("official", {"6234", "78"}).act({"6=3*2", "7", "%"}).stock_bottom(4), "3267");
  EXPECT_EQ(Scene("factors=with-field", {"6234", "78"}).act({"6=3*2", "7", "%"}).stock_bottom(4), "6327");
}

TEST(Game, ShuffledReturnsHideTheirOrder) {
  EXPECT_EQ(Scene("returns=shuffled", {"6234", "78"}).act({"6=3*2", "7", "%"}).stock_bottom(4), "32??");
  EXPECT_EQ(Scene("returns=reshuffle", {"6234", "78"}).act({"6=3*2", "7", "%"}).stock_bottom(4), "????");
}

TEST(Game, ARevolutionOutlastsTheFieldUntilTheNext) {
  Scene scene("official", {"AA772299KX4", "J38"});
  scene.act({"A729", "%", "K"});
  EXPECT_EQ(scene.act({"J"}).refusal("X"), Reason::None);
  EXPECT_TRUE(scene.game.field().reversed);
  EXPECT_FALSE(scene.act({"A729"}).game.field().reversed);
  EXPECT_TRUE(Scene("start-reversed=on", {"2", "3"}).game.field().reversed);
}

TEST(Game, AFoulDrawsThePenaltyShowsTheCardsAndPasses) {
  const std::vector<std::pair<std::string_view, std::string_view>> penalties{
      {"penalty=all", "2478TJQK"}, {"penalty=shown", "2478TJ"}, {"penalty=one", "2478T"}};
  for (const auto& [spec, hand] : penalties) {
    Scene scene(spec, {"A34", "2847"}, "TJQK");
    scene.act({"A3", "28=4*7"});
    EXPECT_EQ(scene.hand(1), hand);
    EXPECT_EQ(to_string(scene.game.view(0).players[1].known), "2478");
    EXPECT_EQ(scene.events.back(), Event(Cleared{0}));
  }
}

TEST(Game, AShortStockMakesTheOthersDiscardInTurn) {
  Scene scene = Scene::with_stock("official", {"4468", "23"}, "K");
  scene.act({"4468"});
  EXPECT_EQ(scene.hand(0), "4468K");
  EXPECT_EQ(scene.game.to_discard(), 2);
  EXPECT_EQ(scene.refusal("%"), Reason::MustDiscard);
  EXPECT_EQ(scene.refusal("-3"), Reason::WrongDiscardCount);
  EXPECT_EQ(scene.refusal("-33"), Reason::NotInHand);
  scene.act({"-32"});
  EXPECT_EQ(scene.events.back(), Event(WentOut{1, 1}));
  EXPECT_EQ(scene.game.timeout_action(), Action(Discard{shorthand::cards("AAA")}));
  scene.act({"-QA5"});
  EXPECT_EQ(scene.stock_bottom(5, 2), "??QA5");
  EXPECT_EQ(scene.hand(0), "4468K");
  EXPECT_EQ(scene.game.to_act(), 2);
  EXPECT_EQ(scene.refusal("-A"), Reason::NothingToDiscard);
  EXPECT_EQ(Scene::with_stock("online", {"4468"}, "K").act({"4468"}).game.to_discard(), 0);
}

TEST(Game, ASpecialFinishFoulNeitherClearsNorReverses) {
  Scene scene("special-finish=foul", {"A729", "3"}, "4444");
  scene.act({"A729"});
  EXPECT_EQ(scene.hand(0), "A2444479");
  EXPECT_FALSE(scene.game.field().reversed);
  EXPECT_TRUE(Scene("special-finish=foul", {"573A9", "3"}).act({"57=3*A9"}).game.over());
}

TEST(Game, RanksThoseOutThenTheLastThenLeaversLatestFirst) {
  Scene scene("official", {"4", "6", "8", "2", "9"}, "", 2);
  ASSERT_TRUE(scene.game.apply(0, Leave{}));
  ASSERT_TRUE(scene.game.apply(2, Leave{LeaveReason::Timeout}));
  scene.act({"2"});
  ASSERT_TRUE(scene.game.apply(1, Leave{}));
  EXPECT_EQ(scene.ranking(), (Seats{3, 4, 1, 2, 0}));
  EXPECT_EQ(scene.refusal("%"), Reason::GameOver);
}

TEST(Game, ALeaverWhoWasLastToAnswerClearsTheField) {
  Scene scene("official", {"K4", "6", "8"});
  scene.act({"K", "%"});
  EXPECT_EQ(scene.game.apply(2, Leave{})->back(), Event(Cleared{0}));
  EXPECT_EQ(scene.stock_bottom(2), "?K");
}

TEST(Game, AFourthIdleTurnIsAStalemateWonByFewestCards) {
  Scene scene("official", {"46", "88", "448"}, "", 1);
  scene.act({"%", "%", "%", "%", "%", "%", "%", "%"});
  EXPECT_FALSE(scene.game.over());
  EXPECT_EQ(scene.act({"%"}).events.back(), Event(Ended{EndReason::Stalemate, {1, 0, 2}}));
  EXPECT_FALSE(Scene("official", {"4", "6"}).act({"%", "%", "%", "%", "D", "%", "%", "%", "%"}).game.over());
}

TEST(Game, EndsAfterAThousandTurns) {
  Scene scene = Scene::with_stock("official", {"57K"}, "");
  int turns = 0;
  // Seat 0 cuts, and draws the same two cards back.
  for (; !scene.game.over(); ++turns) {
    const bool holds_cut = scene.hand(0) == "57K";
    scene.act({scene.game.to_act() == 1 ? "%" : holds_cut ? "57" : "D"});
    if (!holds_cut && scene.game.position().drew) scene.act({"%"});
  }
  EXPECT_EQ(turns, kTurnLimit);
  EXPECT_EQ(scene.game.position().end->reason, EndReason::TurnLimit);
}

TEST(Game, LearnsTheStockFromARecordsDraws) {
  Scene scene = Scene::with_stock("official", {"57K"}, "23");
  scene.act({"57"});
  EXPECT_EQ(scene.game.bring_to_top(shorthand::cards("K")), Game::StockFit::Missing);
  EXPECT_EQ(scene.game.bring_to_top(shorthand::cards("325")), Game::StockFit::Possible);
  EXPECT_EQ(scene.game.bring_to_top(shorthand::cards("327")), Game::StockFit::OutOfOrder);
}

TEST(SetUp, NamesCardsThatTheDeckLacks) {
  Random random(1);
  const auto position = set_up(Rules{}, {{shorthand::hand("KKKX"), shorthand::hand("KKXX")}}, random);
  ASSERT_FALSE(position);
  EXPECT_EQ(to_string(position.error().extra), "KX");
}

}  // namespace
}  // namespace sosu
