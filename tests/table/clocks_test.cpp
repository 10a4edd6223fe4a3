// The Table's clocks and pacing, without the protocol.
#include <gtest/gtest.h>

#include "rules/shorthand.hpp"
#include "table/table.hpp"

namespace sosu::test {
namespace {

Table clocked_table(ClockSettings clock, const std::vector<std::string>& bots = {"", ""},
                    const std::string& rules = "official") {
  TableSettings settings{.rules = shorthand::rules(rules), .clock = clock};
  Setup setup;
  for (const std::string& bot : bots) {
    settings.seats.push_back({.bot = bot});
    setup.hands.push_back(shorthand::hand(setup.hands.empty() ? "A3579" : "468TQ"));
  }
  Random random(1);
  return {settings, Game(settings.rules, *set_up(settings.rules, setup, random), random), 1};
}

TEST(Clocks, AreOffUnlessChosen) {
  const Table table = clocked_table({});
  EXPECT_FALSE(table.next_deadline(0));
  EXPECT_FALSE(table.overdue(1'000'000'000));
}

TEST(Clocks, ATurnRunsOutIntoAPassOrALoss) {
  const Table passing = clocked_table({.turn = 60});
  EXPECT_FALSE(passing.overdue(59'999));
  EXPECT_EQ(passing.overdue(60'000), (SeatAction{0, Pass{true}}));
  EXPECT_EQ(clocked_table({.turn = 60, .timeout = Timeout::Loss}).overdue(60'000),
            (SeatAction{0, Leave{LeaveReason::Timeout}}));
}

TEST(Clocks, ADrawKeepsTheClockAndACutRenewsIt) {
  Table table = clocked_table({.turn = 60});
  ASSERT_TRUE(table.act(0, Draw{}, 10'000));
  EXPECT_EQ(table.clock(10'000).turn, 50'000);
  ASSERT_TRUE(table.act(0, shorthand::play("57"), 30'000));
  EXPECT_EQ(table.game().to_act(), 0);
  EXPECT_EQ(table.clock(30'000).turn, 60'000);
}

TEST(Clocks, AnotherPlayerLeavingKeepsTheClock) {
  Table table = clocked_table({.turn = 60}, {"", "", ""});
  ASSERT_TRUE(table.act(2, Leave{}, 20'000));
  EXPECT_EQ(table.next_deadline(20'000), 60'000);
}

TEST(Clocks, TheBankIsUsedUpFirst) {
  Table table = clocked_table({.turn = 15, .bank = 300});
  EXPECT_EQ(table.clock(100'000).banks, (std::vector<Millis>{200'000, 300'000}));
  EXPECT_EQ(table.clock(100'000).turn, 15'000);
  EXPECT_EQ(table.clock(305'000).turn, 10'000);
  ASSERT_TRUE(table.act(0, shorthand::play("3"), 305'000));
  ASSERT_TRUE(table.act(1, Pass{}, 306'000));
  EXPECT_EQ(table.clock(306'000).banks, (std::vector<Millis>{0, 299'000}));
  EXPECT_EQ(table.next_deadline(306'000), 321'000);
}

TEST(Clocks, ABankAloneIsSuddenDeath) {
  EXPECT_EQ(clocked_table({.bank = 10}).overdue(10'000), (SeatAction{0, Leave{LeaveReason::Timeout}}));
}

TEST(Clocks, StudyEndsWhenEveryPersonIsReadyAndChargesNoOtherClock) {
  Table table = clocked_table({.turn = 10, .study = 60, .game = 100}, {"", "weak", ""});
  table.ready(0, 5'000);
  EXPECT_TRUE(table.studying(30'000));
  EXPECT_FALSE(table.overdue(30'000));
  EXPECT_EQ(table.clock(30'000).study, 30'000);
  EXPECT_EQ(table.clock(30'000).game, 100'000);
  table.ready(2, 40'000);
  EXPECT_FALSE(table.studying(40'000));
  EXPECT_EQ(table.next_deadline(40'000), 50'000);
}

TEST(Clocks, TheGameClockCallsTime) {
  Table table = clocked_table({.turn = 60, .game = 30});
  const auto due = table.overdue(30'000);
  ASSERT_EQ(due, (SeatAction{0, CallTime{}}));
  ASSERT_TRUE(table.act(due->seat, due->action, 30'000));
  EXPECT_EQ(table.game().position().end->reason, EndReason::Time);
  EXPECT_FALSE(table.next_deadline(30'000));
}

TEST(Clocks, ASlowDiscarderDiscardsEvenWhereTimeoutsLose) {
  TableSettings settings{.rules = shorthand::rules("official,hand=26"),
                         .seats = {{}, {}},
                         .clock = {.turn = 10, .timeout = Timeout::Loss}};
  Table table(settings, Game::dealt(settings.rules, 2, Random(1), 0), 1);
  Play even;
  for (const Card card : table.game().hand(0).cards()) {
    if (rank_of(card) % 2 == 0 && card != Card::Joker && even.size() < 4)
      even.number.push_back(Face::of(card));
  }
  ASSERT_TRUE(table.act(0, even, 1'000));
  ASSERT_EQ(table.game().to_discard(), 2);
  EXPECT_TRUE(std::holds_alternative<Discard>(table.overdue(11'000)->action));
}

TEST(Clocks, ABotIsPacedAndNeverTimedOut) {
  Table table = clocked_table({.turn = 1}, {"", "weak"});
  EXPECT_FALSE(table.bot_turn());
  ASSERT_TRUE(table.act(0, Draw{}, 400));
  ASSERT_TRUE(table.act(0, Pass{}, 500));
  EXPECT_EQ(table.bot_turn()->history.front(), Event(Drew{0, Card::Hidden}));
  EXPECT_EQ(table.bot_due(Draw{}), 1'100);
  EXPECT_EQ(table.bot_due(Pass{}), 1'700);
  EXPECT_FALSE(table.overdue(100'000));
}

}  // namespace
}  // namespace sosu::test
