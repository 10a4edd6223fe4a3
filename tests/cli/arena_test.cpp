// `sosu arena`, `sosu bot` and `sosu bench`, with outside programs good and bad.
#include <gtest/gtest.h>

#include <map>
#include <nlohmann/json.hpp>

#include "cli/arena/bot_protocol.hpp"
#include "cli/run_sosu.hpp"
#include "notation/data_files.hpp"
#include "rules/random_play.hpp"
#include "sample_size.hpp"

namespace sosu::test {
namespace {

const std::string kSaysHello = R"(read line; echo '{"type":"hello","version":1}'; )";

nlohmann::json arena_result(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"arena", "--json", "--seed", "5"});
  const Outcome outcome = run_sosu(arguments);
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  return outcome.json().at(0);
}

TEST(ArenaCommand, ThreadsChangeNothingAndTheRecordsAgree) {
  const ScratchFolder folder;
  const auto match = [&](const std::string& threads) {
    return arena_result({"normal", "weak", "random", "--games", "31", "--rules", "official,returns=shuffled",
                         "--threads", threads, "--records", folder.path(threads)});
  };
  const auto result = match("1");
  EXPECT_EQ(match("3"), result);
  EXPECT_EQ(folder.read("3"), folder.read("1"));
  EXPECT_EQ(result["games"], 31);
  EXPECT_EQ(result["rejected"], 0);
  EXPECT_LT(result["low"], result["wins"][0].get<double>() / 31);

  std::map<std::string, int> wins;
  for (const auto& game : run_sosu({"record", "check", folder.path("1"), "--json"}).json()) {
    EXPECT_TRUE(game["warnings"].empty());
    ++wins[game["winner"]];
  }
  EXPECT_EQ(result["wins"], nlohmann::json({wins["normal"], wins["weak"], wins["random"]}));
}

TEST(ArenaCommand, TheSequentialTestStopsEarlyAndSetsTheStatus) {
  const auto result = arena_result({"normal", "random", "--sprt", "10"});
  EXPECT_EQ(result["sprt"], "gain");
  EXPECT_LT(result["games"], 100);
  EXPECT_EQ(run_sosu({"arena", "random", "normal", "--sprt", "10", "--seed", "5"}).status, 1);
  EXPECT_EQ(run_sosu({"arena", "weak", "weak", "--sprt", "1", "--games", "4"}).status, 3);
}

TEST(ArenaCommand, NoProgramSeesADealTwice) {
  const ScratchFolder folder;
  const std::string outside = "exec:echo >>'" + folder.path("starts") + "'; '" SOSU_PROGRAM "' bot weak";
  arena_result({outside, "random", "--games", "2", "--threads", "1", "--timeout", "120"});
  EXPECT_EQ(folder.read("starts"), "\n\n");
}

TEST(ArenaCommand, OurBotPlaysTheSameThroughTheProtocol) {
  const std::string outside = "exec:'" SOSU_PROGRAM "' bot planner";
  const auto direct = arena_result({"planner", "normal", "weak", "--games", "9"});
  EXPECT_EQ(arena_result({outside, "normal", "weak", "--games", "9", "--timeout", "120"}), direct);
}

TEST(ArenaCommand, TheExampleBotPlaysWithoutAForfeit) {
  const std::string example = "exec:python3 '" SOSU_TEST_DATA "/../../examples/bot/bot.py'";
  const auto result = arena_result(
      {example, "random", "--games", "4", "--rules", "beginner,max-cards=3", "--timeout", "120"});
  EXPECT_EQ(result["forfeits"], nlohmann::json({0, 0}));
}

TEST(ArenaCommand, AProgramThatFailsForfeitsAndTheMatchGoesOn) {
  struct Case {
    std::string command;
    std::string why;
    int rejected = 0;
  };
  const std::vector<Case> cases{
      {"exit 7", "exit status 7"},
      {"echo hi", "hi: "},
      {R"(echo '{"type":"hello","version":2}')", "only version 1"},
      {"head -c 100000 /dev/zero", "longer than 64 KiB"},
      {kSaysHello + R"(read line; echo '{"type":"call_time"}')", "type must be one of"},
      {kSaysHello + R"(read line; echo '{"type":"play","play":"KKKKK"}'; cat >/dev/null)", "not_in_hand", 2},
      // It would not be seen to close, if it held a second copy of the pipe.
      {"exec sleep 30 >&-", "it closed its output"},
      {"sleep 30", "no answer within 1 s"},
  };
  for (const auto& [command, why, rejected] : cases) {
    const Outcome outcome = run_sosu({"arena", "exec:" + command, "random", "--games", "2", "--seed", "1",
                                      "--json", "--timeout", command == "sleep 30" ? "1" : "120"});
    EXPECT_EQ(outcome.status, 0) << command;
    const auto result = outcome.json().at(0);
    EXPECT_EQ(result["wins"], nlohmann::json({0, 2})) << command;
    EXPECT_EQ(result["forfeits"], nlohmann::json({2, 0})) << command;
    EXPECT_EQ(result["rejected"], rejected) << command;
    EXPECT_NE(outcome.err.find(why), std::string::npos) << outcome.err;
  }
}

