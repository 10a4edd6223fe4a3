#include <gtest/gtest.h>

#include "cli/run_sosu.hpp"

namespace sosu::test {
namespace {

Outcome find_json(std::vector<std::string> arguments, const std::string& input = {}) {
  arguments.insert(arguments.begin(), "find");
  arguments.emplace_back("--json");
  return run_sosu(arguments, input);
}

TEST(Find, GivesTheLargestOrTheSmallest) {
  const Outcome largest = find_json({"deck", "--cards", "2", "--rules", "jokers=0"});
  EXPECT_EQ(largest.status, 0);
  EXPECT_EQ(largest.out, "{\"status\":\"found\",\"play\":\"QK\",\"value\":\"1213\"}\n");
  EXPECT_EQ(find_json({"92222444466668888", "--smallest"}).json().at(0)["value"], "22224444686888669");
  EXPECT_EQ(find_json({"ＤＥＣＫ", "--cards", "7"}).json().at(0)["value"], "13131313131113");
}

TEST(Find, TakesItsSizeAndItsBoundFromTheField) {
  EXPECT_EQ(run_sosu({"find", "39TJQK", "--field", "8J", "--all"}).out, "QK  1213\nTK  1013\n9J  911\n");
  EXPECT_EQ(run_sosu({"find", "39TJQK", "--field", "J3", "--reversed", "--all"}).out, "T9  109\nT3  103\n");
  EXPECT_EQ(run_sosu({"find", "39TJQK", "--field", "8J", "--cards", "3"}).status, 2);
}

TEST(Find, ExitsByItsStatus) {
  const Outcome none = find_json({"KKKKQQQQJJJT"});
  EXPECT_EQ(none.status, 1);
  EXPECT_EQ(none.out, "{\"status\":\"none\"}\n");
  EXPECT_NE(run_sosu({"find", "A23456789TJ"}).out.find("add up to 66"), std::string::npos);
  const Outcome unknown = find_json({"deck", "--count", "--work", "1000"});
  EXPECT_EQ(unknown.status, 3);
  EXPECT_EQ(unknown.out, "{\"status\":\"unknown\"}\n");
  EXPECT_EQ(find_json({"QK", "--rules", "max-cards=1"}).status, 1);
  EXPECT_EQ(find_json({"QK", "--cards", "3"}).status, 1);
}

TEST(Find, GivesOneResultForAnyNumberOfThreads) {
  const Outcome wide = find_json({"A23479TK", "--all", "--threads", "3"});
  EXPECT_GT(wide.json().size(), 2000U);
  EXPECT_EQ(find_json({"A23479TK", "--all", "--threads", "1"}).out, wide.out);
  EXPECT_EQ(find_json({"A23479TK", "--count", "--threads", "3"}).json().at(0)["count"], wide.json().size());
  for (const char* work : {"20000", "40000", "80000"}) {
    EXPECT_EQ(find_json({"A23479TK", "--count", "--work", work, "--threads", "1"}).out,
              find_json({"A23479TK", "--count", "--work", work, "--threads", "3"}).out);
  }
}

TEST(Find, MentionsSpecialPlaysOnlyAsNotes) {
  const Outcome cut = run_sosu({"find", "57"});
  EXPECT_EQ(cut.status, 1);
  EXPECT_NE(cut.out.find("note: 57"), std::string::npos);
  EXPECT_NE(run_sosu({"find", "4X", "--cards", "1", "--lang", "ja"}).out.find("ジョーカー"),
            std::string::npos);
  EXPECT_NE(run_sosu({"find", "A279", "--count"}).err.find("1729"), std::string::npos);
  EXPECT_EQ(find_json({"X"}).out, "{\"status\":\"none\"}\n");
  EXPECT_EQ(run_sosu({"find", "57", "--rules", "cut=off"}).out.find("note"), std::string::npos);
}

TEST(Find, LooksForComposites) {
  EXPECT_EQ(run_sosu({"find", "A245QK", "--composite"}).out, "KQ=2^5*4A  1312 = 2^5 × 41\n");
  EXPECT_EQ(find_json({"2348", "--composite", "--cards", "1", "--count"}).json().at(0)["count"], 1);
  EXPECT_EQ(find_json({"A245QK", "--composite", "--rules", "composites=off"}).status, 1);
}

constexpr const char* kLargeHand = "A23456789TJQKA23456789TJQK";

TEST(Find, StopsAtTheFirstCompositeOrGoesOnToBetterOnes) {
  const nlohmann::json first = find_json({kLargeHand, "--composite", "--first"}).json().at(0);
  EXPECT_EQ(first["complete"], false);
  EXPECT_EQ(run_sosu({"judge", first["play"], "--json"}).json().at(0)["value"], first["value"]);

  const Outcome best = find_json({kLargeHand, "--composite", "--work", "300000", "--threads", "1"});
  EXPECT_EQ(best.status, 0);
  EXPECT_EQ(best.err, "");
  ASSERT_EQ(best.json().size(), 1U);
  EXPECT_NE(best.json()[0]["value"], first["value"]);
  EXPECT_EQ(find_json({kLargeHand, "--composite", "--work", "300000", "--threads", "3"}).out, best.out);

  // A pipe gets the one result, and whoever watches gets the way there.
  const Outcome text = run_sosu({"find", kLargeHand, "--composite", "--work", "300000"});
  EXPECT_TRUE(text.out.starts_with(best.json()[0]["play"].get<std::string>() + "  ")) << text.out;
  EXPECT_EQ(text.out.find('\n'), text.out.size() - 1);
  EXPECT_TRUE(text.err.starts_with("sosu: best so far: ")) << text.err;
  EXPECT_NE(text.err.find("\nsosu: best so far: " + best.json()[0]["play"].get<std::string>()),
            std::string::npos);

  EXPECT_EQ(find_json({kLargeHand, "--composite", "--first", "--all"}).status, 2);
  EXPECT_EQ(find_json({kLargeHand, "--composite", "--work", "1"}).status, 3);
  EXPECT_EQ(find_json({kLargeHand, "--composite", "--rules", "composites=off"}).status, 1);
}

TEST(Find, GoesOnAfterABadHandInABatch) {
  const Outcome batch = find_json({"-"}, "QK\nKKKKK\n\n2Z\n22\n");
  EXPECT_EQ(batch.status, 2);
  EXPECT_EQ(batch.json().size(), 4U);
  EXPECT_NE(batch.err.find("line 2"), std::string::npos);
  EXPECT_NE(batch.err.find("line 4"), std::string::npos);
}

}  // namespace
}  // namespace sosu::test
