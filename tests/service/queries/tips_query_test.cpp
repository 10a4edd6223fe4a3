// The tips of the tutorial's first game come when they apply, and only then.
#include <gtest/gtest.h>

#include "service/fake_client.hpp"

namespace sosu::test {
namespace {

class Tips : public testing::Test {
 protected:
  /// The tips by name. The field is that many `cards` of this `value`.
  json tips(const std::string& hand, int cards = 0, const std::string& value = "", bool reversed = false) {
    json message{{"type", "tips"}, {"hand", hand}, {"reversed", reversed}};
    if (cards > 0) message["field"] = {{"cards", cards}, {"value", value}};
    const json answer = client.ask(message);
    json named = json::object();
    for (const json& tip : answer.at("tips")) named[tip.at("tip").get<std::string>()] = tip;
    return named;
  }

  FakeHost host;
  FakeClient client{host};
};

TEST_F(Tips, WarnOfTrapsThatTheHandCouldLayOnTheField) {
  json lead = tips("A245789");
  EXPECT_EQ(lead["looks_prime"]["play"]["value"], "91");
  EXPECT_EQ(lead["looks_prime"]["factoring"]["primes"], json::array({"7", "13"}));
  EXPECT_EQ(lead["digit_sum"]["play"]["value"], "51");
  EXPECT_EQ(lead["digit_sum"]["sum"], 6);
  EXPECT_EQ(tips("A245789", 2, "61")["digit_sum"]["play"]["value"], "81");
  EXPECT_FALSE(tips("A245789", 2, "97").contains("looks_prime"));
  EXPECT_FALSE(tips("A245789", 2, "89", true).contains("looks_prime"));
  EXPECT_EQ(tips("A245789", 1, "2").size(), 0U);
}

TEST_F(Tips, OfferTheCutWhereItBeatsTheField) {
  EXPECT_TRUE(tips("578", 2, "53").contains("cut"));
  EXPECT_FALSE(tips("578", 2, "53").contains("no_prime"));
  EXPECT_FALSE(tips("578", 2, "59").contains("cut"));
}

TEST_F(Tips, SayToKeepTheLastCardsThatEndAPrime) {
  EXPECT_EQ(tips("2458K")["keep_ender"]["cards"], json::array({"K"}));
  EXPECT_FALSE(tips("2468379").contains("keep_ender"));
  EXPECT_FALSE(tips("2468").contains("keep_ender"));
}

TEST_F(Tips, SeeTheWayOut) {
  EXPECT_TRUE(tips("A4").contains("go_out"));
  EXPECT_TRUE(tips("X").contains("go_out"));
  EXPECT_FALSE(tips("X").contains("no_prime"));
  EXPECT_FALSE(tips("A4", 2, "43").contains("go_out"));
  EXPECT_TRUE(tips("A4", 2, "43", true).contains("go_out"));
  EXPECT_FALSE(tips("A4", 1, "2").contains("go_out"));
}

TEST_F(Tips, SayWhenNoPrimeCanBePlayed) {
  EXPECT_TRUE(tips("2468K", 1, "13").contains("no_prime"));
  EXPECT_FALSE(tips("2468K", 1, "11").contains("no_prime"));
  EXPECT_TRUE(tips("37", 3, "101").contains("no_prime"));
  EXPECT_TRUE(tips("468").contains("no_prime"));
  EXPECT_FALSE(tips("A46").contains("no_prime"));
  EXPECT_TRUE(tips("4X", 1, "13").contains("joker"));
  EXPECT_FALSE(tips("4X", 1, "13").contains("no_prime"));
}

TEST_F(Tips, RefuseAHandThatNoDeckHolds) {
  EXPECT_EQ(client.refusal({{"type", "tips"}, {"hand", "KKKKK"}}), "bad_message");
  EXPECT_EQ(client.refusal({{"type", "tips"}, {"hand", ""}}), "bad_message");
}

}  // namespace
}  // namespace sosu::test
