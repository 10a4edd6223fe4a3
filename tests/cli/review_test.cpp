#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cli/run_sosu.hpp"

namespace sosu::test {
namespace {

const std::string kSlipOf91 = "# setup: hands\nAnn:(9A)\nBen:(3)\nAnn:9A,P(46)\nBen:3#\n";

TEST(ReviewCommand, SaysWhatWasMissedInAPlayersWords) {
  const Outcome english = run_sosu({"review", "-", "--work", "200"}, kSlipOf91);
  EXPECT_EQ(english.status, 0);
  EXPECT_THAT(english.out, testing::HasSubstr("91 = 7 × 13, but the same cards make the prime A9 (19)"));
  EXPECT_THAT(english.out, testing::HasSubstr("Ann: blunder 1"));
  EXPECT_THAT(english.out, testing::ContainsRegex("Decided at turn 1, by play .*Ann's 9A .* better was A9"));
  const Outcome japanese = run_sosu({"review", "-", "--work", "200", "--lang", "ja"}, kSlipOf91);
  EXPECT_THAT(japanese.out, testing::HasSubstr("91 = 7 × 13 ですが、同じカードで素数 A9 (19)"));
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

TEST(ReviewCommand, GivesEachPlayerTheirOwnListAndTheirOwnOtherGames) {
  const ScratchFolder folder;
  const auto misses = [](const std::string& name, const std::string& other) {
    return "# setup: hands\n" + name + ":(68489)\n" + other + ":(K4)\n" + name + ":%\n\n";
  };
  const std::string games = misses("Ann", "Ben") + misses("Ben", "Ann") + misses("Cy", "Ann") +
                            "# setup: hands\nBen:(68489)\nAnn:(K4)\nBen:68489#\n";
  const auto objects = run_sosu({"review", "-", "--json", "--work", "50", "--repertoire-of",
                                 "Cy=" + folder.write("cy.txt", "68489\n")},
                                games)
                           .json();
  ASSERT_EQ(objects.size(), 4U);
  const auto remarks = [&](int game) { return objects[game]["turns"][0]["remarks"].dump(); };
  EXPECT_THAT(remarks(0), testing::Not(testing::HasSubstr("missed_finish")));
  EXPECT_THAT(remarks(1), testing::HasSubstr("missed_finish"));
  EXPECT_THAT(remarks(2), testing::HasSubstr("missed_finish"));
}

TEST(ReviewCommand, RaisesTheGraphToWhatAListProves) {
  const ScratchFolder folder;
  const std::string game = "# setup: hands\nA:(5799984A3TJ)\nB:(KKXX)\nA:57\nA:99984A3TJ#\n";
  const auto turns =
      run_sosu({"review", "-", "--json", "--repertoire", folder.write("a.txt", "99984A3TJ\n")}, game)
          .json()[0]["turns"];
  EXPECT_EQ(turns[0]["remarks"][0]["kind"], "sure_win");
  EXPECT_GE(turns[1]["first_player_wins"], 0.97);
}

TEST(ReviewCommand, TakesEitherSide) {
  const Outcome ben = run_sosu({"review", "-", "--chances-only", "--side", "Ben"}, kSlipOf91);
  EXPECT_THAT(ben.out, testing::HasSubstr("100% ##########   2. Ben:3#"));
  for (const auto& [option, value] : {std::pair{"--side", "Cy"}, {"--repertoire-of", "Cy"}}) {
    const Outcome wrong = run_sosu({"review", "-", option, value}, kSlipOf91);
    EXPECT_EQ(wrong.status, 2);
    EXPECT_THAT(wrong.err, testing::HasSubstr("\"Cy\""));
  }
}

TEST(RecordStats, CountsEachPlayerAndListsTheirNumbers) {
  const std::string games = kSlipOf91 + "\n" + kSlipOf91 + "\nA:(23)\nB:(5)\nA:2\n\n" +
                            "# setup: hands\nBen:(QK2)\nAnn:(KQ254A)\nBen:QK\nAnn:KQ=2^5*4A#\n";
  const Outcome stats = run_sosu({"record", "stats", "-", "--json"}, games);
  EXPECT_EQ(stats.status, 1);
  EXPECT_THAT(stats.err, testing::HasSubstr("game 3"));
  const auto ann = stats.json().at(0);
  EXPECT_EQ(ann["name"], "Ann");
  for (const auto& [key, count] :
       {std::pair{"games", 3}, {"wins", 1}, {"first_games", 2}, {"first_wins", 0}, {"fouls", 2}})
    EXPECT_EQ(ann[key], count) << key;
  EXPECT_THAT(run_sosu({"record", "stats", "-"}, games).out,
              testing::HasSubstr("2 times, took 9A for a prime"));
  EXPECT_THAT(run_sosu({"record", "stats", "-", "--primes", "Ann"}, games).out,
              testing::HasSubstr("1312=2^5*41"));
  EXPECT_EQ(run_sosu({"record", "stats", "-", "--primes", "Cy"}, games).status, 2);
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
