// Running an event by its messages: entering, the tables, and the organiser's powers.
#include <gmock/gmock.h>

#include "events/hall.hpp"

namespace sosu::test {
namespace {

using events::File;
using testing::HasSubstr;

TEST(Event, BotsPlayALeagueWithNobodyThere) {
  Hall hall({{"format", "round_robin"}, {"games", 2}, {"bots", {"weak", "normal", "normal"}}});
  EXPECT_EQ(hall.order("event_start"), "");
  hall.host.advance(600 * kSecond);
  EXPECT_EQ(hall.host.service().figures().rooms, 0);
  EXPECT_EQ(hall.phase(), "finished");
  EXPECT_EQ(occurrences(hall.file(File::Records), "# round "), 6);
  // The event and its replays: no table is left behind.
  EXPECT_EQ(hall.host.store.size(), 7);
}

TEST(Event, BotsThatNobodyWatchesKeepNoRoundWaiting) {
  const json settings{{"rules", "beginner"}, {"pace", 5000}};
  Hall hall({{"format", "knockout"}, {"bots", {"normal", "normal"}}, {"settings", settings}});
  hall.order("event_start");
  hall.host.advance(kSecond);
  EXPECT_EQ(hall.phase(), "finished");
}

TEST(Event, AGameIsDealtOnlyWhenBothPlayersAreThere) {
  Hall hall({{"format", "knockout"}, {"wins", 2}, {"first", "loser"}}, 2);
  hall.order("event_start");
  FakeClient& ann = hall.sit(0, 0);
  hall.host.advance(3600 * kSecond);
  EXPECT_TRUE(ann.state().is_null());
  EXPECT_EQ(hall.match(0)["seated"], json({true, false}));

  FakeClient& ben = hall.sit(0, 1);
  ben.resign();
  EXPECT_EQ(hall.match(0)["wins"], json({1, 0}));
  ann.ask({{"type", "rematch"}});
  EXPECT_EQ(ann.state()["game"], 1);
  hall.host.advance(Limits{}.game_break);
  EXPECT_EQ(ann.state()["game"], 2);
  EXPECT_EQ(ann.view()["to_act"], 1);

  ben.resign();
  EXPECT_EQ(hall.phase(), "finished");
  EXPECT_EQ(ann.refusal({{"type", "rematch"}}), "match_over");
}

TEST(Event, APauseHoldsBackTheNextGameAndAHeldRoundWaits) {
  Hall hall({{"format", "round_robin"}, {"held_rounds", true}}, 3);
  hall.order("event_start");
  hall.order("event_pause");
  FakeClient& ann = hall.sit(0, 0);
  hall.sit(0, 1);
  EXPECT_TRUE(ann.state().is_null());
  hall.order("event_start");
  ann.resign();
  EXPECT_EQ(hall.phase(), "held");
  EXPECT_EQ(hall.whole()["about"]["next"].size(), 1);
  hall.order("event_start");
  hall.order("event_start");
  EXPECT_EQ(hall.whole()["matches"].size(), 2);
}

TEST(Event, AGameStoppedByItsClockMayBeADraw) {
  const json settings{{"rules", "beginner"}, {"clock", {{"game", 60}}}};
  Hall hall({{"format", "round_robin"}, {"games", 1}, {"timed_draws", true}, {"settings", settings}}, 2);
  hall.order("event_start");
  FakeClient& ann = hall.sit(0, 0);
  hall.sit(0, 1);
  hall.host.advance(61 * kSecond);
  EXPECT_EQ(ann.state()["drawn"], true);
  EXPECT_EQ(hall.whole()["entrants"][0]["points"], 0.5);
}

TEST(Event, OnlyTheOrganisersTokenRunsIt) {
  Hall hall({{"format", "swiss"}}, 4);
  hall.order("event_start");
  FakeClient organiser(hall.host);
  const std::string commentator = hall.follow(organiser, {hall.token})["commentary_token"];
  const std::size_t lines = hall.host.store.at(hall.code).moves.size();
  for (const char* type : {"add", "admit", "rename", "link", "seed", "roll_call", "configure", "start",
                           "pause", "stop", "commentary", "result", "rematch", "withdraw"}) {
    const auto as = [&](const std::string& token) {
      return hall.order(std::string("event_") + type,
                        {{"token", token}, {"entrant", 1}, {"match", 0}, {"wins", {1, 0}}, {"name", "X"}});
    };
    EXPECT_EQ(as(hall.tokens[0]), "not_organiser") << type;
    EXPECT_EQ(as(commentator), "not_organiser") << type;
    EXPECT_EQ(as(hall.code), "unknown_event") << type;
    EXPECT_EQ(as(hall.token + "0"), "unknown_event") << type;
  }
  EXPECT_EQ(hall.host.store.at(hall.code).moves.size(), lines);
  EXPECT_EQ(hall.order("event_sit", {{"version", 1}, {"token", hall.tokens[1]}, {"match", 0}}),
            "not_entrant");
}

TEST(Event, ThoseWhoMissTheRollCallWaitToBeAdmitted) {
  Hall hall({{"format", "round_robin"}}, 3);
  hall.order("event_roll_call");
  hall.order("event_check_in", {{"token", hall.tokens[0]}});
  EXPECT_EQ(hall.order("event_start"), "too_few_entrants");
  hall.order("event_check_in", {{"entrant", 1}});
  EXPECT_EQ(hall.order("event_start"), "");
  EXPECT_EQ(hall.whole()["entrants"][2]["status"], "waiting");
  EXPECT_EQ(hall.order("event_admit", {{"entrant", 2}}), "");
  for (int id = 0; id < 3; ++id) EXPECT_EQ(hall.order("event_result", {{"match", id}, {"wins", {1, 0}}}), "");
  EXPECT_EQ(hall.phase(), "finished");
  EXPECT_EQ(hall.enter("Late")["code"], "event_finished");
}

TEST(Event, AnEntrySentTwiceIsOneAndANameIsTakenOnce) {
  Hall hall({{"format", "swiss"}}, 0);
  const json entry{
      {"type", "event_enter"}, {"code", hall.code}, {"name", "Ann"}, {"device", std::string(32, 'a')}};
  EXPECT_EQ(hall.ask(entry), hall.ask(entry));
  EXPECT_EQ(hall.enter("Ａｎｎ")["code"], "name_taken");
  EXPECT_EQ(hall.enter("　")["field"], "name");
  EXPECT_EQ(hall.order("event_add", {{"bots", std::vector<std::string>(256, "weak")}}), "event_full");
  EXPECT_EQ(hall.whole()["entrants"].size(), 1);
}

TEST(Event, ANewLinkTakesTheSeatFromTheOld) {
  Hall hall({{"format", "knockout"}}, 2);
  hall.order("event_start");
  FakeClient& lost = hall.sit(0, 0);
  hall.sit(0, 1);
  const std::string old = hall.tokens[0];
  hall.tokens[0] = hall.ask({{"type", "event_link"}, {"token", hall.token}, {"entrant", 0}})["token"];
  EXPECT_EQ(lost.last("closed")["reason"], "relinked");
  EXPECT_EQ(hall.order("event_sit", {{"version", 1}, {"token", old}, {"match", 0}}), "unknown_event");
  EXPECT_EQ(hall.sit(0, 0).view()["hand"], lost.view()["hand"]);
}

TEST(Event, ARulingEndsTheGameAndACorrectionIsShownToAll) {
  Hall hall({{"format", "knockout"}}, 4);
  hall.order("event_start");
  FakeClient watcher(hall.host);
  hall.follow(watcher);
  FakeClient& ann = hall.sit(0, 0);
  hall.sit(0, 1);
  EXPECT_EQ(hall.order("event_result", {{"match", 0}, {"wins", {0, 0}}}), "needs_winner");
  EXPECT_EQ(hall.order("event_result", {{"match", 0}, {"wins", {1, 1}}}), "too_many_games");
  EXPECT_EQ(hall.order("event_result", {{"match", 0}, {"wins", {2, 0}}}), "too_many_games");
  hall.order("event_result", {{"match", 0}, {"wins", {1, 0}}});
  EXPECT_EQ(ann.last("closed")["reason"], "match_over");
  hall.order("event_result", {{"match", 1}, {"absent", {false, true}}});
  hall.host.advance(kSecond);

  hall.order("event_result", {{"match", 0}, {"wins", {0, 1}}, {"note", "swapped"}});
  hall.host.advance(kSecond);
  const json news = watcher.last("event");
  EXPECT_EQ(news["whole"], false);
  EXPECT_EQ(news["notices"][0]["before"]["wins"], json({1, 0}));
  EXPECT_EQ(news["notices"][0]["note"], "swapped");
  EXPECT_EQ(news["notices"][1]["kind"], "annulled");
  EXPECT_EQ(news["matches"].back()["sides"], json({3, 1}));
}

TEST(Event, OnlyOneSideCanReachTheWinsThatEndAMatch) {
  Hall hall({{"format", "round_robin"}, {"wins", 2}}, 2);
  hall.order("event_start");
  EXPECT_EQ(hall.order("event_result", {{"match", 0}, {"wins", {2, 2}}}), "too_many_games");
  EXPECT_EQ(hall.order("event_result", {{"match", 0}, {"wins", {2, 1}}}), "");
}

TEST(Event, AKnockoutMatchGoesPastItsGamesOnlyUntilSomeoneLeads) {
  Hall hall({{"format", "knockout"}, {"games", 2}}, 2);
  hall.order("event_start");
  EXPECT_EQ(hall.order("event_result", {{"match", 0}, {"wins", {3, 1}}}), "too_many_games");
  EXPECT_EQ(hall.order("event_result", {{"match", 0}, {"wins", {2, 1}}}), "");
}

TEST(Event, AReinstatedMatchGoesOnFromItsScoreAtANewTable) {
  Hall hall({{"format", "knockout"}, {"wins", 2}}, 4);
  hall.order("event_start");
  for (const int id : {0, 1}) hall.order("event_result", {{"match", id}, {"wins", {2, 0}}});
  FakeClient& lingering = hall.sit(2, 0);
  hall.sit(2, 1).resign();
  hall.order("event_result", {{"match", 0}, {"wins", {0, 2}}});
  hall.host.advance(kSecond);
  hall.order("event_result", {{"match", 0}, {"wins", {2, 0}}});
  EXPECT_EQ(lingering.last("closed")["reason"], "match_over");
  EXPECT_EQ(hall.whole()["notices"].back()["kind"], "reinstated");
  hall.sit(2, 0);
  hall.sit(2, 1).resign();
  EXPECT_EQ(hall.match(2)["wins"], json({2, 0}));
  EXPECT_EQ(hall.phase(), "finished");
}

TEST(Event, ACorrectionInAPauseIsPairedButNotDealt) {
  Hall hall({{"format", "knockout"}}, 4);
  hall.order("event_start");
  for (const int id : {0, 1}) hall.order("event_result", {{"match", id}, {"wins", {1, 0}}});
  hall.order("event_pause");
  hall.order("event_result", {{"match", 0}, {"wins", {0, 1}}});
  FakeClient& ann = hall.sit(3, 0);
  hall.sit(3, 1);
  EXPECT_TRUE(ann.state().is_null());
  hall.order("event_start");
  EXPECT_EQ(ann.state()["game"], 1);
}

TEST(Event, StoppingKeepsTheFinishedGamesAndARulingCountsThem) {
  Hall hall({{"format", "round_robin"}, {"games", 4}}, 2);
  hall.order("event_start");
  hall.sit(0, 0);
  hall.sit(0, 1).resign();
  hall.order("event_stop");
  EXPECT_EQ(hall.match(0)["state"], "cut_short");
  EXPECT_THAT(hall.file(File::Records), HasSubstr("# round 1, table 1, game 1, annulled\n"));
  EXPECT_EQ(hall.order("event_result", {{"match", 0}, {"wins", {1, 0}}}), "");
  hall.host.crash_and_restart();
  EXPECT_EQ(hall.whole()["entrants"][0]["points"], 1);
  EXPECT_THAT(hall.file(File::Records), HasSubstr("# round 1, table 1, game 1\n"));
  EXPECT_EQ(hall.phase(), "finished");
}

TEST(Event, AfterBlocksTheSpreadsheetHasTheFinalRanksAndTheBlocksFigures) {
  Hall hall({{"format", "blocks"}, {"advance", 1}}, 4);
  hall.order("event_start");
  for (const int id : {0, 1, 2}) hall.order("event_result", {{"match", id}, {"wins", {1, 0}}});
  EXPECT_THAT(hall.file(File::Standings),
              HasSubstr("\r\n1,\"P0\",1,1,0,0,1,0,0,,,1,1,,0\r\n2,\"P1\",1,1,0,0,1,0,0,,,2,1,,0\r\n"));
}

TEST(Event, RealCardsArePairedAndScoredByHand) {
  Hall hall({{"format", "swiss"}, {"real_cards", true}, {"players", {"A", "B", "C", "D"}}});
  EXPECT_EQ(hall.order("event_add", {{"bots", {"weak"}}}), "bad_message");
  hall.order("event_start");
  for (int id = 0; id < 4; ++id) hall.order("event_result", {{"match", id}, {"wins", {1, 0}}});
  EXPECT_EQ(hall.phase(), "finished");
  EXPECT_TRUE(hall.whole()["notices"].empty());
  EXPECT_THAT(hall.file(File::Standings), HasSubstr("\r\n1,\"A\",2,2,"));
}

TEST(Event, TheSpreadsheetKeepsNamesAsText) {
  std::map<std::string, std::string> cells{
      {"=1+1", "\"'=1+1\""}, {"＝2+2", "\"'＝2+2\""}, {"@a", "\"'@a\""},       {"-x", "\"'-x\""},
      {"3-1", "\"'3-1\""},   {"007", "\"'007\""},     {"a,\"b", R"("a,""b")"}, {"素数", "\"素数\""},
      {"1729", "\"1729\""},  {"true", "\"'true\""}};
  for (const std::string name :
       {"1-2", "3/4", "MAR1", "1-Jan", "Sep 2", "R6.1.1", "令和6年1月1日", "#N/A", "3 PM", "1e5"})
    cells[name] = "\"'" + name + '"';
  for (const std::string name : {"May", "Mario1", "R2", "Team 7", "大和1"}) cells[name] = '"' + name + '"';
  Hall hall({{"format", "swiss"}}, 0);
  for (const auto& [name, cell] : cells) hall.enter(name);
  const std::string csv = hall.file(File::Standings);
  EXPECT_TRUE(csv.starts_with("\xEF\xBB\xBFrank,name,points,games_won,"));
  for (const auto& [name, cell] : cells) EXPECT_THAT(csv, HasSubstr("\r\n," + cell + ",0,"));
}

TEST(Event, ACrowdIsToldAFewAtATimeAndPlayersFirst) {
  Hall hall({{"format", "swiss"}}, 2);
  std::deque<FakeClient> crowd;
  for (int i = 0; i < 100; ++i) hall.follow(crowd.emplace_back(hall.host));
  FakeClient player(hall.host);
  hall.follow(player, {hall.tokens[0]});
  hall.host.advance(kSecond);
  const auto told = [](FakeClient& client) { return !client.last("event")["matches"].empty(); };
  hall.order("event_start");
  EXPECT_TRUE(told(player));
  EXPECT_FALSE(told(crowd.back()));
  hall.host.advance(50);
  EXPECT_TRUE(std::all_of(crowd.begin(), crowd.end(), told));
}

}  // namespace
}  // namespace sosu::test
