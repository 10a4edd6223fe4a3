#include "study/review/moments.hpp"

#include "study/review/records.hpp"

namespace sosu::test {
namespace {

/// A goes out by 57 and 83, from turn 6.
const std::string kSlowWin = "A:(25783J)\nB:(3468K)\nA:2\nB:3\nA:J\nB:K\nA:%\nB:%\nA:57\nA:83#\n";

std::vector<int> turns_that_decide(const std::vector<std::optional<int>>& chances) {
  std::vector<int> turns;
  for (const DecidingMoment& moment : deciding_moments(replayed(kSlowWin), chances))
    turns.push_back(moment.turn);
  return turns;
}

std::string_view cause_at(const std::string& lines, DecidingMoment moment) {
  const ReplayedGame game = replayed(lines);
  const PlayerKnowledge player(*Knowledge::make({"normal"}), game, game.record().turns[moment.turn].seat);
  return code(cause_of(game, moment, review_turn(game, moment.turn, player, {200}), player).kind);
}

TEST(Moments, AreTheLargestLastingGainsAndNeverMoreThanTwo) {
  EXPECT_EQ(turns_that_decide({500, 500, 500, 500, 300, 300, 950, 980, 1000}), (std::vector{5}));
  EXPECT_EQ(turns_that_decide({100, 400, 400, 680, 680, 680, 990, 990, 1000}), (std::vector{0, 5}));
  // A gain that is handed straight back decides nothing.
  EXPECT_EQ(turns_that_decide({400, 850, 300, 300, 300, 300, 950, 980, 1000}), (std::vector{5}));
}

TEST(Moments, GiveAFinalRunToItsFirstPlay) {
  EXPECT_EQ(turns_that_decide({500, 500, 500, 500, 500, 500, 500, 550, 1000}), (std::vector{6}));
  EXPECT_EQ(cause_at(kSlowWin, {6, 500, 1000}), "run");
}

TEST(Moments, FindAnAnswerPassedUpInsideTheFinalRun) {
  const std::vector<std::optional<int>> chances = {950, 170, 950, 1000};
  const std::string game = "A:(2467)\nB:(K883)\nA:2\nB:%\nA:467#\n";
  EXPECT_EQ(deciding_moments(replayed(game), chances).at(0).turn, 1);
  EXPECT_EQ(cause_at(game, {1, 170, 950}), "mistake");
  EXPECT_TRUE(
      deciding_moments(replayed("A:(2467)\nB:(4688)\nA:2\nB:%\nA:467#\n"), chances).at(0).is_the_deal());
}

TEST(Moments, FallToTheDealWhereNothingElseMatters) {
  const std::vector<std::optional<int>> chances = {850, 860, 880, 900, 900, 920, 950, 980, 1000};
  EXPECT_TRUE(deciding_moments(replayed(kSlowWin), chances).at(0).is_the_deal());
  EXPECT_TRUE(deciding_moments(replayed("A:(23)\nB:(5)\nA:2\n"), std::span(chances).first(2)).empty());
}

TEST(Moments, TellPlayFromLuck) {
  EXPECT_EQ(cause_at("A:(9A)\nB:(3)\nA:9A,P(46)\nB:3#\n", {0, 50, 950}), "mistake");
  EXPECT_EQ(cause_at("A:(Q)\nB:(K)\nA:D(7)Q7#\n", {0, 300, 1000}), "draw");
  EXPECT_EQ(cause_at("A:(38K8Q4A9KJ42)\nB:(K)\nA:A2344889JQKK#\n", {0, 200, 1000}), "lucky_guess");
  EXPECT_EQ(cause_at("A:(23)\nB:(5)\nA:退出\n", {0, 100, 1000}), "forfeit");
}

}  // namespace
}  // namespace sosu::test
