#include <gtest/gtest.h>

#include "cli/run_sosu.hpp"

namespace sosu::test {
namespace {

/// The line, or else the status.
std::string solution(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), "solve");
  arguments.emplace_back("--json");
  const nlohmann::json result = run_sosu(arguments).json().at(0);
  return result.contains("line") ? result["line"].dump() : result["status"].get<std::string>();
}

TEST(Solve, ExitsByItsStatus) {
  const Outcome sure = run_sosu({"solve", "357", "--json"});
  EXPECT_EQ(sure.status, 0);
  EXPECT_EQ(sure.out, "{\"status\":\"sure\",\"line\":[\"57\",\"3\"]}\n");
  EXPECT_EQ(run_sosu({"solve", "44"}).status, 1);
  EXPECT_EQ(run_sosu({"solve", "A23456789TJ", "--work", "1"}).status, 3);
}

TEST(Solve, TheFieldsFactorsMayBeListedAsSeen) {
  EXPECT_EQ(solution({"2QK", "--field", "KK=K*TA", "--seen", "KTA"}),
            solution({"2QK", "--field", "KK=K*TA"}));
}

TEST(Solve, ABadItemKeepsItsLineInABatch) {
  const auto results = run_sosu({"solve", "-", "--json"}, "357\nzz\n44\n").json();
  ASSERT_EQ(results.size(), 3U);
  EXPECT_EQ(results[1].at("input_line"), 2);
}

TEST(Solve, CountsTheCardsThatTheOpponentCouldHave) {
  EXPECT_EQ(solution({"2QK"}), "none");
  EXPECT_EQ(solution({"2QK", "--answers", "primes"}), R"(["QK","2"])");
  EXPECT_EQ(solution({"2QK", "--seen", "KKKXX"}), R"(["QK","2"])");
  EXPECT_EQ(solution({"2QK", "--opponent", "？？"}), R"(["QK","2"])");
  EXPECT_EQ(solution({"2QK", "--opponent", "KKKT"}), "none");
}

TEST(Solve, HonoursTheFieldAndTheRules) {
  EXPECT_EQ(solution({"357", "--field", "6A"}), "none");
  EXPECT_EQ(solution({"357", "--field", "6A", "--reversed"}), R"(["57","3"])");
  EXPECT_EQ(solution({"357", "--rules", "cut=off"}), "none");
}

TEST(Solve, KeepsToARepertoire) {
  const ScratchFolder folder;
  EXPECT_EQ(solution({"2357"}), R"(["7523"])");
  EXPECT_EQ(solution({"2357", "--repertoire", folder.write("mine.txt", "2枚\n23 29\n")}), R"(["57","23"])");
  EXPECT_EQ(solution({"2357", "--repertoire", folder.write("other.txt", "29\n")}), "none");
}

TEST(Solve, NamesWhatIsWrong) {
  const auto error = [](const std::vector<std::string>& arguments) {
    const Outcome outcome = run_sosu(arguments);
    EXPECT_EQ(outcome.status, 2);
    return outcome.err;
  };
  EXPECT_NE(error({"solve", "KKK", "--opponent", "K?", "--seen", "K"}).find("4 of the card K"),
            std::string::npos);
  EXPECT_NE(error({"solve", "KKK", "--opponent", std::string(52, '?')}).find("1 card short"),
            std::string::npos);
  EXPECT_NE(error({"solve", "KKK", "--answers", "some"}).find("--answers"), std::string::npos);
  EXPECT_NE(error({"solve", "KKK", "--seen", "?"}).find("--seen"), std::string::npos);
}

}  // namespace
}  // namespace sosu::test
