// Players whose connection fails: what the others may do about it, and how they get their seats back.
#include <gtest/gtest.h>

#include "service/fake_client.hpp"

namespace sosu::test {
namespace {

json turn_clock(int seconds) {
  return {{"clock", {{"turn", seconds}}}};
}

json patience(Millis left, const char* cause, bool claimable) {
  return {{"left", left}, {"for", cause}, {"claimable", claimable}};
}

json from_device(json message, char letter) {
  message["version"] = 1;
  message["device"] = std::string(32, letter);
  return message;
}

TEST(Absence, CountsFromTheStartOfOnesTurn) {
  Match match(turn_clock(300));
  FakeClient& stayer = match.mover();
  const int gone = match.waiter().view()["seat"];
  match.waiter().disconnect();
  match.host.advance(200 * kSecond);
  EXPECT_EQ(stayer.pass()["patience"], patience(120'000, "absence", false));
  match.host.advance(119 * kSecond);
  EXPECT_TRUE(stayer.view()["end"].is_null());
  match.host.advance(kSecond);
  EXPECT_EQ(stayer.log()[1], (json{{"type", "left"}, {"seat", gone}, {"reason", "disconnected"}}));
}

TEST(Absence, AddsUpOverForcedPassesUntilThePlayerIsBack) {
  Match match(turn_clock(50));
  FakeClient& stayer = match.waiter();
  FakeClient& phone = match.mover();
  phone.disconnect();
  match.host.advance(60 * kSecond);
  EXPECT_EQ(stayer.act({{"type", "draw"}}).count("patience"), 0);
  EXPECT_EQ(stayer.pass()["patience"]["left"], 70'000);
  phone.resume();
  EXPECT_FALSE(stayer.state().contains("patience"));
  phone.disconnect();
  EXPECT_EQ(stayer.state()["patience"]["left"], 120'000);
}

TEST(Absence, WithoutAClockEndsNothingUntilItIsClaimed) {
  Match match;
  FakeClient& stayer = match.waiter();
  match.mover().disconnect();
  EXPECT_EQ(stayer.state()["patience"], patience(120'000, "absence", true));
  match.host.advance(119 * kSecond);
  EXPECT_EQ(stayer.refusal({{"type", "claim"}}), "too_early");
  match.host.advance(3600 * kSecond);
  EXPECT_TRUE(stayer.log().empty());
  EXPECT_EQ(stayer.ask({{"type", "claim"}})["events"][0]["reason"], "disconnected");
}

TEST(Absence, NorDoesALongTurn) {
  Match match;
  EXPECT_EQ(match.mover().state()["patience"], patience(600'000, "turn", true));
  match.host.advance(Limits().idle_turn - 1);
  EXPECT_EQ(match.waiter().refusal({{"type", "claim"}}), "too_early");
  match.host.advance(3600 * kSecond);
  EXPECT_EQ(match.mover().refusal({{"type", "claim"}}), "too_early");
  EXPECT_TRUE(match.ann.log().empty());
  EXPECT_EQ(match.waiter().ask({{"type", "claim"}})["events"][0]["reason"], "timeout");
}

TEST(Absence, CostsNothingWhileEveryPlayerIsAwayThoughSomeoneWatches) {
  Match match(turn_clock(300));
  FakeClient spectator(match.host);
  spectator.watch(match.code);
  FakeClient& waiter = match.waiter();
  match.mover().disconnect();
  match.host.advance(100 * kSecond);
  waiter.disconnect();
  match.host.advance(3600 * kSecond);
  EXPECT_EQ(spectator.state()["clock"], (json{{"turn", 200'000}, {"paused", true}}));
  waiter.resume();
  match.host.advance(100 * kSecond);
  EXPECT_TRUE(waiter.log().empty());
}

TEST(LostReply, ToJoinLeavesTheSeatForItsDevice) {
  FakeHost host;
  FakeClient ann(host), lost(host), again(host), reloaded(host), stranger(host);
  const std::string code = ann.create_room(seats("hh"));
  const json join{{"type", "join"}, {"code", code}};
  const json token = lost.ask(from_device(join, 'b'))["token"];
  EXPECT_EQ(again.ask(from_device(join, 'b'))["token"], token);
  EXPECT_EQ(stranger.refusal(from_device(join, 'c')), "room_full");
  EXPECT_EQ(reloaded.ask(from_device({{"type", "watch"}, {"code", code}}, 'b'))["seat"], 1);
  EXPECT_EQ(host.store.at(code).head.find("bbbb"), std::string::npos);
  EXPECT_EQ(stranger.ask({{"type", "join"}, {"version", 1}, {"code", code}, {"device", "1"}})["field"],
            "device");
}

TEST(LostReply, ToQuickLeadsBackToTheGameAndTwoTabsNeverMeet) {
  FakeHost host;
  FakeClient first_tab(host), second_tab(host), ben(host), again(host);
  const json quick{{"type", "quick"}};
  first_tab.ask(from_device(quick, 'a'));
  second_tab.ask(from_device(quick, 'a'));
  EXPECT_EQ(first_tab.last("closed")["reason"], "replaced");
  EXPECT_TRUE(second_tab.state().is_null());

  ben.ask(from_device(quick, 'b'));
  EXPECT_EQ(ben.room()["quick"], true);
  EXPECT_EQ(again.ask(from_device(quick, 'a'))["token"], second_tab.last("joined")["token"]);
  EXPECT_EQ(again.view()["hand"], second_tab.view()["hand"]);
  ben.resign();
  EXPECT_EQ(again.ask(from_device(quick, 'a'))["type"], "answer") << "a finished game is left behind";
}

}  // namespace
}  // namespace sosu::test
