#include <gtest/gtest.h>

#include "cli/run_sosu.hpp"
#include "notation/record/reader.hpp"

namespace sosu::test {
namespace {

void expect_in_order(const std::string& output, const std::vector<std::string>& parts) {
  std::size_t at = 0;
  for (const std::string& part : parts) {
    at = output.find(part, at);
    ASSERT_NE(at, std::string::npos) << part << "\nin:\n" << output;
  }
}

std::string many_passes() {
  std::string lines;
  for (int i = 0; i < 300; ++i) lines += "p\n";
  return lines;
}

TEST(PlayCommand, EndsCleanlyWhenTheInputDoes) {
  const Outcome outcome = run_sosu({"play", "--seed", "1"}, "?\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
  expect_in_order(outcome.out, {"Hand ", "28=2^2*7", "Hand "});
}

TEST(PlayCommand, PlaysToTheRankingAndKeepsARecordThatReadsBack) {
  const ScratchFolder folder;
  const std::vector<std::string> arguments{
      "play",   "--bot", "normal", "--bot", "weak",      "--rules",           "beginner",
      "--seed", "3",     "--lang", "ja",    "--records", folder.path("games")};
  const Outcome outcome = run_sosu(arguments, many_passes());
  expect_in_order(outcome.out, {"CPU1 ふつう", "3位  あなた", "もう一度"});
  EXPECT_EQ(run_sosu(arguments, many_passes()).out, outcome.out);

  const auto games = read_records(folder.read("games"));
  ASSERT_EQ(games.size(), 2U);
  ASSERT_TRUE(games[1].valid());
  EXPECT_EQ(games[1].names[games[1].end.value().ranking.back()], "あなた");
}

TEST(PlayCommand, SeatsAnOutsideBotThatLeavesIfItFails) {
  const std::string outside = "exec:'" SOSU_PROGRAM "' bot normal";
  expect_in_order(run_sosu({"play", "--bot", outside, "--seed", "1"}, many_passes()).out,
                  {"Game over", "1st  CPU exec"});
  const Outcome failed = run_sosu({"play", "--bot", "exec:exit 3", "--seed", "1"}, many_passes());
  expect_in_order(failed.out, {"Game over", "1st  You"});
  EXPECT_NE(failed.err.find('3'), std::string::npos);
}

TEST(PlayCommand, RefusesABadTableBeforeDealing) {
  EXPECT_NE(run_sosu({"play", "--bot", "weak", "--bot", "weak", "--rules", "hand=18"})
                .err.find("hand=18 for 3 players"),
            std::string::npos);
  EXPECT_EQ(run_sosu({"play", "--bot", "genius"}).status, 2);
  EXPECT_EQ(run_sosu({"play", "--records", "/no/such/folder/games"}).out, "");
}

}  // namespace
}  // namespace sosu::test
