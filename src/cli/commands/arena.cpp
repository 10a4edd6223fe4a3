// `sosu arena`: a match between bots, with each deal played from every seat.
#include <algorithm>
#include <cerrno>
#include <fstream>
#include <map>
#include <system_error>

#include "cli/arena/interruption.hpp"
#include "cli/arena/match.hpp"
#include "cli/arena/match_report.hpp"
#include "cli/arena/outside_bot.hpp"
#include "cli/bot_argument.hpp"
#include "cli/invocation.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "cli/text_file.hpp"
#include "cli/wording.hpp"
#include "notation/plain_text.hpp"

namespace sosu::cli {
namespace {

constexpr std::uint64_t kMostArenaGames = 1'000'000'000;
constexpr std::int64_t kForfeitsShown = 3;

std::vector<Entrant> read_entrants(const std::vector<std::string>& arguments, Language language) {
  std::vector<Entrant> entrants;
  std::map<std::string, std::shared_ptr<const Bot>> bots;
  for (const std::string& argument : arguments) {
    Entrant entrant{argument};
    if (std::count(arguments.begin(), arguments.end(), argument) > 1) {
      entrant.name += "-" + std::to_string(entrants.size() + 1);
    }
    if (auto command = outside_command(argument, language)) {
      entrant.command = std::move(*command);
    } else {
      if (!bots[argument]) bots[argument] = make_bot(read_bot_argument(argument, language));
      entrant.bot = bots[argument];
    }
    entrants.push_back(std::move(entrant));
  }
  return entrants;
}

Match read_match(const Invocation& call) {
  const std::vector<std::string> arguments = call.texts("BOT");
  const auto players = static_cast<int>(arguments.size());
  Match match{.rules = call.rules(), .seed = call.seed(), .threads = call.threads()};
  if (const auto error = check_table(match.rules, players))
    throw UsageError(describe(*error, call.language()));
  if (const auto points = call.number("--sprt", 1, 30)) match.margin = static_cast<double>(*points) / 100;
  const std::uint64_t usual_games = match.margin ? 30'000 : 50 * arguments.size();
  match.games = static_cast<std::int64_t>(call.number("--games", 1, kMostArenaGames).value_or(usual_games));
  match.patience = std::chrono::seconds(call.number("--timeout", 1, 86'400).value_or(kUsualPatienceSeconds));
  match.entrants = read_entrants(arguments, call.language());
  return match;
}

/// A match can be played again, but a player's own games and lists cannot.
bool holds_other_text(const std::string& path) {
  const std::string start = first_bytes(path);
  return !start.empty() && !start.starts_with("# game 1\n");
}

class MatchRecords {
 public:
  MatchRecords(const Invocation& call, const Match& match)
      : call_(call), match_(match), path_(call.text("--records")) {
    if (!path_) return;
    if (*path_ == "-") {
      throw UsageError(
          call.say({"--records needs a file, since the results go to standard output",
                    "--records にはファイルを指定してください（標準出力には結果を表示します）"}));
    }
    for (const Entrant& entrant : match.entrants) names_.push_back(entrant.name);
    if (holds_other_text(*path_)) {
      throw UsageError(call.say({"{} holds something other than a match's records; choose another file",
                                 "{} には対戦結果以外の内容があります。別のファイルを指定してください"},
                                printable(*path_, 200)));
    }
    file_.open(*path_, std::ios::binary);
    check();
  }

  void add(const ArenaGame& game, std::int64_t number) {
    if (!path_) return;
    file_ << (number > 1 ? "\n" : "") << "# game " << number << '\n'
          << arena_record(game, match_.rules, names_);
    file_.flush();
    check();
  }

 private:
  void check() const {
    if (file_) return;
    const std::string why = std::generic_category().message(errno);
    throw UsageError(
        call_.say({"cannot write {}: {}", "{} に書き込めません: {}"}, printable(*path_, 200), why));
  }

  const Invocation& call_;
  const Match& match_;
  std::optional<std::string> path_;
  std::vector<std::string> names_;
  std::ofstream file_;
};

/// The first bot's share so far.
std::string running_score(const Match& match, const Standings& standings) {
  std::string text = fmt::format("{}/{}", standings.wins(0), standings.games());
  if (match.margin)
    text += fmt::format("  LLR {:+.2f}", standings.test_gain(*match.margin).log_likelihood_ratio);
  return text;
}

MatchScore play_match(const Invocation& call, const Match& match) {
  MatchRecords records(call, match);
  Progress progress(call.language());
  return run_match(match, [&](const ArenaGame& game, const MatchScore& score) {
    records.add(game, score.standings.games());
    for (const auto& [entrant, forfeit] : game.forfeits) {
      if (score.forfeits[entrant] > kForfeitsShown) continue;
      progress.clear();
      print_error(call.say({"{} forfeits game {}: {}", "{} は第{}試合で失格: {}"},
                           printable(match.entrants[entrant].name), score.standings.games(),
                           describe(forfeit, call.language())));
    }
    progress.show(static_cast<double>(score.standings.games()) / static_cast<double>(match.games),
                  running_score(match, score.standings));
  });
}

Exit run_arena(const Invocation& call) {
  const Match match = read_match(call);
  defer_interruptions();
  const MatchScore score = play_match(call, match);
  if (call.json()) {
    print_match_json(match, score, call.has("--times"));
  } else if (score.standings.games() > 0) {
    print_match(match, score, call.has("--times"), call.language());
  }
  honour_interruption();
  if (!match.margin) return Exit::Yes;
  const TestResult result = score.standings.test_gain(*match.margin).result;
  return result == TestResult::Gain ? Exit::Yes : result == TestResult::NoGain ? Exit::No : Exit::Undecided;
}

}  // namespace

Command arena_command() {
  return {
      "arena",
      {"play a match between 2 to 6 bots, or exec:COMMAND for your own",
       "2〜6体のボットを対戦させる（自作のボットは exec:COMMAND）"},
      {{"BOT", kBotHelp, true}},
      {{"--games",
        "N",
        {"games in all (default: 50 deals, each from every seat)",
         "総試合数（既定は50通りの配札を全員がすべての席で）"}},
       {"--sprt",
        "POINTS",
        {"stop once it is clear whether the first bot wins this many percentage points more than an even "
         "share",
         "最初のボットの勝率が互角よりこのポイントだけ高いかを逐次検定し、決まりしだい止める"}},
       {"--records",
        "FILE",
        {"write every game's record to this file", "全試合の数譜をこのファイルに書き出す"}},
       {"--times", "", {"also show the mean and worst time of a move", "1手の平均時間と最長時間も表示する"}},
       {"--timeout",
        "SECONDS",
        {"how long an outside bot has for each answer (default: 10)",
         "外部ボットの応答を待つ秒数（既定は10）"}},
       kRulesOption,
       kSeedOption,
       kThreadsOption,
       kJsonOption},
      {{"sosu arena normal weak --games 400",
        {"win shares, with intervals and Elo", "勝率を、信頼区間と Elo とともに表示"}},
       {"sosu arena planner,repertoire=mine.txt planner --sprt 5",
        {"is my list worth 5 points more?", "自分のリストで勝率が5ポイント上がるか調べる"}},
       {"sosu arena 'exec:python3 bot.py' normal normal --records games.txt",
        {"your own bot at a table of three", "自作のボットを3人戦に参加させる"}}},
      run_arena,
  };
}

}  // namespace sosu::cli
