#include "study/review/forecast.hpp"

#include <algorithm>
#include <numeric>

#include "study/review/records.hpp"

namespace sosu::test {
namespace {

/// The seat whose last play began a sure win.
std::optional<Seat> sure_winner(const ReplayedGame& game, int turn) {
  const auto win = proved_win(game, turn);
  return win && win->least == kSureWinChance ? std::optional(win->seat) : std::nullopt;
}

TEST(Forecast, NeverSeesTheDrawsToCome) {
  const std::string start = "A:(A2468TQ)\nB:(3469TJQ)\nA:D(4)2\n";
  const ReplayedGame lucky = replayed(start + "B:D(X)4,P(X)\nA:D(K)K\n");
  const ReplayedGame unlucky = replayed(start + "B:D(8)%\nA:D(6)%\n");
  for (const int turn : {0, 1}) EXPECT_EQ(forecast(lucky, turn), forecast(unlucky, turn));
  EXPECT_NE(forecast(lucky, 2), forecast(unlucky, 2));

  const Game& game = lucky.at({1});
  Position upturned = game.position();
  std::reverse(upturned.stock.begin(), upturned.stock.end());
  ASSERT_NE(upturned, game.position());
  EXPECT_EQ(forecast(Game(game.rules(), upturned, Random(7)), {}), forecast(game, {}));
}

TEST(Forecast, UsesBothHands) {
  const float against_strong = forecast(replayed("A:(24689TQ)\nB:(57KKXXJ)\n"), 0)[0];
  const float against_weak = forecast(replayed("A:(24689TQ)\nB:(2246688)\n"), 0)[0];
  EXPECT_LT(against_strong + 0.3, against_weak);
}

TEST(Forecast, IsNearlySureOfAPlainFinish) {
  EXPECT_GT(forecast(replayed("A:(83)\nB:(A2468TQ)\n"), 0)[0], 0.9);
}

TEST(Forecast, CountsASureWinAsWonUntilItsPlayerMovesAgain) {
  // B cannot lay three cards, and 3461 is a short prime.
  const ReplayedGame game = replayed("A:(KKJ57346A)\nB:(X)\nA:KKJ\nB:%\nA:57\nA:3\n");
  for (const int turn : {1, 2, 3}) {
    EXPECT_EQ(sure_winner(game, turn), 0) << turn;
    EXPECT_GE(forecast(game, turn)[0], kSureWinChance) << turn;
  }
  EXPECT_EQ(sure_winner(game, 0), std::nullopt);
  EXPECT_LT(forecast(game, 4)[0], 0.5);
}

TEST(Forecast, TakesAShortFinishToBePlannedAndALongOneOnceItHasBeenLaid) {
  EXPECT_EQ(sure_winner(replayed("A:(5768489)\nB:(2)\nA:57\n"), 1), 0);
  EXPECT_EQ(sure_winner(replayed("A:(579876543A)\nB:(KKXXQQJJ)\nA:57\n"), 1), std::nullopt);
  EXPECT_EQ(sure_winner(replayed("A:(9876543A579876543A)\nB:(KKXXQQJJ)\nA:9876543A\nB:%\nA:57\n"), 3), 0);
}

TEST(Forecast, SharesOneWinAmongThoseStillIn) {
  const ReplayedGame game = replayed("A:(246K)\nB:(468)\nC:(3)\nD:(TTQ)\nD:退出\nA:2\nB:%\nC:3#\n");
  const std::vector<float> chances = forecast(game, 1);
  EXPECT_NEAR(std::accumulate(chances.begin(), chances.end(), 0.0), 1, 1e-5);
  EXPECT_EQ(chances[3], 0);
  EXPECT_EQ(forecast(game, game.turns()), (std::vector<float>{0, 0, 1, 0}));
}

TEST(Forecast, MarksOnlyLargeSwings) {
  const std::vector<float> even{0.5F, 0.5F};
  EXPECT_TRUE(is_large_swing(even, std::vector{0.1F, 0.9F}));
  EXPECT_TRUE(is_large_swing(even, std::vector{0.9F, 0.1F}));
  EXPECT_FALSE(is_large_swing(even, std::vector{0.6F, 0.4F}));
}

TEST(PlayingOn, ShufflesOnlyWhatNobodyHasSeen) {
  const ReplayedGame game = replayed("A:(57A7298)\nB:(9A46)\nA:57\nA:A729\nB:D(4)%\n");
  const RecordPoint point{2, true};
  const Game one = game.play_on(point, Random(1));
  EXPECT_NE(one.position().stock, game.play_on(point, Random(2)).position().stock);
  for (const Seat seat : {0, 1}) EXPECT_EQ(one.view(seat), game.at(point).view(seat));
  EXPECT_TRUE(one.field().reversed);
  EXPECT_FALSE(one.view(1).can_draw);
}

}  // namespace
}  // namespace sosu::test
