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

TEST(CensusCommand, RefusesBadUsage) {
  const std::vector<std::vector<std::string>> cases{
      {"census"},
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
