#include <gtest/gtest.h>

#include <fstream>
#include <map>
#include <sstream>

#include "cli/run_sosu.hpp"

namespace sosu::test {
namespace {

struct JudgeCase {
  std::string play, field, reversed, verdict, kind, value, cards;
};

std::vector<JudgeCase> judge_cases() {
  std::ifstream file(SOSU_TEST_DATA "/judge.tsv");
  std::vector<JudgeCase> cases;
  std::string line;
  std::getline(file, line);
  while (std::getline(file, line)) {
    std::istringstream cells(line);
    JudgeCase& row = cases.emplace_back();
    for (auto* cell :
         {&row.play, &row.field, &row.reversed, &row.verdict, &row.kind, &row.value, &row.cards}) {
      std::getline(cells, *cell, '\t');
    }
  }
  return cases;
}

TEST(JudgeCommand, GivesEveryTabledVerdict) {
  const std::map<std::string, int> statuses{{"legal", 0}, {"foul", 1}, {"rejected", 1}, {"unreadable", 2}};
  const auto cases = judge_cases();
  ASSERT_GT(cases.size(), 100U);
  for (const JudgeCase& row : cases) {
    SCOPED_TRACE(row.play + " on " + row.field);
    std::vector<std::string> arguments{"judge", row.play, "--json"};
    if (!row.field.empty()) arguments.insert(arguments.end(), {"--field", row.field});
    if (row.reversed == "yes") arguments.emplace_back("--reversed");
    const Outcome outcome = run_sosu(arguments);
    const auto answer = outcome.json().at(0);
    EXPECT_EQ(answer["verdict"], row.verdict);
    EXPECT_EQ(outcome.status, statuses.at(row.verdict));
    EXPECT_EQ(answer.value("kind", ""), row.kind);
    EXPECT_EQ(answer.contains("reason"), row.verdict != "legal");
    if (row.cards.empty()) continue;
    EXPECT_EQ(answer.value("value", ""), row.value);
    EXPECT_EQ(answer["cards"], std::stoi(row.cards));
  }
}

TEST(JudgeCommand, ExplainsInEitherLanguage) {
  EXPECT_EQ(run_sosu({"judge", "9A"}).out, "9A  foul: 91 = 7 × 13 (penalty: 2 cards)\n");
  EXPECT_EQ(run_sosu({"judge", "9A", "--lang", "ja"}).out, "9A  反則: 91 = 7 × 13（ペナルティ2枚）\n");
  EXPECT_EQ(run_sosu({"judge", "k7"}, "", {"LANG=ja_JP.UTF-8"}).out, "K7  出せます: 137 は素数です\n");
  EXPECT_EQ(run_sosu({"judge", "7", "--field=K7"}).out, "7  rejected: needs 2 cards, greater than 137\n");
  EXPECT_EQ(run_sosu({"judge", "4=K^K^K^K"}).out,
            "4=K^K^K^K  foul: 13^13^13^13 is far more than 4 (penalty: 5 cards)\n");
}

TEST(JudgeCommand, JsonIsTheSameInEveryLanguage) {
  EXPECT_EQ(
      run_sosu({"judge", "A", "--json", "--lang", "ja"}).out,
      R"({"verdict":"foul","play":"A","value":"1","cards":1,"reason":"not_prime","message":"1 is not prime"})"
      "\n");
}

TEST(JudgeCommand, ChecksTheHandOnlyIfGiven) {
  EXPECT_EQ(run_sosu({"judge", "KKJ", "--hand", "KJ2", "--json"}).json().at(0)["reason"], "not_in_hand");
  EXPECT_EQ(run_sosu({"judge", "KKJ", "--hand", "k k j 2"}).status, 0);
  EXPECT_EQ(run_sosu({"judge", "57", "--hand", "57", "--rules", "online,special-finish=foul", "--json"})
                .json()
                .at(0)["reason"],
            "special_finish");
}

TEST(JudgeCommand, OneBadItemDoesNotStopABatch) {
  const Outcome outcome =
      run_sosu({"judge", "-", "--json"}, "\xef\xbb\xbfQK\r\n\r\nZ\r\n" + std::string(100'000, '7') + "\n9A");
  const auto answers = outcome.json();
  ASSERT_EQ(answers.size(), 4U);
  EXPECT_EQ(answers[0]["verdict"], "legal");
  EXPECT_EQ(answers[1]["reason"], "unexpected_character");
  EXPECT_EQ(answers[2]["reason"], "too_long");
  EXPECT_EQ(answers[3]["verdict"], "foul");
  EXPECT_EQ(outcome.status, 2);
}

}  // namespace
}  // namespace sosu::test
