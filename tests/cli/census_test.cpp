#include <gtest/gtest.h>

#include "cli/run_sosu.hpp"

namespace sosu::test {
namespace {

TEST(CensusCommand, CountsUnderAnyDeckAndThreadCount) {
  for (const char* threads : {"1", "3"}) {
    const Outcome outcome = run_sosu({"census", "--digits", "8", "--threads", threads, "--json"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "{\"digits\":8,\"primes\":5096876,\"playable\":5031344}\n");
  }
  EXPECT_EQ(run_sosu({"census", "--digits", "5", "--rules", "official,jokers=0"}).out,
            "5-digit primes: 6,355 of 8,363 can be played (75.98%)\n");
}

TEST(CensusCommand, ShardsAddUp) {
  int primes = 0;
  int playable = 0;
  for (const char* shard : {"1/3", "2/3", "3/3"}) {
    const nlohmann::json part =
        run_sosu({"census", "--digits", "6", "--shard", shard, "--json"}).json().at(0);
    EXPECT_EQ(part["shard"], shard);
    primes += part["primes"].get<int>();
    playable += part["playable"].get<int>();
  }
  EXPECT_EQ(primes, 68'906);
  EXPECT_EQ(playable, 68'703);
}

TEST(CensusCommand, FindsTheLargestPlayablePrime) {
  const nlohmann::json largest = run_sosu({"census", "--largest", "--json"}).json().at(0);
  EXPECT_EQ(largest["value"], "99998888777766665555444433332222131313131313121212121111111011010101111");
  EXPECT_EQ(largest["cards"], 53);
  EXPECT_EQ(run_sosu({"judge", largest["play"], "--json"}).json().at(0)["value"], largest["value"]);
  EXPECT_EQ(
      run_sosu({"census", "--largest", "--rules", "official,max-cards=3", "--json"}).json().at(0)["value"],
      "131311");
  EXPECT_EQ(run_sosu({"census", "--largest", "--work", "1"}).status, 3);
}

Outcome hunt(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"census", "--largest", "--composite"});
  return run_sosu(arguments);
}

TEST(CensusCommand, HuntsEverLargerCompositesAndSaysHowToFindTheBestAgain) {
  const Outcome plays = hunt({"--work", "300000", "--threads", "1"});
  EXPECT_EQ(plays.status, 0);
  EXPECT_EQ(hunt({"--work", "300000", "--threads", "3"}).out, plays.out);
  const Outcome verdicts = run_sosu({"judge", "-", "--json"}, plays.out);
  EXPECT_EQ(verdicts.status, 0);
  EXPECT_GT(verdicts.json().size(), 3U);

  const nlohmann::json best = hunt({"--work", "300000", "--json"}).json().at(0);
  EXPECT_EQ(best["play"], verdicts.json().back()["play"]);
  EXPECT_EQ(best["value"], verdicts.json().back()["value"]);
  EXPECT_LE(best["cards"].get<int>(), 53);
  EXPECT_EQ(best["complete"], false);

  const ScratchFolder folder;
  const std::string again = "\"$sosu\"" + best["again"].get<std::string>().substr(4) + " --json";
  EXPECT_EQ(start_script(folder, again).finish().json().at(0)["play"], best["play"]);
}

TEST(CensusCommand, CallsAHuntCompleteOnlyWithAProof) {
  const nlohmann::json pair = hunt({"--rules", "official,max-cards=2", "--json"}).json().at(0);
  EXPECT_EQ(pair["value"], "1313");
  EXPECT_EQ(pair["complete"], true);
  EXPECT_EQ(hunt({"--rules", "composites=off"}).status, 1);
  const Outcome nothing = hunt({"--digits", "58", "--shard", "2/1000000", "--work", "1", "--json"});
  EXPECT_EQ(nothing.status, 3);
  EXPECT_EQ(nothing.out, "{\"status\":\"unknown\",\"complete\":false}\n");
}

TEST(CensusCommand, RefusesBadUsage) {
  const std::vector<std::vector<std::string>> cases{
      {"census"},
      {"census", "--composite"},
      {"census", "--largest", "--composite", "--digits", "72"},
      {"census", "--largest", "--composite", "--rules", "max-cards=3", "--shard", "1/2"},
      {"census", "--digits", "0"},
      {"census", "--digits", "20"},
      {"census", "--digits", "3", "--largest"},
      {"census", "--largest", "--shard", "1/2"},
      {"census", "--digits", "3", "--shard", "0/2"},
      {"census", "--digits", "3", "--shard", "3/2"},
      {"census", "--digits", "3", "--shard", "1/0"},
      {"census", "--digits", "3", "--shard", "1"},
  };
  for (const auto& arguments : cases) {
    const Outcome outcome = run_sosu(arguments);
    EXPECT_EQ(outcome.status, 2) << arguments.back();
    EXPECT_EQ(outcome.out, "");
    EXPECT_NE(outcome.err.find("--"), std::string::npos);
  }
}

}  // namespace
}  // namespace sosu::test
