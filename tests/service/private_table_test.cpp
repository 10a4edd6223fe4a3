// One client at a table of its own: against bots, or passing the device round.
#include <gtest/gtest.h>

#include "notation/record/reader.hpp"
#include "service/fake_client.hpp"

namespace sosu::test {
namespace {

class PrivateTable : public testing::Test {
 protected:
  FakeHost host{Reach::Offline};
  FakeClient me{host};
};

TEST_F(PrivateTable, ShowsAPlayInFull) {
  me.create(seats("hb"), start_with({"KQ254AX", "9"}));
  json state = me.play("KQ=2^5*4A");
  EXPECT_EQ(state["step"], 1);
  EXPECT_EQ(state["view"]["hand"], json::array({"X"}));
  EXPECT_EQ(state["view"]["field"], (json{{"cards", 2}, {"value", "1312"}}));
  EXPECT_EQ(state["events"], json::parse(R"([{"type": "played", "seat": 0, "kind": "composite", "play": {
      "text": "KQ=2^5*4A", "value": "1312",
      "number": [{"card": "K", "value": 13}, {"card": "Q", "value": 12}],
      "factors": [[[{"card": "2", "value": 2}], [{"card": "5", "value": 5}]],
                  [[{"card": "4", "value": 4}, {"card": "A", "value": 1}]]]}}])"));
}

TEST_F(PrivateTable, ExplainsEachKindOfFoul) {
  const auto foul = [&](const std::string& text) {
    me.create(seats("hb"), start_with({"9A2348", "5"}, {{"stock", "KQJT"}}));
    return me.play(text)["events"][0];
  };
  EXPECT_EQ(foul("9A")["factoring"], (json{{"primes", {"7", "13"}}}));
  EXPECT_EQ(foul("9A")["penalty"], json::array({"K", "Q"}));
  EXPECT_EQ(foul("A")["factoring"]["primes"], json::array());
  EXPECT_EQ(foul("8=2*4")["base"], "4");
  EXPECT_EQ(foul("8=2*4")["factoring"]["primes"], json::array({"2", "2"}));
  EXPECT_EQ(foul("8=2*3")["product"], "6");
}

TEST_F(PrivateTable, ARejectionChangesNothing) {
  me.create(seats("hb", {{"rules", "official,max-cards=2"}}), start_with({"K7A", "9"}));
  const json before = me.state();
  json error = me.play("K7A");
  EXPECT_EQ(error["reason"], "over_max_cards");
  EXPECT_EQ(error["max_cards"], 2);
  EXPECT_EQ(me.play("QK")["reason"], "not_in_hand");
  EXPECT_EQ(me.play("K+")["code"], "unreadable");
  me.resume();
  EXPECT_EQ(me.state(), before);
}

TEST_F(PrivateTable, ABotWaitsForThePace) {
  me.create(seats("hb", {{"pace", 1000}}), start_with({"23", "59"}));
  me.play("2");
  host.advance(999);
  EXPECT_EQ(me.state()["step"], 1);
  host.advance(1);
  EXPECT_EQ(me.log().back()["play"]["text"], "5");
}

TEST_F(PrivateTable, RealBotsFinishAGameWhoseRecordReadsBack) {
  host.real_bots = true;
  me.create(seats("hbb", {{"rules", "beginner"}}));
  me.resign();
  host.advance(3600 * kSecond);
  ASSERT_FALSE(me.view()["end"].is_null());
  EXPECT_TRUE(me.view()["players"][1].contains("hand"));
  EXPECT_EQ(me.view()["players"][0]["place"], 3);
  const auto games = read_records(me.ask({{"type", "record"}})["record"].get<std::string>());
  ASSERT_EQ(games.size(), 1);
  EXPECT_TRUE(games.front().valid());
}

TEST_F(PrivateTable, ASeedFixesTheDeal) {
  const auto hand = [&](const json& more) { return me.create(seats("hb"), more), me.view()["hand"]; };
  EXPECT_EQ(hand({{"seed", 7}}), hand({{"seed", 7}}));
  EXPECT_NE(hand({{"seed", 7}}), hand({{"seed", 8}}));
  EXPECT_NE(hand(json::object()), hand(json::object()));
}

TEST_F(PrivateTable, ARematchIsAFreshDeal) {
  me.create(seats("hb"), start_with({"2", "9"}));
  EXPECT_EQ(me.refusal({{"type", "rematch"}}), "game_not_over");
  me.play("2");
  json state = me.ask({{"type", "rematch"}});
  EXPECT_EQ(state["game"], 2);
  EXPECT_EQ(state["from"], 0);
  EXPECT_EQ(state["view"]["hand"].size(), 11);
  EXPECT_EQ(me.refusal({{"type", "act"}, {"game", 1}, {"step", 0}, {"action", {{"type", "resign"}}}}),
            "stale");
}

