// The commands that put off a signal, to keep or remove something first. The rest simply end on it.
#include <gtest/gtest.h>

#include <csignal>

#include "cli/run_sosu.hpp"
#include "notation/record/reader.hpp"

namespace sosu::test {
namespace {

/// It greets, leaves its process id in `bot`, and then neither moves nor leaves.
const std::string kStuckBot =
    R"('exec:read l; echo "{\"type\":\"hello\",\"version\":1}"; read l; echo $$ >bot; exec sleep 600')";

void expect_bot_gone(const ScratchFolder& folder) {
  EXPECT_NE(kill(std::stoi(folder.read("bot")), 0), 0);
}

void expect_unfinished_game(const ScratchFolder& folder) {
  const auto games = read_records(folder.read("games"));
  ASSERT_EQ(games.size(), 1U);
  EXPECT_TRUE(games[0].valid());
  EXPECT_FALSE(games[0].turns.empty());
  EXPECT_FALSE(games[0].end);
}

TEST(Signals, PlayKeepsTheGameAtAPrompt) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const ScratchFolder folder;
    Running play = start_script(
        folder,
        R"(mkfifo keys; exec <>keys; echo d >keys; exec "$sosu" play --bot weak --seed 1 --records games)");
    wait_until([&] { return play.out().ends_with("Cards, or p to pass> "); });
    EXPECT_EQ(play.stop(signal).status, 128 + signal);
    expect_unfinished_game(folder);
  }
}

TEST(Signals, PlayKeepsTheGameWhileABotThinksAndEndsTheBot) {
  const ScratchFolder folder;
  Running play =
      start_script(folder, R"(exec "$sosu" play --seed 2 --records games --bot )" + kStuckBot, "p\n");
  wait_until([&] { return !folder.read("bot").empty(); });
  EXPECT_EQ(play.stop(SIGINT).status, 128 + SIGINT);
  expect_unfinished_game(folder);
  expect_bot_gone(folder);
}

TEST(Signals, AMatchEndsItsOutsideBots) {
  const ScratchFolder folder;
  Running arena = start_script(folder, R"(exec "$sosu" arena weak --threads 1 --timeout 600 )" + kStuckBot);
  wait_until([&] { return !folder.read("bot").empty(); });
  EXPECT_EQ(arena.stop(SIGTERM).status, 128 + SIGTERM);
  expect_bot_gone(folder);
}

TEST(Signals, AMatchCutsALongSearchShortAndReportsItsScore) {
  const ScratchFolder folder;
  // The outside bot shows that the first game has begun.
  Running arena = start_script(
      folder, R"(exec "$sosu" arena oracle,work=1000000000 'exec:echo >begun; exec "$sosu" bot strong' )"
              "--rules official,max-cards=2 --seed 1 --json");
  wait_until([&] { return !folder.read("begun").empty(); });
  const Outcome outcome = arena.stop(SIGINT);
  EXPECT_EQ(outcome.status, 128 + SIGINT);
  EXPECT_LT(outcome.json().at(0)["games"], 100);
}

TEST(Signals, AStoppedSieveLeavesNoFile) {
  const ScratchFolder folder;
  // Two primes of about 30 digits, which take the sieve some seconds.
  Running number = start_script(
      folder,
      R"(TMPDIR=$PWD exec "$sosu" number 8539734222673567065463550891263496660083185232121000645087 --seconds 600)");
  wait_until([&] {
    std::error_code changing;
    using Walk = std::filesystem::recursive_directory_iterator;
    for (Walk file(folder.path(""), changing); file != Walk(); file.increment(changing)) {
      if (file->path().filename().string().find("siqs") != std::string::npos) return true;
    }
    return false;
  });
  EXPECT_EQ(number.stop(SIGINT).status, 128 + SIGINT);
  EXPECT_TRUE(std::filesystem::is_empty(folder.path("")));
}

}  // namespace
}  // namespace sosu::test
