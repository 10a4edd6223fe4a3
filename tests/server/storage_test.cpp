// The real program and its database: kills, a full disk, backups, and files of other versions.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/resource.h>

#include <chrono>
#include <csignal>
#include <deque>
#include <fstream>
#include <iostream>
#include <thread>

#include "server/browser.hpp"
#include "server/data_files.hpp"
#include "server/driver/socket_player.hpp"
#include "server/store/schema.hpp"
#include "server/waiting.hpp"
#include "support/random.hpp"

namespace sosu::driver {
namespace {

using nlohmann::json;

std::string integrity(const DataFolder& data) {
  return open_database(data).execAndGet("PRAGMA integrity_check").getString();
}

/// Sends one move in every game, and then waits for them all, so that they share commits.
void play_a_round(std::deque<SocketPlayer>& players, int& acknowledged) {
  std::vector<SocketPlayer*> waiting;
  for (std::size_t i = 0; i < players.size(); ++i) {
    SocketPlayer& player = players[i];
    player.catch_up(players[i ^ 1]);
    if (!player.over() && !player.to_act()) continue;
    waiting.push_back(&player);
  }
  for (SocketPlayer* player : waiting)
    player->tell(player->over() ? json{{"type", "rematch"}} : player->next_move());
  for (SocketPlayer* player : waiting) {
    const bool moved = !player->over();
    const json reply = player->reply();
    // A vote from before a kill may have been the one that was missing.
    ASSERT_TRUE(reply["type"] == "state" || (!moved && reply["code"] == "game_not_over")) << reply;
    acknowledged += moved ? 1 : 0;
  }
}

void expect_nothing_lost(const SocketPlayer& before, const SocketPlayer& after) {
  ASSERT_GE(after.state["game"], before.state["game"]);
  if (after.state["game"] != before.state["game"]) return;
  ASSERT_GE(after.state["step"], before.state["step"]);
  ASSERT_GE(after.log.size(), before.log.size());
  ASSERT_TRUE(std::equal(before.log.begin(), before.log.end(), after.log.begin()));
  if (after.state["step"] == before.state["step"]) {
    ASSERT_EQ(after.state["view"], before.state["view"]);
  }
}

TEST(Storage, KillsAtRandomMomentsLoseNoAcknowledgedMove) {
  const char* wanted = std::getenv("SOSU_KILLS");
  const int kills = wanted != nullptr ? std::stoi(wanted) : 3;
  constexpr int kGames = 16;
  const DataFolder data;
  Random random(1);
  std::deque<SocketPlayer> before;
  int acknowledged = 0;

  for (int life = 0; life <= kills; ++life) {
    ServerProcess server(data.path());
    ASSERT_NE(server.port(), 0) << server.output();
    std::deque<SocketPlayer> players;
    for (int i = 0; i < 2 * kGames; ++i) {
      SocketPlayer& player = players.emplace_back(server.port());
      if (life == 0) {
        if (i % 2 == 1) start_game(players[i - 1], player);
        continue;
      }
      ASSERT_EQ(player.ask(resume_message(before[i].token))["type"], "joined");
      player.catch_up(player);
      ASSERT_NO_FATAL_FAILURE(expect_nothing_lost(before[i], player));
    }
    if (life == kills) break;

    play_a_round(players, acknowledged);
    std::jthread killer([pid = server.pid(), delay = std::chrono::microseconds(random.below(300'000))] {
      std::this_thread::sleep_for(delay);
      kill(pid, SIGKILL);
    });
    EXPECT_THROW(while (!HasFatalFailure()) play_a_round(players, acknowledged), Disconnected);
    killer.join();
    ASSERT_EQ(server.stop(0), 128 + SIGKILL) << server.output();
    before.swap(players);
  }
  EXPECT_EQ(integrity(data), "ok");
  std::cout << kills << " kills, " << acknowledged << " acknowledged moves\n";
}

TEST(Storage, AFullDiskRefusesMovesAndCorruptsNothing) {
  const DataFolder data;
  ServerProcess server(data.path());
  SocketPlayer ann(server.port()), ben(server.port());
  start_game(ann, ben);
  SocketPlayer& mover = ann.to_act() ? ann : ben;
  Browser phone(server.port());
  ASSERT_EQ(phone.put("613"), 204);

  // No file of the server's may be written past its first byte.
  rlimit usual{};
  ASSERT_EQ(prlimit(server.pid(), RLIMIT_FSIZE, nullptr, &usual), 0);
  const rlimit full{1, usual.rlim_max};
  ASSERT_EQ(prlimit(server.pid(), RLIMIT_FSIZE, &full, nullptr), 0);
  EXPECT_EQ(mover.ask(mover.next_move())["code"], "storage");
  EXPECT_EQ(mover.ask(mover.next_move())["code"], "storage");
  EXPECT_EQ(metric(server.port(), "sosu_failed_saves_total"), 2);
  EXPECT_EQ(phone.put("613 811"), 503);
  EXPECT_EQ(phone.send("DELETE", "data").status, 503);
  EXPECT_EQ(phone.get().body, "613");
  EXPECT_THAT(http_get(server.port(), "/healthz"), testing::StartsWith("HTTP/1.1 503"));

  ASSERT_EQ(prlimit(server.pid(), RLIMIT_FSIZE, &usual, nullptr), 0);
  EXPECT_TRUE(eventually([&] { return http_get(server.port(), "/healthz").ends_with("ok\n"); }));
  EXPECT_EQ(mover.ask(mover.next_move())["step"], 1);
  server.stop(SIGKILL);
  EXPECT_THAT(server.output(), testing::HasSubstr("cannot write to the database"));
  EXPECT_EQ(integrity(data), "ok");
  EXPECT_EQ(open_database(data).execAndGet("SELECT count(*) FROM moves").getInt(), 1);
}

TEST(Storage, ABackupOfARunningServerCanBeRestored) {
  const DataFolder data, restored;
  const ServerProcess server(data.path());
  SocketPlayer ann(server.port()), ben(server.port());
  start_game(ann, ben);
  SocketPlayer& mover = ann.to_act() ? ann : ben;
  ASSERT_EQ(mover.ask(mover.next_move())["step"], 1);
  SQLite::Database((data.path() / "sosu.db").string(), SQLite::OPEN_READONLY)
      .exec("VACUUM INTO '" + (restored.path() / "sosu.db").string() + "'");

  const ServerProcess second(restored.path());
  SocketPlayer back(second.port());
  ASSERT_EQ(back.ask(resume_message(mover.token))["type"], "joined");
  back.catch_up(back);
  EXPECT_EQ(back.state["step"], 1);
  EXPECT_EQ(back.state["view"], mover.state["view"]);
}

TEST(Storage, AFileThatIsNewerOrNotOursIsRefusedUntouched) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"PRAGMA journal_mode = WAL; CREATE TABLE later (x); PRAGMA user_version = 1000", "from a newer Sosu"},
      {"CREATE TABLE recipes (x); PRAGMA user_version = 1", "belongs to another program"},
      {"", "not a database"},
  };
  for (const auto& [sql, complaint] : cases) {
    const DataFolder data;
    if (sql.empty()) {
      std::ofstream(data.path() / "sosu.db") << "Dear diary, today I met a prime of seventy-one digits.";
    } else {
      open_database(data).exec(sql);
    }
    const std::string bytes = file_bytes(data.path() / "sosu.db");
    ServerProcess server(data.path());
    ASSERT_EQ(server.port(), 0);
    EXPECT_EQ(server.stop(0), 2);
    EXPECT_THAT(server.output(), testing::HasSubstr(complaint));
    EXPECT_TRUE(file_bytes(data.path() / "sosu.db") == bytes);
  }
}

/// A database that each version of the schema wrote, and what its clients were last told. Never regenerate
/// these.
class SampleDatabase : public testing::TestWithParam<int> {
 protected:
  SampleDatabase() { open_database(data).exec(file_bytes(sample + ".sql")); }

