// Crashes, repeats, full disks and quotas.
#include <gtest/gtest.h>

#include "service/fake_client.hpp"

namespace sosu::test {
namespace {

json pass_at(int step) {
  return {{"type", "act"}, {"step", step}, {"action", {{"type", "pass"}}}};
}

TEST(Durability, NobodyHearsOfAMoveUntilItIsStored) {
  Match match;
  match.host.hold_saves = true;
  EXPECT_TRUE(match.mover().pass().is_null());
  FakeClient spectator(match.host);
  EXPECT_TRUE(spectator.watch(match.code).is_null());
  EXPECT_EQ(match.waiter().state()["step"], 0);

  match.host.hold_saves = false;
  match.host.settle();
  EXPECT_EQ(match.ann.state()["step"], 1);
  EXPECT_EQ(spectator.state()["step"], 1);
}

TEST(Durability, AMoveSentTwiceCountsOnceAndAStaleOneIsRefused) {
  Match match;
  FakeClient& first = match.mover();
  FakeClient& second = match.waiter();
  match.host.hold_saves = true;
  first.ask(pass_at(0));
  first.ask(pass_at(0));
  match.host.hold_saves = false;
  EXPECT_EQ(first.ask(pass_at(0))["step"], 1);
  EXPECT_TRUE(first.last("error").is_null());
  EXPECT_EQ(match.host.store.at(match.code).moves.size(), 1);

  EXPECT_EQ(second.refusal(pass_at(0)), "stale");
  EXPECT_EQ(second.messages().back()["type"], "state");
  EXPECT_EQ(second.refusal(pass_at(2)), "stale");
  EXPECT_EQ(first.ask(pass_at(1))["reason"], "not_your_turn");
  EXPECT_EQ(second.refusal({{"type", "act"}, {"step", 0}, {"action", {{"type", "resign"}}}}), "");
}

TEST(Durability, MessagesSentAheadOfTheirRepliesKeepTheirOrder) {
  FakeHost host;
  FakeClient me(host);
  host.hold_saves = true;
  me.create(seats("hb"), start_with({"23", "9"}));
  me.ask(pass_at(0));
  me.ask({{"type", "ping"}});
  host.hold_saves = false;
  host.settle();
  std::string order;
  for (const json& message : me.messages()) order += message["type"].get<std::string>() + " ";
  EXPECT_EQ(order, "joined state state answer ");
}

TEST(Durability, ARestartChargesNobodyForTheOutage) {
  Match match(json{{"clock", {{"turn", 15}, {"bank", 60}}}});
  FakeClient& first = match.mover();
  FakeClient& second = match.waiter();
  match.host.advance(10 * kSecond);
  first.pass();
  const json clock = first.state()["clock"];
  match.host.advance(5 * kSecond);
  match.host.crash_and_restart();
  match.host.advance(3600 * kSecond);

  first.resume();
  EXPECT_EQ(first.state()["clock"]["paused"], true);
  match.host.advance(20 * kSecond);
  second.resume();
  EXPECT_EQ(second.state()["clock"], clock);
  EXPECT_EQ(first.state()["clock"], clock);
}

TEST(Durability, TheWaitAfterARestartIsNotForEver) {
  Match match(json{{"clock", {{"turn", 15}}}});
  FakeClient& waiter = match.waiter();
  match.host.crash_and_restart();
  waiter.resume();
  match.host.advance(Limits().restart_grace + 15 * kSecond);
  EXPECT_EQ(waiter.log()[0]["timed_out"], true);
}

TEST(Durability, ARestartKeepsTheScoreAndTheVotes) {
  Match match(json::object(), {{"wins", 3}});
  match.ann.resign();
  match.ann.ask({{"type", "rematch"}});
  const json before = match.ben.room();
  match.host.crash_and_restart();
  match.ann.resume();
  match.ben.resume();
  EXPECT_EQ(match.ben.room(), before);
}

TEST(Durability, ABotThatWasThinkingMovesAfterARestart) {
  FakeHost host;
  FakeClient me(host);
  me.create(seats("hb"), start_with({"23", "59"}, {{"field", "A3"}, {"reversed", true}, {"stock", "K"}}));
  const json view = me.pass()["view"];
  host.crash_and_restart();
  me.resume();
  EXPECT_EQ(me.view(), view);
  host.advance(2 * kSecond);
  EXPECT_EQ(me.log().back()["type"], "played");
}

TEST(Durability, AFullDiskRefusesMovesAndCostsNoTime) {
  Match match(json{{"clock", {{"turn", 60}}}});
  FakeClient& mover = match.mover();
  match.host.advance(50 * kSecond);
  match.host.disk_full = true;
  EXPECT_EQ(mover.pass()["code"], "storage");
  EXPECT_EQ(mover.state()["step"], 0);
  EXPECT_EQ(mover.state()["clock"]["turn"], 60'000);
  EXPECT_EQ(FakeClient(match.host).create(seats("hb"))["code"], "storage");
  EXPECT_EQ(match.host.service().figures().rooms, 1);

  match.host.advance(600 * kSecond);
  match.host.disk_full = false;
  EXPECT_EQ(mover.pass()["step"], 1);
  EXPECT_EQ(mover.log()[0]["timed_out"], false);
}

TEST(Durability, ABotTriesAgainUntilTheDiskHasRoom) {
  FakeHost host;
  FakeClient me(host);
  me.create(seats("hb"), start_with({"23", "59"}));
  me.play("2");
  host.disk_full = true;
  const std::size_t heard = me.messages().size();
  host.advance(60 * kSecond);
  ASSERT_EQ(me.messages().size(), heard + 1);
  EXPECT_EQ(me.messages().back()["code"], "storage");
  host.disk_full = false;
  host.advance(5 * kSecond);
  EXPECT_EQ(me.state()["step"], 2);
}

TEST(Durability, AnEmptyRoomLeavesMemoryButNotTheStore) {
  Match match;
  const json view = match.ann.view();
  match.ann.disconnect();
  match.ben.disconnect();
  match.host.advance(Limits().linger);
  EXPECT_EQ(match.host.service().figures().rooms, 0);
  match.ann.resume();
  EXPECT_EQ(match.ann.view(), view);
}

TEST(Durability, ARoomExpiresOnlyWhileNobodyIsInIt) {
  for (const bool restart : {false, true}) {
    Match match;
    match.ann.disconnect();
    match.host.service().expire(match.code);
    match.host.settle();
    EXPECT_EQ(match.host.store.size(), 1);

    match.ben.disconnect();
    if (restart) match.host.crash_and_restart();
    match.host.service().expire(match.code);
    EXPECT_EQ(match.ben.resume()["code"], "unknown_table");
    EXPECT_TRUE(match.host.store.empty());
    EXPECT_EQ(match.host.service().figures().rooms, 0);
  }
}

TEST(Durability, TheStoreIsToldWhatATableIsAndWhoPaysForIt) {
  FakeHost host;
  FakeClient me(host, "192.0.2.7");
  me.create(seats("bh"), start_with({"235", "46"}));
  const std::string key = host.store.begin()->first;
  host.advance(2 * kSecond);
  ASSERT_EQ(me.state()["step"], 1);
  EXPECT_EQ(host.keeping.at(key), Keeping::Unplayed);
  me.pass();
  EXPECT_EQ(host.keeping.at(key), Keeping::InProgress);
  me.resign();
  EXPECT_EQ(host.keeping.at(key), Keeping::Finished);
  EXPECT_EQ(host.payers.at(key), "192.0.2.7");
}

TEST(Durability, AMatchIsInProgressBetweenItsGames) {
  Match match(json::object(), {{"wins", 2}});
  match.ann.resign();
  EXPECT_EQ(match.host.keeping.at(match.code), Keeping::InProgress);
  for (const auto& [key, payer] : match.host.payers) EXPECT_EQ(payer, "192.0.2.1") << key;
  for (FakeClient* player : {&match.ann, &match.ben}) player->ask({{"type", "rematch"}});
  EXPECT_EQ(match.host.keeping.at(match.code), Keeping::InProgress);
}

TEST(Durability, PastAQuotaNothingBeginsButAGameGoesOnToItsReplay) {
  Match match;
  match.host.over_quota.insert("192.0.2.1");
  EXPECT_EQ(FakeClient(match.host).create(seats("hb"))["code"], "quota");
  EXPECT_EQ(FakeClient(match.host).refusal({{"type", "quick"}, {"version", 1}}), "quota");
  EXPECT_EQ(match.mover().pass()["step"], 1);
  match.ann.resign();
  EXPECT_EQ(match.host.keeping.at(match.ann.room()["replay"]), Keeping::Lasting);
  EXPECT_EQ(match.ann.refusal({{"type", "rematch"}}), "quota");
}

TEST(Durability, ANewRoomNeverInheritsAnOldOnesGames) {
  Match match;
  match.ann.resign();
  for (FakeClient* player : {&match.ann, &match.ben}) player->ask({{"type", "leave"}});
  ASSERT_FALSE(match.host.store.contains(match.code));
  match.host.secrets = FakeHost().secrets;
  EXPECT_NE(match.ann.create_room(seats("hh")), match.code);
}

TEST(Durability, ADamagedOrNewerJournalIsReportedAndKept) {
  const std::vector<std::function<void(Journal&)>> damages{
      [](Journal& journal) { journal.head.resize(40); },
      [](Journal& journal) { journal.head.replace(journal.head.find("\"version\":1"), 11, "\"version\":2"); },
      [](Journal& journal) { journal.moves.push_back(journal.moves.back()); },
      [](Journal& journal) { journal.moves.emplace_back(R"({"at": 0, "seat": 5})"); },
  };
  for (const auto& damage : damages) {
    Match match;
    match.mover().pass();
    match.host.crash_and_restart();
    damage(match.host.store.at(match.code));
    EXPECT_EQ(match.ann.resume()["code"], "storage");
    EXPECT_EQ(match.host.store.size(), 1);
    EXPECT_TRUE(match.host.damaged.contains(match.code));
  }
}

}  // namespace
}  // namespace sosu::test