TEST(ArenaCommand, ARepertoireIsAllThatABotKnows) {
  const ScratchFolder folder;
  const std::string bot = "normal,repertoire=" + folder.write("my, list.txt", "2 3 5 7 12=2*5") + ",checks=0";
  const Outcome outcome = run_sosu({"arena", bot, "normal", "--games", "20", "--seed", "1", "--json"});
  EXPECT_NE(outcome.err.find("list.txt:1: 12=2*5"), std::string::npos) << outcome.err;
  EXPECT_EQ(outcome.json().at(0)["wins"][0], 0);
}

TEST(ArenaCommand, RefusesBadArgumentsByName) {
  const ScratchFolder folder;
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"weak"}, "2 to 6 players"},
      {{"weak", "wise"}, "no bot is called \"wise\""},
      {{"weak", "weak,speed=2"}, "\"speed\""},
      {{"weak", "weak,work=0"}, "work takes a whole number"},
      {{"weak", "weak,checks=5,checks=6"}, "more than once"},
      {{"weak", "weak,repertoire=" + folder.write("empty", "")}, "no numbers"},
      {{"weak", "exec:"}, "needs a command"},
      {{"weak", "weak", "--records", folder.path("no/such")}, "cannot write"},
  };
  for (auto [arguments, why] : cases) {
    arguments.insert(arguments.begin(), "arena");
    const Outcome outcome = run_sosu(arguments);
    EXPECT_EQ(outcome.status, 2) << why;
    EXPECT_NE(outcome.err.find(why), std::string::npos) << outcome.err;
  }
}

TEST(BotCommand, AnswersVersionOneAndGoesOnAfterABadLine) {
  const Outcome outcome = run_sosu({"bot", "normal"}, "nonsense\n" + data_text("bot-protocol-1.jsonl"));
  EXPECT_EQ(outcome.status, 2);
  const auto answers = outcome.json();
  ASSERT_EQ(answers.size(), 3U);
  EXPECT_EQ(answers[0]["type"], "error");
  EXPECT_EQ(answers[1], nlohmann::json::parse(R"({"type":"hello","version":1})"));
  EXPECT_EQ(answers[2], nlohmann::json::parse(R"({"type":"play","play":"K"})"));
}

/// Keeps what it is shown.
struct WatchedBot final : Bot {
  Action choose(const SeatView& shown, std::span<const Event> told, std::uint64_t,
                const StopCheck&) const override {
    view = shown;
    history.assign(told.begin(), told.end());
    return Pass{};
  }

  mutable SeatView view;
  mutable Events history;
};

TEST(BotProtocol, CarriesAllThatASeatKnowsUnderAnyRules) {
  constexpr int kTables = sample_size(30, 5);
  Random random(3);
  for (int round = 0; round < kTables; ++round) {
    const random_play::Table table = random_play::table(random);
    Game game = Game::dealt(table.rules, table.players, Random(round));
    const auto bot = std::make_shared<WatchedBot>();
    cli::BotSession session(bot);
    Events history;
    for (int step = 0; step < 150 && !game.over(); ++step) {
      if (game.to_act() == 0) {
        const auto answer = session.answer(cli::state_message(game.view(0), history, bot->history.size(), 1));
        ASSERT_TRUE(answer) << answer.error().message;
        ASSERT_TRUE(bot->view == game.view(0) && bot->history == history) << to_string(table.rules);
      }
      const auto events =
          game.apply(game.to_act(), step == 100 ? Leave{} : random_play::writable_action(game, random));
      for (const Event& event : events ? *events : Events{}) history.push_back(seen_by(0, event));
    }
  }
}

TEST(BotProtocol, AnImpossibleViewNeverReachesTheBot) {
  const Game game = Game::dealt({}, 2, Random(1), 0);
  const auto good = nlohmann::json::parse(cli::state_message(game.view(0), {}, 0, 1));
  const std::vector<std::pair<std::string, nlohmann::json>> faults{{"/view/hand/0", "?"},
                                                                   {"/view/players/1/cards", 12},
                                                                   {"/view/seat", 2},
                                                                   {"/view/to_act", 1},
                                                                   {"/view/stock_order", "XXX"},
                                                                   {"/view/to_discard", 12},
                                                                   {"/view/players", nullptr},
                                                                   {"/from", 1},
                                                                   {"/rules", "beginner"}};
  cli::BotSession session(std::make_shared<WatchedBot>());
  EXPECT_TRUE(session.answer(good.dump()));
  for (const auto& [place, value] : faults) {
    auto message = good;
    message[nlohmann::json::json_pointer(place)] = value;
    EXPECT_FALSE(session.answer(message.dump())) << place;
  }
}

TEST(BenchCommand, PrintsTheSameNumberEachTime) {
  if (kSanitized) GTEST_SKIP() << "too slow under the sanitizers";
  const Outcome plain = run_sosu({"bench"});
  EXPECT_EQ(plain.status, 0);
  EXPECT_EQ(plain.out, run_sosu({"bench", "--json"}).json().at(0)["signature"].dump() + "\n");
}

}  // namespace
}  // namespace sosu::test
