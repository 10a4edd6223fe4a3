// What makes way when a quota is used up, what is refused, and what the host can erase.
#include "server/store/quota.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>

#include "server/browser.hpp"
#include "server/data_files.hpp"
#include "server/driver/socket_player.hpp"

namespace sosu::driver {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::string from_address(const std::string& address) {
  return "X-Forwarded-For: " + address + "\r\n";
}

/// A private table of 40 kB, at which the person moves first. Gives the reply's code, or "".
std::string open_large_table(SocketPlayer& player) {
  json message = json::parse(R"({"type": "create", "version": 1, "start": {"hands": ["46", "89"]}, "settings":
      {"seats": [{"kind": "human"}, {"kind": "bot", "bot": "weak"}]}})");
  message["settings"]["seats"][1]["repertoire"] = "613\n#" + std::string(39'990, '.');
  const json reply = player.ask(message);
  if (reply["type"] == "error") return reply["code"];
  player.state = nullptr;
  player.catch_up(player);
  return "";
}

json act_now(SocketPlayer& player, const std::string& type) {
  return player.ask({{"type", "act"}, {"step", player.state["step"]}, {"action", {{"type", type}}}});
}

bool resumes(std::uint16_t port, const std::string& token) {
  SocketPlayer player(port);
  const bool joined = player.ask(resume_message(token))["type"] == "joined";
  player.ask({{"type", "away"}});
  return joined;
}

/// Plays a game in a room to its end, and gives its replay's id.
std::string finish_a_game(SocketPlayer& owner, SocketPlayer& guest) {
  start_game(owner, guest);
  owner.tell({{"type", "act"}, {"step", 0}, {"action", {{"type", "resign"}}}});
  for (;;) {
    const json message = owner.hear(owner.socket().receive());
    if (message["type"] == "room" && message.contains("replay")) return message["replay"];
  }
}

json ask_for_replay(std::uint16_t port, const std::string& id) {
  return SocketPlayer(port).ask({{"type", "replay"}, {"replay", id}});
}

class Quotas : public testing::TestWithParam<std::string> {
 protected:
  DataFolder data;
  ServerProcess server{data.path(), {GetParam(), "1"}};
  const std::uint16_t port = server.port();
  SocketPlayer player{port, from_address("192.0.2.1")};
};

TEST_P(Quotas, UnplayedTablesGoFirstAndOnlyWhenNobodyIsAtThem) {
  SocketPlayer waiting(port, from_address("192.0.2.1"));
  waiting.ask(create_room_message());
  std::vector<std::string> kept{waiting.token};
  for (const char* action : {"draw", "resign"}) {
    ASSERT_EQ(open_large_table(player), "");
    ASSERT_EQ(act_now(player, action)["step"], 1);
    kept.push_back(player.token);
  }
  open_database(data).exec("UPDATE ledger SET touched = touched - 400 * 24 * 3600");

  std::vector<std::string> unplayed;
  for (int i = 0; i < 60; ++i) {
    ASSERT_EQ(open_large_table(player), "");
    ASSERT_LE(metric(port, "sosu_stored_bytes"), server::kMiB);
    unplayed.push_back(player.token);
  }
  for (const std::string& token : kept) EXPECT_TRUE(resumes(port, token));
  const auto left = std::count_if(unplayed.begin(), unplayed.end(),
                                  [&](const auto& token) { return resumes(port, token); });
  EXPECT_THAT(left, testing::AllOf(testing::Ge(18), testing::Le(24)));
}

TEST_P(Quotas, WhatPlayersMadeStaysAndWhatIsNewIsRefused) {
  SocketPlayer guest(port, from_address("192.0.2.1"));
  const std::string replay = finish_a_game(player, guest);
  const std::string finished = player.token;
  guest.ask({{"type", "away"}});
  Browser phone(port);
  ASSERT_EQ(phone.put("613 811"), 204);

  std::vector<std::string> in_progress;
  std::string refusal;
  while (in_progress.size() < 40 && (refusal = open_large_table(player)).empty()) {
    ASSERT_EQ(act_now(player, "draw")["step"], 1);
    in_progress.push_back(player.token);
  }
  EXPECT_EQ(refusal, "quota");
  EXPECT_EQ(in_progress.size(), 26);
  EXPECT_EQ(act_now(player, "pass")["step"], 2);
  EXPECT_FALSE(resumes(port, finished));
  for (const std::string& token : in_progress) EXPECT_TRUE(resumes(port, token));
  EXPECT_EQ(ask_for_replay(port, replay)["type"], "answer");

  EXPECT_EQ(phone.put("613 811 101"), 507);
  EXPECT_EQ(phone.get().body, "613 811");
  EXPECT_EQ(phone.put("613"), 204);
  SocketPlayer elsewhere(port, from_address("192.0.2.2"));
  EXPECT_EQ(open_large_table(elsewhere), GetParam() == "--quota" ? "quota" : "");
  EXPECT_EQ(Browser(port, "192.0.2.2").put("613"), GetParam() == "--quota" ? 507 : 204);
}

INSTANTIATE_TEST_SUITE_P(Each, Quotas, testing::Values("--quota", "--address-quota"));

TEST(Overdraft, MovesWithoutEndAreStoppedFarPastTheQuota) {
  const DataFolder data;
  const ServerProcess server(data.path());
  SocketPlayer player(server.port());
  ASSERT_EQ(open_large_table(player), "");
  const std::int64_t most = server::Quota().address + server::kOverdraft;
  open_database(data).exec("UPDATE ledger SET bytes = " + std::to_string(most));
  EXPECT_EQ(act_now(player, "draw")["step"], 1);
  EXPECT_EQ(act_now(player, "pass")["code"], "storage");
}

class Erasing : public testing::Test {
 protected:
  /// Gives the exit status and the output.
  std::string erase(const std::string& name) {
    ServerProcess eraser(data.path(), {"--erase", name});
    const int status = eraser.stop(0);
    return std::to_string(status) + " " + eraser.output();
  }

