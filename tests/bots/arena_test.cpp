// The arena's fairness, its handling of forfeits, and the honesty of its statistics.
#include <gtest/gtest.h>

#include <set>

#include "bots/arena/arena_game.hpp"
#include "bots/arena/standings.hpp"
#include "notation/record/reader.hpp"

namespace sosu {
namespace {

class FixedContestant final : public Contestant {
 public:
  explicit FixedContestant(Result<Action, Forfeit> choice) : choice_(std::move(choice)) {}

  Result<Action, Forfeit> choose(const SeatView& view, std::span<const Event> history,
                                 std::uint32_t) override {
    for (const Event& event : history) EXPECT_TRUE(seen_by(view.seat, event) == event);
    return choice_;
  }
  void game_over(const SeatView&, std::span<const Event>) override { ++games; }

  int games = 0;

 private:
  Result<Action, Forfeit> choice_;
};

TEST(Arena, EveryEntrantPlaysEachDealFromEverySeat) {
  FixedContestant passer(Action{Pass{}});
  for (int players = kMinPlayers; players <= kMaxPlayers; ++players) {
    const std::vector<Contestant*> entrants(players, &passer);
    std::set<std::pair<int, Seat>> placings;
    const Position first_deal = play_arena_game({}, entrants, 7, players).start;
    for (int index = players; index < 2 * players; ++index) {
      const ArenaGame game = play_arena_game({}, entrants, 7, index);
      EXPECT_TRUE(game.start == first_deal);
      for (Seat seat = 0; seat < players; ++seat) placings.emplace(game.seating[seat], seat);
    }
    EXPECT_EQ(static_cast<int>(placings.size()), players * players);
    EXPECT_FALSE(play_arena_game({}, entrants, 7, 0).start == first_deal);
    EXPECT_FALSE(play_arena_game({}, entrants, 8, players).start == first_deal);
  }
}

TEST(Arena, AForfeitLosesThatSeatAndTheGameGoesOn) {
  // The second draw of a turn is rejected.
  FixedContestant drawer(Action{Draw{}});
  FixedContestant crasher(Forfeit{Forfeit::Kind::Crashed, "exit status 1"});
  FixedContestant passer(Action{Pass{}});
  const std::vector<Contestant*> entrants{&drawer, &crasher, &passer};
  const std::vector<std::string> names{"drawer", "exec:crash", "passer"};
  for (int index = 0; index < 6; ++index) {
    const ArenaGame game = play_arena_game({}, entrants, 1, index);
    EXPECT_EQ(game.winner, 2);
    ASSERT_EQ(game.forfeits.size(), 2U);
    for (const auto& [entrant, forfeit] : game.forfeits) {
      EXPECT_EQ(forfeit.detail, entrant == 0 ? "already_drew" : "exit status 1");
    }
    const RecordedGame read = read_records(arena_record(game, {}, names)).at(0);
    ASSERT_TRUE(read.winner);
    EXPECT_EQ(read.names[*read.winner], "passer");
  }
  EXPECT_EQ(crasher.games, 6);
}

/// One deal between two: luck decides `lucky_percent` of deals for a seat, and skill the rest.
void add_deal(Standings& standings, Random& random, int lucky_percent, int skill_percent) {
  const bool lucky = random.below(100) < lucky_percent;
  for (int game = 0; game < 2; ++game)
    standings.add_game(lucky ? game : random.below(100) < skill_percent ? 0 : 1);
}

TEST(Standings, ASweepGetsWilsonsInterval) {
  Standings standings(2);
  for (int game = 0; game < 10; ++game) standings.add_game(0);
  EXPECT_NEAR(standings.interval(0).low, 0.7225, 1e-4);
  EXPECT_EQ(standings.interval(0).high, 1);
  EXPECT_NEAR(standings.interval(1).high, 0.2775, 1e-4);
}

TEST(Standings, TheIntervalCoversTheTrueShareNineteenTimesInTwenty) {
  Random random(1);
  for (const int lucky_percent : {0, 60}) {
    const double truth = 0.5 + 0.2 * (100 - lucky_percent) / 100;
    int covered = 0;
    for (int match = 0; match < 2000; ++match) {
      Standings standings(2);
      for (int deal = 0; deal < 100; ++deal) add_deal(standings, random, lucky_percent, 70);
      const auto [low, high] = standings.interval(0);
      covered += low <= truth && truth <= high ? 1 : 0;
    }
    EXPECT_NEAR(covered / 2000.0, 0.95, 0.02) << lucky_percent;
  }
}

TEST(Standings, TheSequentialTestErrsAboutOnceInTwenty) {
  Random random(2);
  // With half of the deals decided by luck, these make shares of 50% and 55%.
  for (const int skill_percent : {50, 60}) {
    int errors = 0;
    for (int match = 0; match < 600; ++match) {
      Standings standings(2);
      do {
        add_deal(standings, random, 50, skill_percent);
      } while (standings.test_gain(0.05).result == TestResult::Undecided);
      errors += (standings.test_gain(0.05).result == TestResult::Gain) == (skill_percent == 50) ? 1 : 0;
    }
    EXPECT_NEAR(errors / 600.0, 0.05, 0.03) << skill_percent;
  }
}

}  // namespace
}  // namespace sosu
