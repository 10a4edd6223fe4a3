// `sosu review`: where each game in a file of records was won and lost.
#include <fmt/format.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "cli/invocation.hpp"
#include "cli/list_file.hpp"
#include "cli/output.hpp"
#include "cli/record_file.hpp"
#include "cli/review_report.hpp"
#include "cli/text_file.hpp"
#include "native/parallel.hpp"
#include "notation/plain_text.hpp"
#include "study/review/forecast.hpp"

namespace sosu::cli {
namespace {

Knowledge knowledge_for_review(const Invocation& call) {
  BotConfig config{call.text("--level").value_or(std::string(kUsualReviewLevel))};
  if (const auto path = call.text("--repertoire")) config.list = load_repertoire(*path, call.language());
  std::optional<Knowledge> knowledge = Knowledge::make(config);
  if (knowledge) return *std::move(knowledge);
  throw UsageError(
      call.say({"--level: \"{}\" is not one of {}", "--level: 「{}」ではなく、{} のどれかを指定してください"},
               printable(config.name), fmt::format("{}", fmt::join(bot_levels(), ", "))));
}

class ReviewRun {
 public:
  explicit ReviewRun(const Invocation& call)
      : call_(call),
        only_(call.number("--game", 1, std::numeric_limits<std::int64_t>::max())),
        threads_(call.threads()),
        effort_{call.work(kUsualReviewWork)},
        knowledge_(knowledge_for_review(call)) {}

  Exit run() {
    std::uint64_t games = 0;
    read_record_file(call_, [&](RecordedGame game) {
      if (++games != only_.value_or(games)) return;
      game.valid() ? review(ReplayedGame(std::move(game))) : refuse(game);
    });
    const std::string file = TextFile::name_of(*call_.text("FILE"), call_.language());
    if (games == 0) {
      print_error(call_.say({"{} has no game in it", "{} に数譜がありません"}, file));
      return Exit::No;
    }
    if (only_ > games) {
      throw UsageError(
          call_.say({"--game {}: the last game in {} is number {}", "--game {}: {} は第{}試合までです"},
                    *only_, file, games));
    }
    return status_;
  }

 private:
  void review(const ReplayedGame& game) {
    const auto turns = static_cast<std::size_t>(game.turns());
    GameReview result;
    result.chances.resize(turns + 1);
    result.turns.resize(turns);
    parallel_for(turns + 1, threads_, [&](std::size_t item, int /*worker*/) {
      const int turn = static_cast<int>(item);
      result.chances[item] = forecast(game, turn);
      if (item < turns && !call_.has("--chances-only")) {
        result.turns[item] = review_turn(game, turn, knowledge_, effort_);
      }
    });
    if (call_.json()) return print_review_json(game, result);
    if (std::exchange(printed_any_, true)) print_line();
    print_review(game, result, call_.language());
  }

  void refuse(const RecordedGame& game) {
    status_ = Exit::No;
    const std::string message = describe(*game.error, game.rules, call_.language());
    if (!call_.json()) {
      return print_error(
          call_.say({"game {}, line {}: {}", "第{}試合 {}行目: {}"}, game.number, game.error->line, message));
    }
    print_json({{"game", game.number},
                {"valid", false},
                {"line", game.error->line},
                {"reason", code(game.error->kind)},
                {"message", message},
                {"turns", nlohmann::ordered_json::array()}});
  }

  const Invocation& call_;
  std::optional<std::uint64_t> only_;
  int threads_;
  ReviewEffort effort_;
  Knowledge knowledge_;
  Exit status_ = Exit::Yes;
  bool printed_any_ = false;
};

Exit run_review(const Invocation& call) {
  return ReviewRun(call).run();
}

}  // namespace

Command review_command() {
  return {
      "review",
      {"analyse recorded games, move by move", "数譜を1手ずつ検討する"},
      {{"FILE", {"a file of records; - is standard input", "数譜のファイル。- は標準入力"}}},
      {{"--game", "N", {"only the file's Nth game", "N番目の試合だけを検討する"}},
       {"--level",
        "LEVEL",
        {"the numbers that the players know: weak, normal, strong (default), master or oracle",
         "プレイヤーが知っている数: weak・normal・strong（既定）・master・oracle"}},
       {"--repertoire",
        "FILE",
        {"the players know this list of primes, in place of the level's",
         "レベルの代わりに、この素数リストを知っているものとする"}},
       {"--chances-only",
        "",
        {"give the chances of winning, and judge no move", "勝率だけを出し、手の評価はしない"}},
       kRecordRulesOption,
       kWorkOption,
       kThreadsOption,
       kJsonOption},
      {{"sosu review games.txt --game 3",
        {"the chances, better moves and missed wins of the third game",
         "第3試合の勝率、より良い手、見逃した勝ちを表示"}},
       {"sosu review game.txt --repertoire mine.txt",
        {"judge by the primes that you have memorised", "自分が覚えている素数を基準に検討する"}}},
      run_review,
  };
}

}  // namespace sosu::cli
