#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cli/run_sosu.hpp"

namespace sosu::test {
namespace {

const std::string kSlipOf91 = "# setup: hands\nAnn:(9A)\nBen:(3)\nAnn:9A,P(46)\nBen:3#\n";

TEST(ReviewCommand, SaysWhatWasMissedInAPlayersWords) {
  const Outcome english = run_sosu({"review", "-", "--work", "200"}, kSlipOf91);
  EXPECT_EQ(english.status, 0);
  EXPECT_THAT(english.out, testing::HasSubstr("91 = 7 × 13, but the same cards make the prime 19"));
  EXPECT_THAT(english.out, testing::HasSubstr("Ann: blunder 1"));
  const Outcome japanese = run_sosu({"review", "-", "--work", "200", "--lang", "ja"}, kSlipOf91);
  EXPECT_THAT(japanese.out, testing::HasSubstr("91 = 7 × 13 ですが、同じカードで素数 19"));
}

TEST(ReviewCommand, GoesOnPastAWrongGameAndIsTheSameOnAnyThreads) {
  const std::string games =
      "A:(23)\nB:(5)\nA:2\n\n# setup: hands\nA:(A2469)\nB:(38TQ)\nC:(KJ4)\nA:2\nB:3\nC:J\n";
  const Outcome one = run_sosu({"review", "-", "--json", "--work", "100", "--threads", "1"}, games);
  EXPECT_EQ(one.status, 1);
  EXPECT_EQ(run_sosu({"review", "-", "--json", "--work", "100", "--threads", "3"}, games).out, one.out);
  const auto objects = one.json();
  ASSERT_EQ(objects.size(), 2U);
  EXPECT_EQ(objects[0]["reason"], "hand_size");
  EXPECT_EQ(objects[1]["game"], 2);
  ASSERT_EQ(objects[1]["turns"].size(), 3U);
  for (const auto& turn : objects[1]["turns"]) {
    EXPECT_EQ(turn["first_player_wins"], turn["chances"][0]);
    EXPECT_EQ(turn["chances"].size(), 3U);
    EXPECT_TRUE(turn["grade"].is_string());
  }
}

TEST(ReviewCommand, JudgesOneGameByAList) {
  const ScratchFolder folder;
  const std::string games = kSlipOf91 + "\n# setup: hands\nA:(68489)\nB:(K)\nA:%\n";
  const auto objects = run_sosu({"review", "-", "--game", "2", "--json", "--work", "50", "--repertoire",
                                 folder.write("mine.txt", "68489\n")},
                                games)
                           .json();
  ASSERT_EQ(objects.size(), 1U);
  EXPECT_EQ(objects[0]["turns"][0]["remarks"],
            nlohmann::json::parse(R"([{"kind": "missed_finish", "line": ["68489"]}])"));
}

TEST(ReviewCommand, NamesWhatIsWrongWithItsArguments) {
  const Outcome level = run_sosu({"review", "-", "--level", "expert"}, kSlipOf91);
  EXPECT_EQ(level.status, 2);
  EXPECT_THAT(level.err, testing::HasSubstr("weak, normal, strong"));
  const Outcome game = run_sosu({"review", "-", "--game", "2"}, kSlipOf91);
  EXPECT_EQ(game.status, 2);
  EXPECT_THAT(game.err, testing::HasSubstr("is number 1"));
  EXPECT_EQ(run_sosu({"review", "-"}, "").status, 1);
}

}  // namespace
}  // namespace sosu::test
