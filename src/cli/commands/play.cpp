// `sosu play`: games against bots in the terminal.
#include <unistd.h>

#include "cli/arena/outside_bot.hpp"
#include "cli/bot_argument.hpp"
#include "cli/interruption.hpp"
#include "cli/invocation.hpp"
#include "cli/output.hpp"
#include "cli/record_output.hpp"
#include "cli/terminal/move_prompt.hpp"
#include "cli/terminal/terminal_game.hpp"
#include "cli/text_file.hpp"
#include "cli/wording.hpp"
#include "notation/plain_text.hpp"
#include "notation/record/writer.hpp"

namespace sosu::cli {
namespace {

ClockSettings chosen_clock(const Invocation& call) {
  constexpr std::uint64_t kMinutesInDay = 24 * 60;
  const auto seconds = [&](std::string_view name) {
    return static_cast<int>(call.number(name, 0, kMinutesInDay * 60).value_or(0));
  };
  const std::string timeout = call.text("--timeout").value_or("pass");
  if (timeout != "pass" && timeout != "loss") {
    throw UsageError(call.say({"--timeout takes pass or loss, not \"{}\"",
                               "--timeout には pass か loss を指定してください（指定された値: 「{}」）"},
                              printable(timeout)));
  }
  return {seconds("--turn-seconds"), seconds("--study-seconds"), seconds("--bank-seconds"),
          60 * static_cast<int>(call.number("--game-minutes", 0, kMinutesInDay).value_or(0)),
          timeout == "loss" ? Timeout::Loss : Timeout::Pass};
}

struct Lineup {
  TableSettings settings;
  /// By seat, with null for the person.
  std::vector<std::shared_ptr<Contestant>> bots;
};

Lineup chosen_lineup(const Invocation& call) {
  constexpr Millis kTerminalPace = 700;
  constexpr Millis kSlowestPace = 10'000;
  Lineup lineup{{call.rules(), {{"", call.say({"You", "あなた"})}}, chosen_clock(call), call.has("--assist")},
                {nullptr}};
  TableSettings& settings = lineup.settings;
  settings.pace = static_cast<Millis>(
      call.number("--pace", 0, kSlowestPace).value_or(isatty(STDOUT_FILENO) != 0 ? kTerminalPace : 0));

  std::vector<std::string> specs = call.texts("--bot");
  if (specs.empty()) specs.emplace_back("normal");
  if (const auto conflict = check_table(settings.rules, static_cast<int>(specs.size()) + 1)) {
    throw UsageError(describe(*conflict, call.language()));
  }
  for (const std::string& spec : specs) {
    const std::string number = specs.size() > 1 ? std::to_string(settings.seats.size()) : "";
    std::string name = "exec";
    if (const auto command = outside_command(spec, call.language())) {
      lineup.bots.push_back(
          std::make_shared<OutsideBot>(*command, std::chrono::seconds(kUsualPatienceSeconds)));
    } else {
      const BotConfig bot = read_bot_argument(spec, call.language());
      lineup.bots.push_back(std::make_shared<BotContestant>(make_bot(bot), interrupted));
      name = bot.name;
    }
    settings.seats.push_back({name, fmt::format("CPU{} {}", number, bot_label(name, call.language()))});
  }
  return lineup;
}

/// Returns the record. If the file will not take it, it is printed, so that the game is still not lost.
std::string keep_record(const Table& table, RecordOutput& records) {
  const TableSettings& settings = table.settings();
  std::string record = write_record(settings.rules, seat_names(settings), table.start(), table.events());
  try {
    if (!table.actions().empty()) records.add(record);
  } catch (const UsageError&) {
    print_line(record);
    throw;
  }
  return record;
}

bool wants_rematch(const Invocation& call, LineEditor& editor, const std::string& record) {
  for (;;) {
    print_line();
    const TypedLine line = editor.read(call.say(
        {"Play again? [y/N], or r to show the record> ", "もう一度遊びますか？ [y/N]（r で数譜を表示）> "}));
    const std::string word = fold_width(line.text);
    if (word != "r" && word != "R") return means_yes(word);
    print_line(trim(record));
  }
}

Exit run_play(const Invocation& call) {
  require_apart_from_output(STDIN_FILENO, TextFile::name_of("-", call.language()), call.language());
  const Lineup lineup = chosen_lineup(call);
  const TableSettings& settings = lineup.settings;
  Random seeds(call.seed());
  RecordOutput records(call, RecordOutput::For::Person);
  defer_interruptions();
  LineEditor editor;
  for (;;) {
    Game game = Game::dealt(settings.rules, settings.players(), Random(seeds.next()));
    Table table(settings, std::move(game), seeds.next());
    bool finished = false;
    try {
      finished = TerminalGame(table, lineup.bots, editor, call.language()).run();
    } catch (...) {
      keep_record(table, records);
      throw;
    }
    const std::string record = keep_record(table, records);
    if (!finished || !wants_rematch(call, editor, record)) return Exit::Yes;
    print_line();
  }
}

}  // namespace

Command play_command() {
  return {
      "play",
      {"play against the computer in the terminal", "ターミナルでコンピューターと対戦する"},
      {},
      {{"--bot",
        "BOT",
        {"an opponent: weak, normal (default), strong, master or oracle; up to five times",
         "対戦相手: weak・normal（既定）・strong・master・oracle。5人まで指定できる"},
        true},
       kRulesOption,
       {"--assist",
        "",
        {"warn before a foul, and give hints", "反則になる前に知らせ、ヒントも使えるようにする"}},
       {"--turn-seconds", "N", {"seconds a turn", "1手の制限時間（秒）"}},
       {"--study-seconds", "N", {"time to study the hand first", "開始前のシンキングタイム（秒）"}},
       {"--bank-seconds",
        "N",
        {"a time bank, used up before the turn's seconds", "持ち時間（秒）。1手の制限時間より先に減る"}},
       {"--game-minutes", "N", {"minutes a game", "1試合の制限時間（分）"}},
       {"--timeout",
        "WHAT",
        {"running out of time is a pass (default) or a loss", "時間切れの扱い: pass（既定）か loss（負け）"}},
       {"--pace",
        "MS",
        {"the least time that a bot takes over a turn", "CPUが1手にかける最短時間（ミリ秒）"}},
       {"--records", "FILE", {"add each game's record to this file", "数譜をこのファイルに追記する"}},
       kSeedOption},
      {{"sosu play --bot weak --rules beginner --assist", {"a gentle first game", "はじめての人向け"}},
       {"sosu play --bot normal --bot strong", {"three players", "3人で対戦"}},
       {"sosu play --bot strong,repertoire=my-primes.txt",
        {"an opponent who knows just your primes", "自分と同じ素数だけを知っている相手と対戦"}},
       {"sosu play --bot strong --turn-seconds 60 --study-seconds 60 --records games.txt",
        {"tournament clocks, keeping the records", "大会と同じ制限時間で対戦し、数譜を残す"}}},
      run_play,
  };
}

}  // namespace sosu::cli
