#include <gtest/gtest.h>

#include <filesystem>

#include "cli/run_sosu.hpp"
#include "number/kernel.hpp"

namespace sosu::test {
namespace {

using nlohmann::json;

const std::string kRsa100 =
    "1522605027922533360535618378132637429718068114961380688657908494580122963258952897654000350692006139";

json number_json(const std::string& typed, int status, std::vector<std::string> more = {}) {
  more.insert(more.begin(), {"number", typed, "--json"});
  const Outcome outcome = run_sosu(more);
  EXPECT_EQ(outcome.status, status) << typed << outcome.err;
  return outcome.json().at(0);
}

TEST(NumberCommand, DescribesAPrimeHoweverItIsTyped) {
  const json expected = json::parse(R"({"value":"1213","prime":true,"proven":true,"factors":["1213"],
      "complete":true,"playable":true,"play":"QK","spellings":["QK","QA3","A2K","A2A3"]})");
  for (const char* typed : {"1213", "1,213", " 01213 ", "１２１３", "qk", "QX|X=K"}) {
    EXPECT_EQ(number_json(typed, 0), expected);
  }
}

TEST(NumberCommand, DescribesComposites) {
  const json composite = number_json("1312", 1);
  EXPECT_EQ(composite["factors"], json({"2", "2", "2", "2", "2", "41"}));
  EXPECT_EQ(run_sosu({"judge", composite["play"]}).status, 0);
  EXPECT_EQ(number_json("1", 1), json::parse(R"({"value":"1","prime":false,"proven":true,"factors":[],
      "complete":true,"playable":false,"spellings":["A"]})"));
  EXPECT_FALSE(number_json("0", 1).contains("factors"));
}

TEST(NumberCommand, PlayabilityFollowsTheRules) {
  EXPECT_EQ(number_json("40009", 0)["playable"], false);
  EXPECT_EQ(number_json("40009", 0, {"--rules", "official,decks=2"})["playable"], true);
  EXPECT_EQ(number_json("1213", 0, {"--rules", "official,max-cards=2"})["spellings"], json({"QK"}));
}

TEST(NumberCommand, ProvesTheLargestPlayablePrime) {
  const json report =
      number_json("99998888777766665555444433332222131313131313121212121111111011010101111", 0);
  EXPECT_EQ(report["proven"], true);
  EXPECT_EQ(report["playable"], true);
  EXPECT_EQ(run_sosu({"judge", report["play"]}).status, 0);
}

TEST(NumberCommand, ListsAHundredSpellingsAtMost) {
  EXPECT_EQ(number_json("1213111012131112", 1)["spellings"].size(), 100U);
}

TEST(NumberCommand, APartialResultSaysSo) {
  for (const auto& limit : {std::vector<std::string>{"--work", "1000"}, {"--seconds", "0"}}) {
    const json report = number_json(kRsa100 + "0", 3, limit);
    EXPECT_EQ(report["prime"], false);
    EXPECT_EQ(report["complete"], false);
    EXPECT_EQ(report["factors"], json({"2", "5"}));
    EXPECT_EQ(report["rest"], kRsa100);
  }
  EXPECT_NE(run_sosu({"number", kRsa100, "--work", "1"}).out.find("not fully factored"), std::string::npos);
}

TEST(NumberCommand, FactoringRepeatsNoOutputAndLeavesNoFile) {
  const ScratchFolder folder;
  const Outcome outcome =
      run_sosu({"number", "-", "--json", "--seconds", "600"}, "7\n340282366920938463463374607431768211457\n",
               {"TMPDIR=" + folder.path("")});
  ASSERT_EQ(outcome.json().size(), 2U);
  EXPECT_EQ(outcome.json()[1]["factors"], json({"59649589127497217", "5704689200685129054721"}));
  EXPECT_TRUE(std::filesystem::is_empty(folder.path("")));
}

TEST(NumberCommand, RefusesWhatIsNoNumberAndGoesOn) {
  EXPECT_EQ(number_json(std::string(153, '9') + "5", 3, {"--work", "1"})["playable"], false);
  const Outcome outcome =
      run_sosu({"number", "-", "--json"}, std::string(155, '9') + "\n1.5\n-7\nKX\n4=2*2\n13\n");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.json().size(), 6U);
  for (const char* part : {"the most is 154", "line 2", "line 3", "joker", "without factors"}) {
    EXPECT_NE(outcome.err.find(part), std::string::npos) << outcome.err;
  }
}

TEST(NumberCommand, SpeaksBothLanguages) {
  EXPECT_EQ(run_sosu({"number", "137"}).out,
            "137 is prime (proven)\n  playable: K7 (2 cards)\n  spellings (2):  K7  A37\n");
  EXPECT_EQ(run_sosu({"number", "137", "--lang", "ja"}).out,
            "137 は素数です（証明済み）\n  出せます: K7（2枚出し）\n  カードの並べ方（2通り）:  K7  A37\n");
}

TEST(KernelVariable, ForcesAKernelOrSaysWhyNot) {
  for (const Kernel kernel : kKernels) {
    const Outcome outcome =
        run_sosu({"census", "--largest", "--json"}, "", {"SOSU_KERNEL=" + std::string(name_of(kernel))});
    EXPECT_EQ(outcome.status, is_supported(kernel) ? 0 : 2);
    if (is_supported(kernel)) {
      EXPECT_EQ(outcome.json().at(0)["cards"], 53);
    }
  }
  const Outcome unknown = run_sosu({"number", "7"}, "", {"SOSU_KERNEL=sse9"});
  EXPECT_EQ(unknown.status, 2);
  EXPECT_NE(unknown.err.find("SOSU_KERNEL=sse9 names no kernel"), std::string::npos);
}

}  // namespace
}  // namespace sosu::test