  const DataFolder data;
  const std::string sample = SOSU_TEST_DATA "/server/version" + std::to_string(GetParam());
  const json told = json::parse(file_bytes(sample + ".json"));
};

TEST_P(SampleDatabase, OpensWholeHoweverLongTheServerWasDown) {
  open_database(data).exec(std::string("UPDATE ") + (GetParam() == 1 ? "journals" : "ledger") +
                           " SET touched = 0");
  // The second start reads what the first has migrated.
  ServerProcess(data.path()).stop(SIGKILL);
  const ServerProcess server(data.path());
  for (const json& seat : told.at("seats")) {
    SocketPlayer player(server.port());
    ASSERT_EQ(player.ask(resume_message(seat.at("token")))["type"], "joined");
    player.catch_up(player);
    EXPECT_EQ(player.state["game"], seat.at("game"));
    EXPECT_EQ(player.state["step"], seat.at("step"));
    EXPECT_EQ(player.state["view"]["hand"], seat.at("hand"));
  }
  SocketPlayer reader(server.port());
  EXPECT_EQ(reader.ask({{"type", "replay"}, {"replay", told.at("replay")}})["record"], told.at("record"));
  for (const json& copy : told.value("copies", json::array())) {
    Browser browser(server.port());
    browser.cookie = copy.at("cookie");
    const Reply reply = browser.get();
    EXPECT_EQ(reply.status, copy.at("status"));
    EXPECT_EQ(reply.body, copy.at("body").get<std::string>());
  }
  EXPECT_THAT(http_get(server.port(), "/healthz"), testing::EndsWith("ok\n"));

  SocketPlayer player(server.port());
  player.ask(resume_message(told["seats"][0]["token"]));
  player.catch_up(player);
  player.ask({{"type", "act"}, {"step", player.state["step"]}, {"action", {{"type", "resign"}}}});
  EXPECT_TRUE(player.over());
}

TEST_P(SampleDatabase, AMoveThatItHasLostIsReported) {
  const std::string token = told["seats"][0]["token"];
  const std::string key = token.substr(0, token.find('.'));
  ASSERT_EQ(open_database(data).exec("DELETE FROM moves WHERE number = 0 AND key = '" + key + "'"), 1);
  const ServerProcess server(data.path());
  EXPECT_EQ(SocketPlayer(server.port()).ask(resume_message(token))["code"], "storage");
  EXPECT_EQ(metric(server.port(), "sosu_damaged"), 1);
}

INSTANTIATE_TEST_SUITE_P(EveryVersion, SampleDatabase, testing::Range(1, server::kSchemaVersion + 1));

}  // namespace
}  // namespace sosu::driver
