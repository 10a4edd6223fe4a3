// Duplicate deals and commentary: who is shown which cards, and when.
#include "events/hall.hpp"

namespace sosu::test {
namespace {

using events::File;

json hand_of_mover(FakeClient& a, FakeClient& b, bool moving) {
  return ((a.view()["to_act"] == a.view()["seat"]) == moving ? a : b).view()["hand"];
}

TEST(Duplicate, EveryTableGetsTheSameCardsAndEachGameNewOnes) {
  Hall hall({{"format", "round_robin"}, {"games", 2}, {"duplicate", true}}, 4);
  hall.order("event_start");
  std::map<json, int> tables_by_deal;
  for (int id = 0; id < 6; ++id) {
    FakeClient& a = hall.sit(id, 0);
    FakeClient& b = hall.sit(id, 1);
    for (int game = 0; game < 2; ++game) {
      (a.view()["to_act"] == 0 ? a : b).act({{"type", "draw"}});
      ++tables_by_deal[json::array({hand_of_mover(a, b, true), hand_of_mover(a, b, false)})];
      a.resign();
      for (FakeClient* player : {&a, &b}) player->ask({{"type", "rematch"}});
    }
  }
  EXPECT_EQ(tables_by_deal.size(), 6);
  for (const auto& [deal, tables] : tables_by_deal) EXPECT_EQ(tables, 2);
}

TEST(Duplicate, NothingOfADealIsShownUntilItsLastTableHasFinished) {
  Hall hall({{"format", "swiss"}, {"games", 2}, {"duplicate", true}}, 4);
  EXPECT_EQ(hall.order("event_commentary", {{"on", true}}), "bad_message");
  hall.order("event_start");
  FakeClient spy(hall.host);
  const std::string commentator = hall.follow(spy, {hall.token, hall.tokens[1]})["commentary_token"];
  FakeClient& ann = hall.sit(0, 0);
  hall.sit(0, 1);
  ann.resign();
  const std::string replay = *hall.host.lasting.begin();
  const std::string table = ann.room()["code"];

  for (const bool restarted : {false, true}) {
    if (restarted) hall.host.crash_and_restart();
    FakeClient& again = hall.sit(0, 0);
    EXPECT_FALSE(again.view()["players"][1].contains("hand"));
    EXPECT_EQ(again.refusal({{"type", "record"}}), "sealed");
    EXPECT_EQ(hall.order("event_hands", {{"token", commentator}, {"match", 0}}), "sealed");
    EXPECT_EQ(hall.order("event_watch", {{"version", 1}, {"code", hall.code}, {"match", 0}}), "sealed");
    for (const char* type : {"watch", "join", "replays", "replay", "resume"}) {
      for (const std::string& name : {hall.code, table, hall.token, table + ".x"}) {
        EXPECT_EQ(hall.order(type, {{"version", 1}, {"code", name}, {"replay", name}, {"token", name}}),
                  "unknown_table");
      }
    }
    const json games = hall.ask({{"type", "event_games"}, {"code", hall.code}, {"match", 0}});
    EXPECT_TRUE(games["games"].empty());
    EXPECT_EQ(games["sealed"], 1);
    EXPECT_EQ(hall.file(File::Records), "");
  }
  const std::string secret = json::parse(hall.host.store.at(replay).head)["deal"]["secret"];
  for (const auto& [client, texts] : hall.host.sent) {
    for (const std::string& text : texts) EXPECT_EQ(occurrences(text, replay) + occurrences(text, secret), 0);
  }

  // The first deal opens while the second, which one table has played, stays shut.
  FakeClient& ben = hall.sit(0, 1);
  hall.host.advance(Limits{}.game_break);
  ben.resign();
  hall.sit(1, 0);
  hall.sit(1, 1).resign();
  const json games = hall.ask({{"type", "event_games"}, {"code", hall.code}, {"match", 0}});
  EXPECT_EQ(games["games"].size(), 1);
  EXPECT_EQ(games["games"][0]["replay"], replay);
  EXPECT_EQ(games["sealed"], 1);
  EXPECT_EQ(occurrences(hall.file(File::Records), "# round "), 2);
}

TEST(Duplicate, NobodyIsToldWhoWonASealedGame) {
  for (const char* format : {"round_robin", "knockout"}) {
    std::array<json, 2> told;
    for (const int loser : {0, 1}) {
      Hall hall({{"format", format}, {"games", 1}, {"duplicate", true}}, 4);
      hall.order("event_start");
      FakeClient watcher(hall.host);
      hall.follow(watcher);
      hall.sit(0, 1 - loser);
      hall.sit(0, loser).resign();
      EXPECT_EQ(hall.match(0)["state"], "sealed");
      EXPECT_EQ(hall.match(0)["sealed"], 1);
      told[loser] = hall.whole();
      told[loser]["code"] = "";
      told[loser]["file"] = hall.file(File::Standings);

      hall.host.advance(kSecond);
      hall.order("event_result", {{"match", 1}, {"absent", {true, false}}});
      hall.host.advance(kSecond);
      EXPECT_EQ(watcher.last("event")["matches"][0]["winner"], 1 - loser);
    }
    EXPECT_EQ(told[0], told[1]);
  }
}

TEST(Duplicate, ACorrectionDoesNotQuoteASealedScore) {
  Hall hall({{"format", "swiss"}, {"games", 1}, {"duplicate", true}}, 4);
  hall.order("event_start");
  hall.sit(0, 0);
  hall.sit(0, 1).resign();
  hall.order("event_result", {{"match", 0}, {"absent", {true, true}}});
  EXPECT_FALSE(hall.whole()["notices"].at(0).contains("before"));
}

TEST(Commentary, ShowsOnlyGamesWhosePlayersWereTold) {
  Hall hall({{"format", "round_robin"}, {"games", 2}}, 2);
  hall.order("event_start");
  FakeClient organiser(hall.host);
  const std::string commentator = hall.follow(organiser, {hall.token})["commentary_token"];
  const auto hands = [&](const std::string& token) {
    return hall.ask({{"type", "event_hands"}, {"token", token}, {"match", 0}});
  };
  FakeClient& ann = hall.sit(0, 0);
  hall.sit(0, 1);
  hall.order("event_commentary", {{"on", true}});
  EXPECT_EQ(ann.room()["fixture"]["commentary"], false);
  EXPECT_EQ(hands(commentator)["code"], "commentary_off");

  ann.resign();
  hall.host.advance(Limits{}.game_break);
  EXPECT_EQ(ann.room()["fixture"]["commentary"], true);
  EXPECT_EQ(occurrences(hands(commentator).value("record", ""), ":("), 2);
  EXPECT_EQ(hands(hall.tokens[0])["code"], "not_commentator");
  hall.order("event_commentary", {{"on", false}});
  EXPECT_EQ(hands(commentator)["code"], "commentary_off");
}

}  // namespace
}  // namespace sosu::test
