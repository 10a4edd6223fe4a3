// `sosu plan`, `sosu odds`, and the rallies of `sosu solve`.
#include <gtest/gtest.h>

#include <algorithm>

#include "cli/run_sosu.hpp"

namespace sosu::test {
namespace {

nlohmann::json json_of(std::vector<std::string> arguments) {
  arguments.emplace_back("--json");
  return run_sosu(arguments).json().at(0);
}

void expect_refusal(const std::vector<std::string>& arguments, const std::string& cause) {
  const Outcome outcome = run_sosu(arguments);
  EXPECT_EQ(outcome.status, 2);
  EXPECT_NE(outcome.err.find(cause), std::string::npos) << outcome.err;
}

TEST(Plan, BranchesOnTheReply) {
  const ScratchFolder folder;
  const std::string list = folder.write("mine.txt", "886A\nKJQJ\n443\n443KJQJ\n");
  nlohmann::json choices =
      json_of({"plan", "A344688JJQK", "--repertoire", list, "--work", "1500"})["choices"];
  std::map<std::string, std::string> plans;
  double total = 0;
  for (nlohmann::json& choice : choices) {
    if (choice["play"] != "886A") continue;
    for (nlohmann::json& branch : choice["branches"]) {
      plans[branch["reply"].get<std::string>()] = branch["plan"].dump();
      total += branch["chance"].get<double>();
    }
  }
  EXPECT_EQ(plans["answered"], R"(["KJQJ","443"])") << choices;
  EXPECT_EQ(plans["fouled"], R"(["443KJQJ"])") << choices;
  EXPECT_NEAR(total, 1, 0.01);
  EXPECT_EQ(std::count_if(choices.begin(), choices.end(),
                          [](const auto& choice) { return choice["type"] == "draw"; }),
            1);
  EXPECT_TRUE(std::is_sorted(choices.begin(), choices.end(),
                             [](const auto& a, const auto& b) { return a["chance"] > b["chance"]; }));
}

TEST(Plan, PutsAProvedWinFirst) {
  const nlohmann::json best = json_of({"plan", "357", "--work", "100"})["choices"][0];
  EXPECT_EQ(best["plan"].dump(), R"(["57","3"])");
  EXPECT_EQ(best["sure"], true);
  EXPECT_EQ(best["chance"], 1);
}

TEST(Plan, TakesOneCardToFiftyThree) {
  EXPECT_EQ(json_of({"plan", "4", "--work", "200"})["choices"][0]["type"], "draw");
  const std::string all_but_one = "AAA22223333444455556666777788889999TTTTJJJJQQQQKKKKXX";
  EXPECT_FALSE(json_of({"plan", all_but_one, "--level", "normal", "--work", "20"})["choices"].empty());
  expect_refusal({"plan", "deck"}, "too few cards");
  expect_refusal({"plan", "A" + all_but_one, "--rules", "decks=2"}, "at most 53");
  expect_refusal({"plan", "357", "--level", "best"}, "--level");
}

TEST(OddsCommand, GivesTheChanceNowAndLater) {
  const Outcome outcome = run_sosu({"odds", "KQK", "--answers", "primes"});
  EXPECT_EQ(outcome.status, 0);
  for (const char* text : {"131213 (3 cards)", "11 cards: beaten 12.84%", "24 cards: beaten 62.14%", "KKJ"})
    EXPECT_NE(outcome.out.find(text), std::string::npos) << outcome.out;
}

TEST(OddsCommand, CountsTheCardsThatCannotBeTheirs) {
  const auto beaten = [](std::vector<std::string> options) {
    options.insert(options.begin(), {"odds", "KQK"});
    return json_of(options)["beaten"].get<double>();
  };
  EXPECT_GT(beaten({}), beaten({"--answers", "primes"}));
  EXPECT_EQ(beaten({"--hand", "KX", "--seen", "X"}), 0);
  EXPECT_EQ(beaten({"--opponent", "KKJ?"}), 1);
  const ScratchFolder folder;
  EXPECT_EQ(beaten({"--repertoire", folder.write("theirs.txt", "QK\n")}), 0);
  expect_refusal({"odds", "KK"}, "13 × 101");
  expect_refusal({"odds", "KQK", "--hand", "KKK"}, "4 of the card K");
}

TEST(Solve, FindsARallyWhenAsked) {
  std::vector<std::string> arguments{"solve",      "367JQK", "--field", "47",
                                     "--opponent", "29",     "--rules", "beginner"};
  EXPECT_EQ(json_of(arguments)["status"], "none");
  arguments.emplace_back("--rallies");
  EXPECT_EQ(json_of(arguments)["status"], "sure");
  EXPECT_NE(run_sosu(arguments).out.find("the next play beats any answer"), std::string::npos);
}

}  // namespace
}  // namespace sosu::test
