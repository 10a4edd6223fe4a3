// Events on the real program: their files over HTTP, kills, quotas, and a stored sample.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <csignal>
#include <map>
#include <set>
#include <thread>

#include "notation/record/reader.hpp"
#include "server/data_files.hpp"
#include "server/driver/socket_player.hpp"
#include "server/waiting.hpp"
#include "support/random.hpp"

namespace sosu::driver {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::StartsWith;

/// A league of two games a match, which has started if it has bots. Gives the answer to `event_create`.
json hold_league(std::uint16_t port, int bots) {
  SocketPlayer organiser(port);
  const json event{{"format", "round_robin"},
                   {"games", 2},
                   {"settings", {{"rules", "beginner"}, {"pace", 0}}},
                   {"bots", std::vector<std::string>(bots, "weak")}};
  json made = organiser.ask({{"type", "event_create"}, {"version", 1}, {"event", event}});
  if (bots > 0) organiser.ask({{"type", "event_start"}, {"token", made.at("token")}});
  return made;
}

/// Gives the whole event.
json follow_event(SocketPlayer& watcher, const json& code) {
  watcher.tell({{"type", "event_follow"}, {"version", 1}, {"code", code}});
  json whole = watcher.hear(watcher.socket().receive());
  watcher.reply();
  return whole;
}

bool event_finishes(std::uint16_t port, const json& code) {
  return eventually([&] {
    SocketPlayer watcher(port);
    return follow_event(watcher, code)["about"]["phase"] == "finished";
  });
}

std::string event_file(std::uint16_t port, const std::string& code, const std::string& name) {
  const std::string reply = http_get(port, "/events/" + code + "/" + name);
  EXPECT_THAT(reply, StartsWith("HTTP/1.1 200"));
  return reply.substr(reply.find("\r\n\r\n") + 4);
}

std::size_t sound_games(const std::string& records) {
  const std::vector<RecordedGame> games = read_records(records);
  for (const RecordedGame& game : games) EXPECT_FALSE(game.error) << records;
  return games.size();
}

TEST(Events, AScriptRunsALeagueAndFetchesItsFiles) {
  const DataFolder data;
  const ServerProcess server(data.path());
  const std::string code = hold_league(server.port(), 3)["code"];
  ASSERT_TRUE(event_finishes(server.port(), code));
  EXPECT_EQ(sound_games(event_file(server.port(), code, "records.txt")), 6);
  EXPECT_THAT(
      http_get(server.port(), "/events/" + code + "/standings.csv"),
      AllOf(HasSubstr("text/csv; charset=utf-8"), HasSubstr("\r\n\r\n\xEF\xBB\xBFrank,name,points,")));
  for (const std::string& path : {code, code + "/0", std::string("22222222/records.txt")}) {
    EXPECT_THAT(http_get(server.port(), "/events/" + path), StartsWith("HTTP/1.1 404"));
  }
  // Its games count against the organiser's quota.
  EXPECT_EQ(stored_rows(data, "ledger WHERE payer = (SELECT payer FROM ledger WHERE key = '" + code + "')"),
            stored_rows(data, "ledger"));
  EXPECT_EQ(stored_rows(data, "ledger WHERE payer < 0"), 0);
}

TEST(Events, KillsAtRandomMomentsLoseNoEntryOrResultAndPairNothingTwice) {
  const char* wanted = std::getenv("SOSU_KILLS");
  const int kills = wanted != nullptr ? std::stoi(wanted) : 4;
  const int bots = kills > 10 ? 24 : 6;
  const DataFolder data;
  Random random(1);
  json league;
  json entries;
  std::map<int, json> matches;
  std::map<int, std::string> names;
  int mid_league = 0;
  const auto hear_of = [&](const json& news) {
    for (const json& match : news.value("matches", json::array())) {
      const json old = std::exchange(matches[match["id"]], match);
      if (old.is_null()) continue;
      EXPECT_EQ(match["sides"], old["sides"]);
      for (const int side : {0, 1}) EXPECT_GE(match["wins"][side], old["wins"][side]);
    }
  };

  for (int life = 0; life <= kills; ++life) {
    ServerProcess server(data.path());
    if (life == 0) {
      entries = hold_league(server.port(), 0);
      league = hold_league(server.port(), bots);
    }
    SocketPlayer watcher(server.port()), newcomer(server.port());
    const json entered = follow_event(newcomer, entries["code"])["entrants"];
    for (const auto& [id, name] : names) ASSERT_EQ(entered.at(id)["name"], name);
    const json whole = follow_event(watcher, league["code"]);
    ASSERT_GE(whole["matches"].size(), matches.size());
    hear_of(whole);
    if (life == kills) {
      ASSERT_TRUE(event_finishes(server.port(), league["code"]));
      SocketPlayer last(server.port());
      hear_of(follow_event(last, league["code"]));
      EXPECT_EQ(sound_games(event_file(server.port(), league["code"], "records.txt")), bots * (bots - 1));
      break;
    }

    mid_league += whole["about"]["phase"] == "playing" ? 1 : 0;
    std::jthread killer([pid = server.pid(), delay = std::chrono::microseconds(random.below(150'000))] {
      std::this_thread::sleep_for(delay);
      kill(pid, SIGKILL);
    });
    const auto go_on = [&] {
      for (int i = 0;; ++i) {
        const std::string name = "N" + std::to_string(life) + "x" + std::to_string(i);
        const json reply = newcomer.ask({{"type", "event_enter"}, {"code", entries["code"]}, {"name", name}});
        if (reply.contains("entrant")) names[reply["entrant"]] = name;
        if (i > 0) hear_of(watcher.hear(watcher.socket().receive()));
      }
    };
    EXPECT_THROW(go_on(), Disconnected);
    killer.join();
    ASSERT_EQ(server.stop(0), 128 + SIGKILL) << server.output();
  }
  std::set<std::set<int>> pairs;
  for (const auto& [id, match] : matches) pairs.insert(match["sides"].get<std::set<int>>());
  EXPECT_EQ(pairs.size(), bots * (bots - 1) / 2);
  EXPECT_EQ(matches.size(), pairs.size());
  std::cout << kills << " kills, " << mid_league << " in mid-league, " << names.size() << " entries\n";
}

/// Two events with every kind of entry, as version 1 stored them, and what their clients were told. Never
/// regenerate these.
TEST(Events, TheStoredSampleOpensWhole) {
  const DataFolder data;
  open_database(data).exec(file_bytes(SOSU_TEST_DATA "/server/event1.sql"));
  const json told = json::parse(file_bytes(SOSU_TEST_DATA "/server/event1.json"));
  const ServerProcess server(data.path());
  for (const char* name : {"standings.csv", "records.txt"}) {
    EXPECT_EQ(event_file(server.port(), told["code"], name), told[name].get<std::string>());
  }
  SocketPlayer watcher(server.port()), player(server.port()), latecomer(server.port());
  const json whole = follow_event(watcher, told["code"]);
  EXPECT_EQ(whole["notices"], told["notices"]);
  player.ask({{"type", "event_sit"}, {"version", 1}, {"token", told["player"]}, {"match", told["match"]}});
  player.catch_up(player);
  EXPECT_EQ(player.state["view"]["hand"], told["hand"]);
  EXPECT_EQ(follow_event(latecomer, told["stopped"])["about"]["stopped"], true);
  EXPECT_EQ(watcher.ask({{"type", "event_stop"}, {"token", told["organiser"]}})["type"], "answer");
}

}  // namespace
}  // namespace sosu::driver
