// A database that is not as the server left it, and a disk with no room.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>

#include "server/browser.hpp"
#include "server/data_files.hpp"
#include "server/driver/socket_player.hpp"
#include "server/waiting.hpp"

namespace sosu::driver {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

/// A stopped server's folder, with a game of four moves and a player's copy.
class Damage : public testing::Test {
 protected:
  Damage() {
    ServerProcess server(data.path());
    {
      SocketPlayer ann(server.port()), ben(server.port());
      start_game(ann, ben);
      for (int move = 0; move < 4; ++move) {
        SocketPlayer& mover = ann.to_act() ? ann : ben;
        mover.ask(mover.next_move());
        ann.catch_up(ben);
        ben.catch_up(ann);
      }
      token = ann.token;
      code = ann.code;
    }
    phone.port = server.port();
    phone.put("613 811");
    server.stop(SIGTERM);
    whole = file_bytes(file);
  }

  void put_back(const std::string& bytes) const {
    for (const char* beside : {"-wal", "-shm"}) std::filesystem::remove(file.string() + beside);
    std::ofstream(file, std::ios::binary) << bytes;
  }
  nlohmann::json resume(const ServerProcess& server) const {
    return SocketPlayer(server.port()).ask(resume_message(token));
  }

  const DataFolder data;
  const std::filesystem::path file = data.path() / "sosu.db";
  Browser phone{0};
  std::string token;
  std::string code;
  std::string whole;
};

TEST_F(Damage, ATableWithARowLostAddedOrChangedIsReportedAndNotResumed) {
  for (const char* damage : {
           "DELETE FROM moves WHERE number = 1",
           "DELETE FROM moves WHERE number = 3",
           "DELETE FROM moves",
           "DELETE FROM journals",
           "DELETE FROM ledger",
           "INSERT INTO moves SELECT key, 4, 'junk' FROM journals",
           "UPDATE moves SET move = 'junk' WHERE number = 2",
           R"(UPDATE moves SET move = replace(move, '"at":', '"at": ') WHERE number = 2)",
           R"(UPDATE journals SET head = replace(head, '"turn":600', '"turn":60'))",
       }) {
    SCOPED_TRACE(damage);
    put_back(whole);
    open_database(data).exec(damage);
    ServerProcess server(data.path());
    EXPECT_EQ(resume(server)["code"], "storage");
    EXPECT_THAT(http_get(server.port(), "/healthz"), EndsWith("damaged tables, replays or copies: 1\n"));
    EXPECT_EQ(SocketPlayer(server.port()).ask(create_room_message())["type"], "joined");
    server.stop(SIGKILL);
    EXPECT_THAT(server.output(), HasSubstr("damaged, and so not served: " + code));
  }
}

TEST_F(Damage, RowsThatNobodyAsksForAreReportedToo) {
  open_database(data).exec(
      "INSERT INTO moves VALUES ('x', 0, 'junk'); INSERT INTO journals VALUES ('y', 'junk'); DELETE FROM "
      "copies");
  const ServerProcess server(data.path());
  ASSERT_TRUE(eventually([&] { return metric(server.port(), "sosu_damaged") == 3; }));
  EXPECT_EQ(resume(server)["type"], "joined");
}

TEST_F(Damage, ADamagedCopyIsNotServedButCanBeSavedOver) {
  for (const char* damage : {"UPDATE copy_parts SET part = '613 812'", "DELETE FROM copy_parts"}) {
    put_back(whole);
    open_database(data).exec(damage);
    const ServerProcess server(data.path());
    phone.port = server.port();
    EXPECT_EQ(phone.get().status, 500);
    EXPECT_EQ(metric(server.port(), "sosu_damaged"), 1);
    EXPECT_EQ(phone.put("613 811"), 204);
    EXPECT_EQ(phone.get().body, "613 811");
  }
}

TEST_F(Damage, NoZeroedPageGoesUnreported) {
  constexpr std::size_t kPage = 4096;
  // So that every page is in use.
  open_database(data).exec("VACUUM");
  whole = file_bytes(file);
  for (std::size_t at = 0; at < whole.size(); at += kPage) {
    SCOPED_TRACE(at);
    put_back(std::string(whole).replace(at, kPage, kPage, '\0'));
    ServerProcess server(data.path());
    if (server.port() != 0) {
      ASSERT_TRUE(
          eventually([&] { return http_get(server.port(), "/healthz").starts_with("HTTP/1.1 503"); }));
    }
    server.stop(SIGKILL);
    EXPECT_THAT(server.output(), HasSubstr("is damaged"));
  }
}

TEST_F(Damage, AFileCutShortIsRefusedUntouched) {
  for (const std::size_t size : {std::size_t{0}, std::size_t{1}, std::size_t{4096}, whole.size() - 4096}) {
    SCOPED_TRACE(size);
    put_back(whole.substr(0, size));
    ServerProcess server(data.path());
    ASSERT_EQ(server.port(), 0);
    EXPECT_EQ(server.stop(0), 2);
    EXPECT_THAT(server.output(), HasSubstr("is damaged"));
    EXPECT_EQ(std::filesystem::file_size(file), size);
  }
}

TEST_F(Damage, AFileLostUnderTheServerTakesNoMoreMoves) {
  for (const bool removed : {false, true}) {
    put_back(whole);
    ServerProcess server(data.path());
    SocketPlayer player(server.port());
    player.ask(create_room_message());
    if (removed) {
      std::filesystem::remove(file);
    } else {
      std::filesystem::resize_file(file, 0);
    }
    EXPECT_THAT(http_get(server.port(), "/healthz"), StartsWith("HTTP/1.1 503"));
    EXPECT_EQ(SocketPlayer(server.port()).ask(join_message(player.code))["code"], "storage");
    server.stop(SIGKILL);

    ServerProcess again(data.path());
    ASSERT_EQ(again.port(), 0);
    EXPECT_THAT(again.output(), HasSubstr("is damaged"));
    EXPECT_GT(std::filesystem::file_size(file.string() + "-wal"), 0);
  }
}

TEST_F(Damage, AServerThatStartsOnAFullDiskWaitsForRoom) {
  for (const bool first_start : {false, true}) {
    const DataFolder fresh;
    // No file of the server's may be written past its first byte.
    rlimit usual{};
    ASSERT_EQ(getrlimit(RLIMIT_FSIZE, &usual), 0);
    const rlimit full{1, usual.rlim_max};
    ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &full), 0);
    const ServerProcess server(first_start ? fresh.path() : data.path());
    ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &usual), 0);
    ASSERT_NE(server.port(), 0) << server.output();

    phone.port = server.port();
    EXPECT_THAT(http_get(server.port(), "/healthz"), StartsWith("HTTP/1.1 503"));
    EXPECT_EQ(resume(server)["code"], "storage");
    EXPECT_EQ(phone.get().status, 503);

    ASSERT_EQ(prlimit(server.pid(), RLIMIT_FSIZE, &usual, nullptr), 0);
    ASSERT_TRUE(eventually([&] { return http_get(server.port(), "/healthz").ends_with("ok\n"); }));
    EXPECT_EQ(resume(server)["type"], first_start ? "error" : "joined");
    EXPECT_EQ(phone.get().body, first_start ? "" : "613 811");
    EXPECT_EQ(phone.put("101"), 204);
  }
}

}  // namespace
}  // namespace sosu::driver
