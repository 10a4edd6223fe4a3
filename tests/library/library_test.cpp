// Uses the public header alone. Released programs are written like this, so these tests may only grow.
#include <gtest/gtest.h>

#include <sosu/sosu.hpp>
#include <stdexcept>

namespace {

TEST(Library, JudgesInContext) {
  const sosu::Verdict legal = sosu::judge("kq = 2^5 * 41", {.field = "QK"});
  EXPECT_EQ(legal.ruling, sosu::Ruling::Legal);
  EXPECT_EQ(legal.kind + " " + legal.play + " " + legal.value, "composite KQ=2^5*4A 1312");
  EXPECT_EQ(sosu::judge("9A").ruling, sosu::Ruling::Foul);
  EXPECT_EQ(sosu::judge("57", {.rules = "cut=off"}).reason, "not_prime");
  EXPECT_EQ(sosu::judge("6A", {.field = "59", .reversed = true}).reason, "too_large");
  EXPECT_EQ(sosu::judge("KKJ", {}, "KJ").reason, "not_in_hand");
}

TEST(Library, FindsPrimes) {
  EXPECT_TRUE(sosu::is_prime("170141183460469231731687303715884105727"));
  EXPECT_FALSE(sosu::is_prime("3215031751"));
  EXPECT_EQ(sosu::find_prime("92222444466668888").value, "88886666444242229");
  EXPECT_EQ(sosu::find_prime("92222444466668888", {.smallest = true}).value, "22224444686888669");
  EXPECT_EQ(sosu::find_prime("379K", {.smallest = true}, {.field = "K7"}).play, "K9");
  EXPECT_EQ(sosu::find_prime("379K", {.cards = 3}, {.field = "K7"}).status, sosu::Status::None);
  EXPECT_EQ(sosu::find_prime("A23456789TJ").status, sosu::Status::None);
  EXPECT_EQ(sosu::find_prime("23456789TQK", {.work = 1}).status, sosu::Status::Unknown);
}

TEST(Library, ThrowsOnTextThatItCannotRead) {
  EXPECT_THROW((void)sosu::judge("K7Z"), std::invalid_argument);
  EXPECT_THROW((void)sosu::judge("K7", {.rules = "casual"}), std::invalid_argument);
  EXPECT_THROW((void)sosu::judge("K7", {.field = "KX"}), std::invalid_argument);
  EXPECT_THROW((void)sosu::is_prime("-7"), std::invalid_argument);
  EXPECT_THROW((void)sosu::find_prime("22222"), std::invalid_argument);
  EXPECT_THROW(sosu::Game(7, 1), std::invalid_argument);
  EXPECT_THROW((void)sosu::Game(2, 1).bot_move("nobody"), std::invalid_argument);
  EXPECT_THROW((void)sosu::Game(2, 1).view(2), std::out_of_range);
}

TEST(Library, PlaysAGameAndCopiesAreIndependent) {
  const sosu::Game start(3, 2014, "beginner");
  sosu::Game game = start;
  EXPECT_EQ(game.apply({sosu::Move::Kind::Play, "KKKKKKKK"}).reason, "not_in_hand");
  EXPECT_EQ(game.apply({sosu::Move::Kind::Draw}).ruling, sosu::Ruling::Legal);
  EXPECT_EQ(game.apply({sosu::Move::Kind::Draw}).reason, "already_drew");
  while (!game.over()) ASSERT_NE(game.apply(game.bot_move("normal")).ruling, sosu::Ruling::Rejected);

  EXPECT_EQ(game.view(game.ranking().at(0)).hand, "");
  EXPECT_NE(game.record({"east", "south", "west"}).find("south:("), std::string::npos);
  EXPECT_EQ(start.view(0).hand_sizes, (std::vector<int>{7, 7, 7}));
  EXPECT_TRUE(start.ranking().empty());
}

}  // namespace
