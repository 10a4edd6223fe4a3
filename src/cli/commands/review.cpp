// `sosu review`: where each game in a file of records was won and lost.
#include <fmt/format.h>

#include <cmath>
#include <deque>
#include <limits>
#include <map>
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
#include "study/stats/played_numbers.hpp"

namespace sosu::cli {
namespace {

/// Games wait for the rest of the file to show what their players know, but no more than this many.
constexpr std::size_t kMostGamesWaiting = 5000;

Knowledge knowledge_for_review(const Invocation& call, const std::optional<std::string>& list_path) {
  BotConfig config{call.text("--level").value_or(std::string(kUsualReviewLevel))};
  if (list_path) config.list = load_repertoire(*list_path, call.language());
  std::optional<Knowledge> knowledge = Knowledge::make(config);
  if (knowledge) return *std::move(knowledge);
  throw UsageError(
      call.say({"--level: \"{}\" is not one of {}", "--level: 「{}」ではなく、{} のどれかを指定してください"},
               printable(config.name), fmt::format("{}", fmt::join(bot_levels(), ", "))));
}

std::map<std::string, Knowledge> knowledge_by_name(const Invocation& call) {
  std::map<std::string, Knowledge> players;
  for (const std::string& word : call.texts("--repertoire-of")) {
    const std::size_t sign = word.find('=');
    if (sign == 0 || sign == std::string::npos || sign + 1 == word.size()) {
      throw UsageError(call.say({"--repertoire-of: \"{}\" is not NAME=FILE",
                                 "--repertoire-of: 「{}」ではなく、名前=ファイル の形で指定してください"},
                                printable(word)));
    }
    players.insert_or_assign(word.substr(0, sign), knowledge_for_review(call, word.substr(sign + 1)));
  }
  return players;
}

/// A player's own numbers can prove wins that the forecast does not see. Each holds up to their next move.
void raise_to_proofs(const ReplayedGame& game, GameReview& review) {
  std::optional<Seat> winning;
  for (int turn = 0; turn < game.turns() && game.at({turn + 1}).position().finished.empty(); ++turn) {
    const Seat seat = game.record().turns[turn].seat;
    const auto& verdict = review.turns[turn];
    if (winning == seat) winning.reset();
    if (verdict && verdict->remark(Remark::Kind::SureWin) != nullptr) winning = seat;
    if (winning) raise_to(review.chances[turn + 1], {*winning, kSureWinChance});
  }
}

std::vector<std::optional<int>> winners_thousandths(const GameReview& review, Seat winner) {
  std::vector<std::optional<int>> thousandths(review.chances.size());
  for (std::size_t i = 0; i < thousandths.size(); ++i) {
    if (!review.chances[i].empty())
      thousandths[i] = static_cast<int>(std::lround(1000.0 * review.chances[i][winner]));
  }
  return thousandths;
}

class ReviewRun {
 public:
  explicit ReviewRun(const Invocation& call)
      : call_(call),
        only_(call.number("--game", 1, std::numeric_limits<std::int64_t>::max())),
        threads_(call.threads()),
        effort_{call.work(kUsualReviewWork)},
        judging_(!call.has("--chances-only")),
        side_(call.text("--side")),
        usual_(knowledge_for_review(call, call.text("--repertoire"))),
        named_(knowledge_by_name(call)) {}

  Exit run() {
    std::uint64_t games = 0;
    read_record_file(call_, [&](RecordedGame game) {
      for (std::size_t seat = 0; seat < game.names.size(); ++seat) {
        PlayedNumbers& played = played_[game.names[seat]];
        if (judging_ && game.valid()) played.add(game, static_cast<Seat>(seat));
      }
      ++games;
      if (games == only_.value_or(games)) waiting_.push_back(std::move(game));
      if (waiting_.size() == kMostGamesWaiting) review_waiting();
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
    if (side_) require_player("--side", *side_, file);
    for (const auto& [name, knowledge] : named_) require_player("--repertoire-of", name, file);
    review_waiting();
    return status_;
  }

 private:
  void require_player(std::string_view option, const std::string& name, const std::string& file) const {
    if (played_.count(name) > 0) return;
    throw UsageError(
        call_.say({"{}: nobody in {} is called \"{}\"", "{}: {} に「{}」というプレイヤーはいません"}, option,
                  file, printable(name)));
  }

  void review_waiting() {
    for (RecordedGame& game : std::exchange(waiting_, {}))
      game.valid() ? print(ReplayedGame(std::move(game))) : refuse(game);
  }

  std::deque<PlayerKnowledge> players_of(const ReplayedGame& game) const {
    std::deque<PlayerKnowledge> players;
    for (Seat seat = 0; judging_ && seat < game.players(); ++seat) {
      const std::string& name = game.record().names[seat];
      const PlayedNumbers& played = played_.at(name);
      const auto own = named_.find(name);
      players.emplace_back(own == named_.end() ? usual_ : own->second, game, seat,
                           played.names_a_seat() ? PrimeList{} : played.list(game.record().number));
    }
    return players;
  }

  GameReview review(const ReplayedGame& game) const {
    const RecordedGame& record = game.record();
    const auto turns = static_cast<std::size_t>(game.turns());
    const std::deque<PlayerKnowledge> players = players_of(game);
    GameReview result;
    result.chances.resize(turns + 1);
    result.turns.resize(turns);
    parallel_for(turns + 1, threads_, [&](std::size_t item, int /*worker*/) {
      const int turn = static_cast<int>(item);
      result.chances[item] = forecast(game, turn);
      if (item < turns && judging_)
        result.turns[item] = review_turn(game, turn, players[record.turns[item].seat], effort_);
    });
    raise_to_proofs(game, result);
    if (record.winner) result.moments = deciding_moments(game, winners_thousandths(result, *record.winner));
    if (!judging_) return result;
    for (const DecidingMoment& moment : result.moments)
      result.causes.push_back(
          cause_of(game, moment, result.turns[moment.turn], players[record.turns[moment.turn].seat]));
    return result;
  }

  void print(const ReplayedGame& game) {
    const GameReview result = review(game);
    if (call_.json()) return print_review_json(game, result);
    if (std::exchange(printed_any_, true)) print_line();
    const std::vector<std::string>& names = game.record().names;
    const auto side = std::find(names.begin(), names.end(), side_.value_or(names.front()));
    print_review(game, result, side == names.end() ? 0 : static_cast<Seat>(side - names.begin()),
                 call_.language());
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
  bool judging_;
  std::optional<std::string> side_;
  Knowledge usual_;
  std::map<std::string, Knowledge> named_;
  /// By name.
  std::map<std::string, PlayedNumbers> played_;
  std::vector<RecordedGame> waiting_;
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
       {"--repertoire-of",
        "NAME=FILE",
        {"the same for one player; give it once for each",
         "1人のプレイヤーの素数リスト（人数分だけ繰り返せる）"},
        true},
       {"--side",
        "NAME",
        {"show this player's chance of winning, and not the first player's",
         "先手の代わりに、このプレイヤーの勝率を表示する"}},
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
