#include "notation/play_text.hpp"
#include "study/review/records.hpp"
#include "study/stats/player_stats.hpp"

namespace sosu::test {
namespace {

PlayerStats first_player_of(const std::vector<std::string>& games) {
  PlayerStats stats;
  std::int64_t number = 0;
  for (const std::string& lines : games) {
    RecordedGame record = replayed(lines).record();
    record.number = ++number;
    stats.add(ReplayedGame(std::move(record)), 0);
  }
  return stats;
}

std::string habits_in(const std::vector<std::string>& games) {
  std::string text;
  for (const Habit& habit : first_player_of(games).habits.recurring())
    text.append(code(habit.kind)).append(":").append(std::to_string(habit.times)).append(" ");
  return text;
}

TEST(PlayerStats, CountsOpeningsGuessesAndSizes) {
  PlayerStats stats = first_player_of({"A:(38K8Q4A9KJ4)\nB:(5)\nA:D(2)A2344889JQKK#\n",
                                       "A:(9A57)\nB:(3)\nA:57\nA:9A,P(46)\nB:3#\n",
                                       "A:(468)\nB:(3)\nA:468,P(222)\nB:%\nA:%\n"});
  EXPECT_EQ(stats.results.wins, 1);
  EXPECT_EQ(stats.unfinished, 1);
  EXPECT_EQ(stats.openings[0][Opening::AllOut].wins, 1);
  EXPECT_EQ(stats.openings[0][Opening::Cut].games, 1);
  EXPECT_EQ(stats.openings[0][Opening::Foul].games, 1);
  EXPECT_EQ((std::array{stats.turns, stats.draws, stats.passes, stats.fouls, stats.failed_guesses,
                        stats.all_outs.stood}),
            (std::array{5, 1, 1, 2, 1, 1}));
  EXPECT_EQ(stats.by_size[2].stood, 1);
  EXPECT_EQ(stats.by_size[2].fouls, 1);
}

TEST(PlayerStats, FindsOnlyTheMistakesThatRecur) {
  const std::string ninety_one = "A:(9A)\nB:(3)\nA:9A,P(46)\n";
  EXPECT_EQ(habits_in({ninety_one}), "");
  EXPECT_EQ(habits_in({ninety_one, ninety_one}), "same_foul:2 multiple_of_7_11_13:2 wrong_order:2 ");
  EXPECT_EQ(habits_in({"A:(87)\nB:(3)\nA:87,P(46)\n", "A:(69)\nB:(3)\nA:69,P(48)\n"}), "multiple_of_3:2 ");
  const std::string near_miss = "A:(2438)\nB:(K)\nA:34=2*8,P(5566)\n";
  EXPECT_EQ(habits_in({near_miss, near_miss}), "wrong_factors:2 ");
  const std::string on_purpose = "A:(24389)\nB:(K)\nA:984=2*3,P(55667)\n";
  EXPECT_EQ(habits_in({on_purpose, on_purpose}), "");
  // Only the last game shows that they know 863.
  const std::string missed = "A:(863)\nB:(K)\nA:3\nB:K#\n";
  EXPECT_EQ(habits_in({missed, missed}), "");
  EXPECT_EQ(habits_in({missed, missed, "A:(863)\nB:(K)\nA:863#\n"}), "missed_finish:2 ");
}

TEST(PlayedNumbers, LeaveOutWhatOnlyOneGameShows) {
  const PlayedNumbers numbers =
      first_player_of({"A:(QK2)\nB:(3)\nA:QK\n", "A:(QXKQ254A)\nB:(3)\nA:QX|X=K\nB:%\nA:KQ=2^5*4A#\n"})
          .numbers;
  EXPECT_EQ(to_string(numbers.favourites().at(0).play), "QK");
  EXPECT_EQ(numbers.list(), read_prime_list("QK KQ=2^5*4A").list);
  EXPECT_EQ(numbers.list(2), read_prime_list("QK").list);
  EXPECT_FALSE(numbers.names_a_seat());
  EXPECT_TRUE(first_player_of(std::vector<std::string>(10, "A:(2)\nB:(3)\nA:2#\n")).numbers.names_a_seat());
}

}  // namespace
}  // namespace sosu::test