TEST_F(PrivateTable, LeavingErasesIt) {
  me.create(seats("hb"));
  EXPECT_EQ(me.refusal({{"type", "leave"}}), "");
  EXPECT_TRUE(host.store.empty());
  EXPECT_EQ(me.pass()["code"], "no_table");
  EXPECT_EQ(me.resume()["code"], "unknown_table");
}

TEST_F(PrivateTable, StudyHoldsBackPeopleAndBots) {
  me.create(seats("hb", {{"clock", {{"study", 60}}}}), start_with({"23", "59"}, {{"turn", 1}}));
  host.advance(30 * kSecond);
  EXPECT_EQ(me.pass()["code"], "studying");
  EXPECT_EQ(me.state()["step"], 0);
  host.advance(30 * kSecond);
  EXPECT_FALSE(me.state().contains("clock")) << "the end of study is announced";
  host.advance(2 * kSecond);
  EXPECT_EQ(me.state()["step"], 1);

  me.create(seats("hb", {{"clock", {{"study", 60}}}}), start_with({"23", "59"}));
  EXPECT_FALSE(me.ask({{"type", "ready"}}).contains("clock"));
  EXPECT_EQ(me.play("2")["step"], 1);
}

TEST_F(PrivateTable, TheClockForcesAPassButWaitsForAClosedTab) {
  me.create(seats("hb", {{"clock", {{"turn", 10}}}}), start_with({"23", "59"}));
  host.advance(4 * kSecond);
  me.disconnect();
  host.advance(60 * kSecond);
  me.resume();
  EXPECT_EQ(me.state()["clock"], (json{{"turn", 6000}}));
  host.advance(6 * kSecond);
  EXPECT_EQ(me.log()[0], (json{{"type", "passed"}, {"seat", 0}, {"timed_out", true}}));
}

