// People on several devices: getting in, matches and spectators.
#include <gtest/gtest.h>

#include "service/fake_client.hpp"

namespace sosu::test {
namespace {

void both_ask_for_rematch(Match& match) {
  match.ann.ask({{"type", "rematch"}});
  match.ben.ask({{"type", "rematch"}});
}

TEST(Rooms, FillUpAndAreStartedByTheOwner) {
  FakeHost host;
  FakeClient ann(host), ben(host), cho(host);
  const std::string code = ann.create_room(seats("bhh"));
  EXPECT_EQ(ann.room()["phase"], "waiting");
  EXPECT_EQ(ann.room()["owner"], 1);
  EXPECT_EQ(ann.refusal({{"type", "start"}}), "seats_open");
  EXPECT_EQ(ann.join(code)["code"], "already_seated");

  EXPECT_EQ(ben.join(code, " ベン\x1b ")["seat"], 2);
  EXPECT_EQ(ann.room()["settings"]["seats"][2]["name"].get<std::string>().find('\x1b'), std::string::npos);
  EXPECT_EQ(cho.join(code)["code"], "room_full");
  EXPECT_EQ(ben.refusal({{"type", "start"}}), "not_owner");
  EXPECT_EQ(ann.refusal({{"type", "start"}}), "");
  EXPECT_EQ(ben.room()["phase"], "playing");
  EXPECT_EQ(ben.view()["seat"], 2);
}

TEST(Rooms, ACodeMayBeTypedLoosely) {
  FakeHost host;
  FakeClient ann(host), ben(host);
  std::string typed = ann.create_room(seats("hh"));
  for (char& c : typed) c = static_cast<char>(std::tolower(c));
  EXPECT_EQ(ben.join("　" + typed.insert(3, "-") + "\n")["type"], "joined");
}

TEST(Rooms, TakeNoChosenDeal) {
  FakeHost host;
  FakeClient ann(host);
  EXPECT_EQ(ann.create(seats("hh"), {{"room", json::object()}, {"seed", 1}})["field"], "seed");
  json more = start_with({"2", "3"});
  more["room"] = json::object();
  EXPECT_EQ(ann.create(seats("hh"), more)["field"], "start");
}

TEST(Rooms, SeatsAreToldApartByTokenAndNotByName) {
  FakeHost host;
  FakeClient ann(host), twin(host), thief(host);
  json settings = seats("hh");
  settings["seats"][0]["name"] = "Ann";
  const std::string code = ann.create_room(settings);
  EXPECT_EQ(twin.join(code, "Ann")["seat"], 1);
  EXPECT_EQ(twin.resume()["seat"], 1);
  for (const std::string& guess : {code, code + ".", ann.token + "0", ann.token.substr(0, 12)}) {
    thief.token = guess;
    EXPECT_EQ(thief.resume()["code"], "unknown_table");
  }
  const std::string secret = ann.token.substr(code.size() + 1);
  EXPECT_EQ(host.store.at(code).head.find(secret), std::string::npos);
  for (const json& message : twin.messages()) EXPECT_EQ(message.dump().find(secret), std::string::npos);
}

TEST(Rooms, APrivateTableCannotBeWatchedOrReplayed) {
  FakeHost host;
  FakeClient ann(host), spy(host);
  ann.create(seats("hb"));
  const std::string key = host.store.begin()->first;
  EXPECT_EQ(spy.watch(key)["code"], "unknown_table");
  EXPECT_EQ(spy.refusal({{"type", "replay"}, {"replay", key}}), "unknown_table");
}

TEST(Rooms, ASpectatorSeesNoHandUntilTheEndAndCanDoNothing) {
  Match match(json{{"assist", true}});
  FakeClient spectator(match.host);
  EXPECT_FALSE(spectator.watch(match.code).contains("token"));
  EXPECT_EQ(match.ann.room()["spectators"], 1);
  match.mover().act({{"type", "draw"}});
  EXPECT_EQ(spectator.log()[0]["card"], "?");
  EXPECT_TRUE(spectator.view()["hand"].empty());
  EXPECT_EQ(spectator.pass()["code"], "not_seated");
  EXPECT_EQ(spectator.refusal({{"type", "preview"}, {"play", "2"}}), "not_seated");
  EXPECT_EQ(spectator.refusal({{"type", "record"}}), "game_not_over");
  EXPECT_EQ(spectator.refusal({{"type", "replay"}, {"replay", match.code}}), "unknown_table");

  match.ben.resign();
  EXPECT_EQ(spectator.view()["players"][0]["hand"], match.ann.view()["hand"]);
  EXPECT_EQ(spectator.refusal({{"type", "record"}}), "");
}

TEST(Rooms, AMatchGoesToNWinsWithTheFirstMoveAlternating) {
  Match match(json::object(), {{"wins", 2}});
  const int first = match.ann.view()["to_act"];
  match.ben.resign();
  EXPECT_FALSE(match.ann.room().contains("winner"));
  match.ann.ask({{"type", "rematch"}});
  EXPECT_EQ(match.ben.room()["seats"][0]["rematch"], true);
  EXPECT_EQ(match.ben.room()["phase"], "over");
  match.ben.ask({{"type", "rematch"}});
  EXPECT_EQ(match.ann.view()["to_act"], 1 - first);

  match.ann.resign();
  both_ask_for_rematch(match);
  EXPECT_EQ(match.ann.view()["to_act"], first);
  match.ben.resign();
  EXPECT_EQ(match.ben.room()["winner"], 0);
  EXPECT_EQ(match.ben.room()["seats"][0]["wins"], 2);
  EXPECT_EQ(match.ben.room()["seats"][1]["wins"], 1);
  both_ask_for_rematch(match);
  EXPECT_EQ(match.ben.room()["seats"][0]["wins"], 0);
}

TEST(Rooms, TheFirstMoveMayGoToTheLoser) {
  Match match(json::object(), {{"wins", 5}, {"first", "loser"}});
  for (int game = 0; game < 3; ++game) {
    match.ben.resign();
    both_ask_for_rematch(match);
    EXPECT_EQ(match.ann.view()["to_act"], 1);
  }
}

TEST(Rooms, AReplayKeepsNoCopyOfABotsList) {
  FakeHost host;
  FakeClient ann(host);
  json settings = seats("hb");
  settings["seats"][1]["repertoire"] = "QK 131311";
  const std::string code = ann.create_room(settings);
  ann.ask({{"type", "start"}});
  ann.resign();
  EXPECT_NE(host.store.at(code).head.find("131311"), std::string::npos);
  EXPECT_EQ(host.store.at(ann.room()["replay"]).head.find("131311"), std::string::npos);
}

TEST(Rooms, AReplayOutlastsItsRoom) {
  Match match;
  EXPECT_FALSE(match.ann.room().contains("replay"));
  const json dealt = match.ben.view()["hand"];
  const json drawn = match.mover().act({{"type", "draw"}})["events"][0];
  match.ben.ask({{"type", "leave"}});
  const std::string id = match.ann.room()["replay"];
  match.ann.ask({{"type", "leave"}});
  EXPECT_FALSE(match.host.store.contains(match.code));
  EXPECT_TRUE(match.host.lasting.contains(id));

  match.host.crash_and_restart();
  json replay = FakeClient(match.host).ask({{"type", "replay"}, {"replay", id}});
  EXPECT_EQ(replay["hands"][1], dealt);
  EXPECT_EQ(replay["events"][0], drawn);
  EXPECT_EQ(replay["view"]["end"]["ranking"], json::array({0, 1}));
  EXPECT_NE(replay["record"].get<std::string>().find("Ben:"), std::string::npos);
}

TEST(Rooms, ListTheirGamesEvenAfterClosing) {
  Match match;
  const json ask_for_list{{"type", "replays"}, {"code", match.code}};
  EXPECT_EQ(match.ann.ask(ask_for_list)["replays"], json::array());
  json ids;
  for (int game = 0; game < 2; ++game) {
    ids.push_back(match.ann.room()["next_replay"]);
    EXPECT_EQ(match.ann.refusal({{"type", "replay"}, {"replay", ids.back()}}), "unknown_table");
    match.ben.resign();
    EXPECT_EQ(match.ann.room()["replay"], ids.back());
    if (game == 0) both_ask_for_rematch(match);
  }
  const json ask_if_held{{"type", "held"}, {"tokens", {match.ann.token, match.ben.token, "junk"}}};
  match.ann.ask({{"type", "leave"}});
  EXPECT_EQ(match.ann.ask(ask_if_held)["held"], json::array({false, true, false}));
  match.ben.ask({{"type", "leave"}});

  match.host.crash_and_restart();
  FakeClient visitor(match.host);
  EXPECT_EQ(visitor.ask(ask_for_list)["replays"], ids);
  EXPECT_EQ(visitor.ask(ask_if_held)["held"], json::array({false, false, false}));
}

TEST(Rooms, KeepTheGameThatTheirLastPlayerLeaves) {
  for (const char* kinds : {"hb", "hbb"}) {
    FakeHost host;
    FakeClient ann(host);
    ann.create_room(seats(kinds));
    ann.ask({{"type", "start"}});
    const json id = ann.room()["next_replay"];
    ann.ask({{"type", "leave"}});
    EXPECT_EQ(ann.ask({{"type", "replay"}, {"replay", id}})["view"]["players"][0]["standing"], "left")
        << kinds;
  }
}

TEST(Rooms, ARecordCallsUnnamedPeopleByTheirSeats) {
  Match match;
  match.ben.resign();
  EXPECT_NE(match.ben.ask({{"type", "record"}})["record"].get<std::string>().find("P1:("), std::string::npos);
}

TEST(Rooms, ConfiguringKeepsThePeople) {
  Match match;
  const auto configure = [&](FakeClient& who, const char* kinds) {
    return who.refusal({{"type", "configure"}, {"settings", seats(kinds)}});
  };
  EXPECT_EQ(configure(match.ann, "hhb"), "game_not_over");
  match.ann.resign();
  EXPECT_EQ(configure(match.ben, "hhb"), "not_owner");
  EXPECT_EQ(configure(match.ann, "hb"), "too_few_seats");
  EXPECT_EQ(configure(match.ann, "bhbh"), "");
  json room = match.ben.room();
  EXPECT_EQ(room["phase"], "waiting");
  EXPECT_EQ(room["owner"], 1);
  EXPECT_EQ(room["seat"], 3);
  EXPECT_EQ(room["settings"]["seats"][3]["name"], "Ben");
  match.ann.ask({{"type", "start"}});
  EXPECT_EQ(match.ben.view()["seat"], 3);
}

TEST(Rooms, ALeaverResignsAndHandsOnTheRoomAndTheSeat) {
  Match match;
  match.ann.ask({{"type", "leave"}});
  EXPECT_EQ(match.ben.view()["end"]["ranking"], json::array({1, 0}));
  EXPECT_EQ(match.ben.room()["owner"], 1);
  EXPECT_EQ(match.ben.refusal({{"type", "rematch"}}), "seats_open");
  EXPECT_EQ(match.ann.resume()["code"], "unknown_table");

  FakeClient cho(match.host);
  EXPECT_EQ(cho.join(match.code, "Cho")["seat"], 0);
  EXPECT_TRUE(cho.state().is_null());
  EXPECT_EQ(match.ben.room()["seats"][1]["wins"], 0);
  EXPECT_EQ(match.ben.refusal({{"type", "start"}}), "");
}

TEST(Rooms, TheOwnerMayKickAndAnyoneMayClearAnAbsentSeat) {
  FakeHost host;
  FakeClient ann(host), ben(host), cho(host);
  const std::string code = ann.create_room(seats("hhh"));
  ben.join(code);
  cho.join(code);
  EXPECT_EQ(ben.refusal({{"type", "kick"}, {"seat", 2}}), "not_owner");
  EXPECT_EQ(ann.refusal({{"type", "kick"}, {"seat", 2}}), "");
  EXPECT_EQ(cho.last("closed")["reason"], "removed");
  EXPECT_EQ(cho.resume()["code"], "unknown_table");

  ann.disconnect();
  EXPECT_EQ(ben.refusal({{"type", "kick"}, {"seat", 0}}), "not_owner");
  host.advance(Limits().absence);
  EXPECT_EQ(ben.refusal({{"type", "kick"}, {"seat", 0}}), "");
  EXPECT_EQ(ben.room()["owner"], 1);
}

TEST(Rooms, APhoneGetsItsSeatBackWhileItsOldSocketLooksOpen) {
  Match match;
  FakeClient& phone = match.mover();
  const ClientId oldest = phone.id();
  for (int i = 0; i < 3; ++i) EXPECT_EQ(phone.resume()["type"], "joined");
  EXPECT_EQ(json::parse(match.host.sent[oldest].back())["reason"], "replaced");
  match.host.service().disconnect(oldest);
  EXPECT_EQ(phone.pass()["step"], 1);
  EXPECT_FALSE(phone.room()["seats"][phone.view()["seat"].get<int>()].contains("away"));
}

TEST(Rooms, TheLobbyListsOnlyListedRoomsWithSomeoneInThem) {
  FakeHost host;
  FakeClient listed(host), hidden(host), absent(host), visitor(host);
  const std::string code = listed.create_room(seats("hh"), {{"listed", true}});
  hidden.create_room(seats("hh"));
  absent.create_room(seats("hh"), {{"listed", true}});
  absent.disconnect();
  json rooms = visitor.ask({{"type", "lobby"}})["rooms"];
  ASSERT_EQ(rooms.size(), 1);
  EXPECT_EQ(rooms[0]["code"], code);
  EXPECT_EQ(rooms[0]["seats"][1]["open"], true);
}

TEST(Rooms, AMatchOfFixedLengthIsPlayedOutAndMayBeLevel) {
  Match match({{"clock", {{"game", 60}}}}, {{"games", 3}, {"timed_draws", true}});
  for (FakeClient* loser : {&match.ann, &match.ben}) {
    loser->resign();
    EXPECT_FALSE(match.ann.room().contains("match_over"));
    both_ask_for_rematch(match);
  }
  match.host.advance(61 * kSecond);
  EXPECT_EQ(match.ann.state()["drawn"], true);
  match.host.crash_and_restart();
  match.ann.resume();
  match.ben.resume();
  EXPECT_EQ(match.ann.room()["played"], 3);
  EXPECT_EQ(match.ann.room()["match_over"], true);
  EXPECT_FALSE(match.ann.room().contains("winner"));
  both_ask_for_rematch(match);
  EXPECT_EQ(match.ann.room()["seats"][0]["wins"], 0);
}

TEST(Rooms, QuickMatchPairsTwoWhoAreStillWaiting) {
  FakeHost host;
  FakeClient gone(host), bored(host), ann(host), ben(host);
  const json quick{{"type", "quick"}, {"version", 1}};
  gone.ask(quick);
  gone.disconnect();
  bored.ask(quick);
  bored.ask({{"type", "leave"}});
  ann.ask(quick);
  ann.ask(quick);
  EXPECT_TRUE(ann.state().is_null());
  EXPECT_EQ(ben.ask({{"type", "lobby"}})["waiting"], 1);
  ben.ask(quick);
  EXPECT_EQ(ann.room()["code"], ben.room()["code"]);
  EXPECT_EQ(ann.view()["seat"], 0);
  EXPECT_EQ(ben.state()["clock"]["turn"], 60'000);
  EXPECT_TRUE(bored.state().is_null());
}

TEST(Rooms, QuickMatchPairsNobodyWithTheirOwnOldConnection) {
  FakeHost host;
  FakeClient on_wifi(host), on_mobile(host), ben(host);
  const auto quick = [](int search) { return json{{"type", "quick"}, {"version", 1}, {"search", search}}; };
  on_wifi.ask(quick(7));
  on_mobile.ask(quick(7));
  EXPECT_TRUE(on_mobile.state().is_null());
  ben.ask(quick(8));
  EXPECT_EQ(on_mobile.view()["seat"], 0);
  EXPECT_TRUE(on_wifi.state().is_null());
}

TEST(Rooms, ReactionsAreFixedAndFew) {
  Match match;
  const auto react = [&](const char* word) {
    return match.ben.refusal({{"type", "react"}, {"reaction", word}});
  };
  EXPECT_EQ(react("call me"), "bad_message");
  for (int i = 0; i < 5; ++i) EXPECT_EQ(react("nice"), "");
  EXPECT_EQ(match.ann.last("reaction"), (json{{"type", "reaction"}, {"seat", 1}, {"reaction", "nice"}}));
  match.ben.resume();
  EXPECT_EQ(react("nice"), "rate_limited") << "even on a new connection";
}

}  // namespace
}  // namespace sosu::test
