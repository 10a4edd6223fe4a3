// `sosu arena`: a match between bots, with each deal played from every seat.
#include <algorithm>
#include <map>

#include "cli/arena/match.hpp"
#include "cli/arena/match_report.hpp"
#include "cli/arena/outside_bot.hpp"
#include "cli/bot_argument.hpp"
#include "cli/interruption.hpp"
#include "cli/invocation.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "cli/record_output.hpp"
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

/// The first bot's share so far.
std::string running_score(const Match& match, const Standings& standings) {
  std::string text = fmt::format("{}/{}", standings.wins(0), standings.games());
  if (match.margin)
    text += fmt::format("  LLR {:+.2f}", standings.test_gain(*match.margin).log_likelihood_ratio);
  return text;
}

MatchScore play_match(const Invocation& call, const Match& match) {
  RecordOutput records(call, RecordOutput::For::Match);
  std::vector<std::string> names;
  names.reserve(match.entrants.size());
  for (const Entrant& entrant : match.entrants) names.push_back(entrant.name);
  defer_interruptions();
  Progress progress(call.language());
  return run_match(match, [&](const ArenaGame& game, const MatchScore& score) {
    if (call.has("--records")) {
      records.add(match_heading(score.standings.games()) + '\n' + arena_record(game, match.rules, names));
    }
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
  const MatchScore score = play_match(call, match);
  if (call.json()) {
    print_match_json(match, score, call.has("--times"));
  } else if (score.standings.games() > 0) {
    print_match(match, score, call.has("--times"), call.language());
  }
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
        {"write every game's record to this file, which may replace only an earlier match",
         "全試合の数譜をこのファイルに書き出す（上書きするのは以前の対戦の数譜だけ）"}},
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