  DataFolder data;
  ServerProcess server{data.path()};
  const std::uint16_t port = server.port();
};

TEST_F(Erasing, TakesOutAReplayOrARoomByItsLinkWhileTheServerRuns) {
  SocketPlayer ann(port), ben(port);
  const std::string replay = finish_a_game(ann, ben);
  EXPECT_EQ(erase("https://sosu.example/#/played/" + replay + "?turn=1"), "0 Erased the replay.\n");
  EXPECT_EQ(ask_for_replay(port, replay)["code"], "unknown_table");
  EXPECT_THAT(erase(replay), testing::AllOf(testing::StartsWith("2 "), HasSubstr("has no such replay")));

  EXPECT_EQ(erase(ann.code), "0 Erased the table.\n");
  EXPECT_EQ(ann.ask({{"type", "rematch"}})["code"], "storage");
  EXPECT_EQ(metric(port, "sosu_stored_bytes"), 0);
  EXPECT_EQ(folder_bytes(data).find(replay), std::string::npos);
  EXPECT_THAT(http_get(port, "/healthz"), testing::EndsWith("ok\n"));
}

TEST_F(Erasing, TakesOutACopyByItsCodeOrIdAndItsBrowsersHearOfIt) {
  Browser phone(port), other(port);
  ASSERT_EQ(phone.put("a mnemonic of my own"), 204);
  ASSERT_EQ(other.put("613"), 204);
  const std::string code = phone.link();
  open_database(data).exec("UPDATE copies SET code_until = 1");
  EXPECT_EQ(erase(code), "0 Erased the player's copy.\n");
  EXPECT_EQ(phone.get().status, 410);
  EXPECT_EQ(other.get().body, "613");
  EXPECT_EQ(folder_bytes(data).find("a mnemonic"), std::string::npos);

  server.stop(SIGTERM);
  const std::string id = open_database(data).execAndGet("SELECT id FROM copies").getString();
  EXPECT_EQ(erase(id), "0 Erased the player's copy.\n");
  EXPECT_EQ(stored_rows(data, "copy_parts"), 0);
}

}  // namespace
}  // namespace sosu::driver
