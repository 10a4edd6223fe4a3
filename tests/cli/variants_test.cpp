// The composite-only game and the hand limit, in each command that meets them.
#include <gtest/gtest.h>

#include "cli/run_sosu.hpp"

namespace sosu::test {
namespace {

/// Under the usual rules the second play is a prime, and so needs no penalty.
const std::string kCompositeGame = "A:(A2245579QKK)\nB:(3368TTJJQKX)\nA:KQ=2^5*4A\nB:%\nA:7,P(4)\n";

void expect_says(const std::string& output, const std::string& part) {
  EXPECT_NE(output.find(part), std::string::npos) << part << "\nin:\n" << output;
}

TEST(Variants, RulesApplyToGamesWithNoRulesComment) {
  EXPECT_EQ(run_sosu({"record", "check", "-", "--json"}, kCompositeGame).json().at(0)["reason"],
            "needless_penalty");
  const auto games = run_sosu({"record", "check", "-", "--json", "--rules", "composite"},
                              kCompositeGame + "\n# rules: online\n" + kCompositeGame)
                         .json();
  EXPECT_EQ(games.at(0)["valid"], true);
  EXPECT_EQ(games.at(1)["valid"], false);

  EXPECT_EQ(run_sosu({"record", "format", "-", "--rules", "composite"}, kCompositeGame).out,
            "# rules: composite\n" + kCompositeGame);

  std::vector<std::string> review{"review", "-", "--level", "weak", "--work", "20"};
  EXPECT_EQ(run_sosu(review, kCompositeGame).status, 1);
  review.insert(review.end(), {"--rules", "composite"});
  const Outcome reviewed = run_sosu(review, kCompositeGame);
  EXPECT_EQ(reviewed.status, 0);
  expect_says(reviewed.out, "without factors");
}

TEST(Variants, TheJudgeSaysNothingOfPrimalityUnlessThePlayIsTheLast) {
  for (const std::string play : {"97", "9A"}) {
    const Outcome outcome = run_sosu({"judge", play, "--rules", "composite"});
    EXPECT_EQ(
        outcome.out,
        play +
            "  foul: a play without factors is allowed only as the last 1 to 3 cards (penalty: 2 cards)\n");
    expect_says(outcome.err, "--hand");
  }
  EXPECT_EQ(run_sosu({"judge", "97", "--rules", "composite", "--hand", "79"}).status, 0);
  expect_says(run_sosu({"judge", "97", "--rules", "composite", "--lang", "ja"}).out,
              "素因数なしで出せるのは");
}

TEST(Variants, FindAndNumberOfferOnlyPrimesThatMayBePlayed) {
  EXPECT_EQ(run_sosu({"find", "KKJ", "--rules", "composite"}).status, 0);
  const Outcome part = run_sosu({"find", "KKJ2", "--cards", "3", "--rules", "composite"});
  EXPECT_EQ(part.status, 1);
  expect_says(part.out, "--composite");
  expect_says(run_sosu({"number", "KJQJ", "--rules", "composite"}).out,
              "not playable: a play without factors");
}

TEST(Variants, PlayExplainsThemInBothLanguages) {
  std::vector<std::string> play{"play", "--bot", "weak", "--seed", "2", "--rules", "composite,hand-limit=12"};
  const std::string english = run_sosu(play, "d\n").out;
  for (const char* part : {"Composites only", "(11 cards, out at 12)", "You: reached the hand limit"})
    expect_says(english, part);
  play.emplace_back("--lang=ja");
  const std::string japanese = run_sosu(play, "d\n").out;
  for (const char* part :
       {"composite（合成数大富豪）,hand-limit=12", "手札が12枚になると脱落", "あなた: 手札が上限"})
    expect_says(japanese, part);
  expect_says(run_sosu({"play", "--rules", "hand-limit=11"}).err, "more than the 11 cards dealt");
}

}  // namespace
}  // namespace sosu::test