TEST(PrivateClock, WaitsForAPlayerWhoIsAway) {
  FakeHost host;
  FakeClient player(host);
  player.create(seats("hb", {{"clock", {{"turn", 10}}}}), start_with({"37K", "Q"}));
  EXPECT_EQ(player.refusal({{"type", "away"}}), "");
  host.advance(60 * kSecond);
  player.resume();
  EXPECT_EQ(player.state()["step"], 0);
  EXPECT_EQ(player.state()["clock"]["turn"], 10'000);
}

TEST_F(PrivateTable, ReadsTypedPlaysFromTheHand) {
  me.create(seats("hb"), start_with({"K72", "9"}));
  EXPECT_EQ(me.ask({{"type", "read"}, {"text", "１３７"}})["plays"][0]["text"], "K7");
  EXPECT_EQ(me.ask({{"type", "read"}, {"text", ""}})["reason"], "empty");
}

TEST_F(PrivateTable, PreviewNeedsAssist) {
  const auto preview = [&](const char* text) { return me.ask({{"type", "preview"}, {"play", text}}); };
  me.create(seats("hb"), start_with({"9A4KKKK", "9"}));
  EXPECT_EQ(preview("9A")["code"], "assist_off");
  me.create(seats("hb", {{"assist", true}}), start_with({"9A4KKKK", "9"}));
  EXPECT_EQ(preview("9A")["factoring"]["primes"], json::array({"7", "13"}));
  EXPECT_EQ(preview("A9")["kind"], "prime");
  EXPECT_EQ(preview("4=K^K^K^K")["reason"], "wrong_product");
  EXPECT_EQ(preview("4=K")["product"], "13") << "the product so far, of a play that is not finished";
  EXPECT_EQ(preview("4=A^KKKK")["reason"], "factor_below_two");
  EXPECT_EQ(me.state()["step"], 0);
}

TEST_F(PrivateTable, OptionsDescribeTheRulesOrTheConflict) {
  json options = me.ask({{"type", "options"}, {"rules", "online,decks=1"}, {"players", 5}});
  EXPECT_EQ(options["rules"], "online");
  EXPECT_EQ(options["hand"], 7);
  EXPECT_EQ(options["stock"], 19);
  EXPECT_EQ(options["online"], false);
  json error = me.ask({{"type", "options"}, {"rules", "hand=11"}, {"players", 5}});
  EXPECT_EQ(error["reason"], "not_enough_cards");
  EXPECT_EQ(error["deck"], 54);
}

TEST_F(PrivateTable, RoomsAreAbsentOffline) {
  EXPECT_EQ(me.create(seats("hh"), {{"room", json::object()}})["code"], "no_rooms");
  EXPECT_EQ(me.refusal({{"type", "lobby"}}), "no_rooms");
}

TEST_F(PrivateTable, PassAndPlaySendsAHandOnlyOnceItsCoverIsLifted) {
  const auto reveal = [&](int seat) { return me.ask({{"type", "reveal"}, {"seat", seat}}); };
  EXPECT_EQ(me.create(seats("hh"), start_with({"23", "59"}, {{"stock", "K"}}))["seats"], json::array({0, 1}));
  EXPECT_EQ(me.state()["cover"], 0);
  EXPECT_TRUE(me.view()["hand"].empty());
  EXPECT_EQ(me.pass()["code"], "covered");
  EXPECT_EQ(me.refusal({{"type", "read"}, {"text", "2"}}), "covered");
  EXPECT_TRUE(reveal(1)["view"]["hand"].empty());

  EXPECT_EQ(reveal(0)["view"]["hand"], json::array({"2", "3"}));
  EXPECT_EQ(me.act({{"type", "draw"}})["events"][0]["card"], "K");
  EXPECT_EQ(me.play("2")["cover"], 1);
  EXPECT_TRUE(me.view()["hand"].empty());
  EXPECT_EQ(reveal(1)["view"]["hand"], json::array({"5", "9"}));
  EXPECT_EQ(me.log()[0]["card"], "?") << "the log is replaced by the new viewer's";
  EXPECT_EQ(me.refusal({{"type", "record"}}), "game_not_over");

  me.resume();
  EXPECT_EQ(me.state()["cover"], 1) << "whoever reloads may not be the player";
}

TEST_F(PrivateTable, PassAndPlayStopsTheClockBehindTheCoverAndCoversARematch) {
  me.create(seats("hh", {{"clock", {{"turn", 10}}}}), start_with({"2", "59"}));
  host.advance(100 * kSecond);
  EXPECT_EQ(me.state()["clock"], (json{{"turn", 10'000}, {"paused", true}}));
  EXPECT_EQ(me.ask({{"type", "reveal"}, {"seat", 0}})["clock"], (json{{"turn", 10'000}}));
  me.play("2");
  for (int game = 0; game < 6; ++game) {
    json state = me.ask({{"type", "rematch"}});
    ASSERT_TRUE(state["view"]["hand"].empty());
    me.ask({{"type", "reveal"}, {"seat", state["cover"]}});
    me.resign();
  }
}

TEST_F(PrivateTable, PassAndPlayHidesAHandThroughABotsTurn) {
  me.create(seats("hbh"), start_with({"23", "468", "59"}));
  me.ask({{"type", "reveal"}, {"seat", 0}});
  const json move{{"type", "act"}, {"step", 0}, {"action", {{"type", "play"}, {"play", "2"}}}};
  json state = me.ask(move);
  EXPECT_EQ(state["view"]["to_act"], 1);
  EXPECT_TRUE(state["view"]["hand"].empty());
  EXPECT_FALSE(state.contains("cover"));
  EXPECT_EQ(me.refusal(move), "") << "sent again, it is known for the move that was made";
  host.advance(2 * kSecond);
  EXPECT_EQ(me.state()["cover"], 2);
}

TEST_F(PrivateTable, PassAndPlayGivesEachPersonTheTimeToStudy) {
  const auto reveal = [&](int seat) { return me.ask({{"type", "reveal"}, {"seat", seat}}); };
  me.create(seats("hhbh", {{"clock", {{"study", 60}, {"turn", 10}}}}), start_with({"23", "59", "4", "7K"}));
  EXPECT_EQ(me.state()["cover"], 1);
  host.advance(500 * kSecond);
  EXPECT_EQ(reveal(1)["clock"]["study"], 60'000);
  EXPECT_EQ(me.view()["hand"], json::array({"5", "9"}));
  host.advance(60 * kSecond);
  EXPECT_EQ(me.state()["cover"], 3);
  EXPECT_TRUE(me.view()["hand"].empty());
  EXPECT_EQ(reveal(3)["clock"]["ready"], json::array({false, true, true, false}));
  host.advance(5 * kSecond);
  EXPECT_EQ(me.ask({{"type", "ready"}})["cover"], 0);

  host.crash_and_restart();
  me.resume();
  EXPECT_EQ(reveal(0)["clock"]["study"], 60'000);
  EXPECT_EQ(me.play("2")["code"], "studying");
  host.advance(60 * kSecond);
  EXPECT_EQ(me.state()["clock"], (json{{"turn", 10'000}}));
  EXPECT_EQ(me.play("2")["step"], 1);
}

TEST_F(PrivateTable, ADeadConnectionDoesNotRunTheClockBehindTheCover) {
  me.create(seats("hh", {{"clock", {{"turn", 10}}}}), start_with({"23", "59"}));
  me.ask({{"type", "reveal"}, {"seat", 0}});
  me.resume();
  host.advance(30 * kSecond);
  EXPECT_EQ(me.state()["step"], 0);
}

TEST_F(PrivateTable, OnceEveryPersonIsOutTheRestMayBeSkipped) {
  me.create(seats("hbb"), start_with({"2", "357", "JK4"}));
  EXPECT_EQ(me.refusal({{"type", "skip"}}), "game_not_over");
  me.play("2");
  EXPECT_TRUE(me.view()["end"].is_null());
  me.ask({{"type", "skip"}});
  EXPECT_EQ(me.view()["end"]["ranking"][0], 0) << "with no time passing";
}

}  // namespace
}  // namespace sosu::test
