// Points and tie-breaks, on tables small enough to work out by hand.
#include <gtest/gtest.h>

#include <map>

#include "tournament/trial.hpp"

namespace sosu::tournament {
namespace {

/// By pair, the lower id first: each one's games won.
using Results = std::map<std::pair<EntrantId, EntrantId>, std::array<int, 2>>;

void rule_all(Trial& trial, const Results& results) {
  while (!trial.open().empty()) {
    const MatchId id = trial.open().front();
    const auto [a, b] = trial.t.matches[id].sides;
    auto wins = results.at(std::minmax(a, b));
    if (a > b) std::swap(wins[0], wins[1]);
    ASSERT_TRUE(trial.make(Rule{id, {{wins}}}));
  }
}

std::vector<int> column(const Trial& trial, int Placing::*figure) {
  std::vector<int> figures(trial.t.entrants.size());
  for (const Placing& row : standings(trial.t)) figures[row.entrant] = row.*figure;
  return figures;
}

const Results kLeague{{{0, 1}, {1, 3}}, {{0, 2}, {4, 0}}, {{0, 3}, {4, 0}},
                      {{1, 2}, {3, 1}}, {{1, 3}, {1, 3}}, {{2, 3}, {2, 2}}};

TEST(Standings, ALeagueGoesByPointsAndThenByTheMatchBetweenThoseLevel) {
  Trial trial({.games = 4}, 4);
  rule_all(trial, kLeague);
  EXPECT_EQ(column(trial, &Placing::half_points), (std::vector{4, 4, 1, 3}));
  EXPECT_EQ(trial.order(), (std::vector{1, 0, 3, 2}));
}

TEST(Standings, PointsMayBeForGames) {
  Trial trial({.games = 4, .scoring = Scoring::Games}, 4);
  rule_all(trial, kLeague);
  EXPECT_EQ(column(trial, &Placing::half_points), (std::vector{18, 14, 6, 10}));
}

TEST(Standings, ACircleIsSplitByGamesOrShared) {
  Trial trial({.games = 3}, 3);
  rule_all(trial, {{{0, 1}, {2, 1}}, {{1, 2}, {2, 1}}, {{0, 2}, {1, 2}}});
  EXPECT_EQ(column(trial, &Placing::rank), (std::vector{1, 1, 1}));
  trial.make(Rule{trial.between(1, 2), {{{3, 0}}}});
  EXPECT_EQ(column(trial, &Placing::rank), (std::vector{2, 1, 3}));
  EXPECT_EQ(trial.t.notices.back().kind, Notice::Kind::Corrected);
  EXPECT_EQ(trial.t.notices.back().before->score, (Score{{2, 1}}));
}

TEST(Standings, ASwissCountsByesAndTheOpponentsPoints) {
  // 0 beats 1 while 2 rests; 0 beats 2 while 1 rests.
  Trial trial({.system = System::Swiss, .rounds = 2}, 3);
  trial.play_out(better_seed);
  EXPECT_EQ(column(trial, &Placing::half_points), (std::vector{4, 2, 2}));
  EXPECT_EQ(column(trial, &Placing::opponents_half_points), (std::vector{4, 4, 4}));
}

TEST(Standings, WhoeverIsAbsentLosesEveryGame) {
  Trial trial({.games = 16}, 2);
  trial.make(Rule{0, walkover(trial.t.matches[0], {true, false})});
  EXPECT_EQ(standings(trial.t)[0].games, (Tally{.won = 16}));
  trial.make(Rule{0, walkover(trial.t.matches[0], {true, true})});
  for (const Placing& row : standings(trial.t)) EXPECT_EQ(row.matches, (Tally{.lost = 1}));
}

TEST(Standings, ADuplicateDealIsComparedOnlyOnceEveryTableHasPlayedIt) {
  Trial trial({.system = System::Swiss, .games = 1, .rounds = 1, .duplicate = true}, 6);
  const auto first = [&](MatchId id) { return trial.t.matches[id].first; };
  trial.play_game(0, first(0));
  trial.play_game(1, first(1));
  EXPECT_EQ(trial.t.unsealed_games(trial.t.matches[0]), 0);
  EXPECT_EQ(column(trial, &Placing::half_points), std::vector<int>(6));
  EXPECT_EQ(column(trial, &Placing::versus_field), std::vector<int>(6));

  trial.play_game(2, 1 - first(2));
  EXPECT_EQ(trial.t.unsealed_games(trial.t.matches[0]), 1);
  const std::vector<int> leads = column(trial, &Placing::versus_field);
  const auto lead = [&](MatchId id, Side side) { return leads[trial.t.matches[id].sides[side]]; };
  EXPECT_EQ(lead(0, first(0)), 500);
  EXPECT_EQ(lead(0, 1 - first(0)), -500);
  EXPECT_EQ(lead(2, 1 - first(2)), 1000);
  EXPECT_EQ(trial.order().front(), trial.t.matches[2].sides[1 - first(2)]);
}

TEST(Standings, AMatchThatIsEndedAtItsScoreStaysInTheComparison) {
  Trial trial({.system = System::Swiss, .games = 2, .rounds = 1, .duplicate = true}, 4);
  trial.play_game(0, trial.t.matches[0].first);
  trial.play_game(1, 1 - trial.t.matches[1].first);
  for (const MatchId id : {0, 1}) ASSERT_TRUE(trial.make(Rule{id, {trial.t.matches[id].score()}}));
  EXPECT_EQ(standings(trial.t).front().versus_field, 1000);
}

TEST(Standings, ACorrectionThatIsTakenBackReturnsTheTableToTheComparison) {
  Trial trial({.system = System::Swiss, .games = 1, .rounds = 1, .duplicate = true}, 4);
  trial.play_game(0, trial.t.matches[0].first);
  trial.play_game(1, 1 - trial.t.matches[1].first);
  const std::vector<Placing> before = standings(trial.t);
  EXPECT_EQ(before.front().versus_field, 1000);
  const Score played = trial.t.matches[0].score();
  trial.make(Rule{0, {{{played.wins[1], played.wins[0]}}}});
  EXPECT_EQ(column(trial, &Placing::versus_field), std::vector<int>(4));
  trial.make(Rule{0, {played}});
  EXPECT_TRUE(standings(trial.t) == before);
}

}  // namespace
}  // namespace sosu::tournament
