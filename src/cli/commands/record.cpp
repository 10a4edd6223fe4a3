// `sosu record check`, `format` and `stats`: replay the games in a file, rewrite them in the standard form,
// or count what each player does in them.
#include <nlohmann/json.hpp>

#include "cli/invocation.hpp"
#include "cli/output.hpp"
#include "cli/record_file.hpp"
#include "cli/stats_report.hpp"
#include "cli/text_file.hpp"
#include "notation/lines.hpp"
#include "notation/plain_text.hpp"
#include "protocol/json/encode_review.hpp"

namespace sosu::cli {
namespace {

struct RecordTally {
  std::int64_t games = 0;
  std::int64_t invalid = 0;
  std::int64_t warned = 0;

  void add(const RecordedGame& game) {
    ++games;
    if (!game.valid()) ++invalid;
    if (game.valid() && !game.warnings.empty()) ++warned;
  }
};

Exit status_of_records(const Invocation& call, const RecordTally& tally) {
  if (tally.games == 0) {
    print_error(
        call.say({"{} has no game in it; a record starts with each player's hand, as in A:(A2245579QKK)",
                  "{} に数譜がありません。数譜は A:(A2245579QKK) のような初期手札から始めます"},
                 TextFile::name_of(*call.text("FILE"), call.language())));
  }
  return tally.games == 0 || tally.invalid > 0 ? Exit::No : Exit::Yes;
}

void add_problem_json(nlohmann::ordered_json& object, const RecordProblem& problem, const Rules& rules) {
  object["line"] = problem.line;
  object["reason"] = code(problem.kind);
  object["message"] = describe(problem, rules, Language::English);
  if (!problem.fix.empty()) object["fix"] = problem.fix;
}

void print_game_json(const RecordedGame& game) {
  nlohmann::ordered_json object;
  object["game"] = game.number;
  object["valid"] = game.valid();
  object["winner"] = nullptr;
  if (game.winner) object["winner"] = game.names[*game.winner];
  if (game.rules_evident) object["rules"] = to_string(game.rules);
  auto& warnings = object["warnings"] = nlohmann::ordered_json::array();
  for (const RecordProblem& warning : game.warnings)
    add_problem_json(warnings.emplace_back(), warning, game.rules);
  if (game.error) add_problem_json(object, *game.error, game.rules);
  print_json(object);
}

void print_game_report(const Invocation& call, const RecordedGame& game) {
  std::string result = styled(Style::Red, call.say({"invalid", "誤りあり"}));
  if (game.valid()) {
    result = styled(Style::Green, call.say({"valid", "正常"}));
    result += game.winner ? call.say({", won by {}", "、{} の勝ち"}, printable(game.names[*game.winner]))
                          : call.say({", unfinished", "、決着前まで"});
  }
  if (game.rules_evident) {
    result += call.say({" (read under the rules {})", "（ルールは {} と判断）"}, to_string(game.rules));
  }
  print_line(call.say({"game {}: {}", "第{}試合: {}"}, game.number, result));
  const auto print_problem = [&](const RecordProblem& problem, const std::string& label) {
    print_line(call.say({"  line {}: {}{}", "  {}行目: {}{}"}, problem.line, label,
                        describe(problem, game.rules, call.language())));
  };
  for (const RecordProblem& warning : game.warnings) {
    print_problem(warning, styled(Style::Yellow, call.say({"warning: ", "警告: "})));
  }
  if (game.error) print_problem(*game.error, "");
}

Exit run_record_check(const Invocation& call) {
  const bool json = call.json();
  RecordTally tally;
  read_record_file(call, [&](const RecordedGame& game) {
    tally.add(game);
    json ? print_game_json(game) : print_game_report(call, game);
  });
  if (!json && tally.games > 1) {
    print_line(call.say({"{} games: {} valid ({} with warnings), {} invalid",
                         "全{}試合: 正常 {}（うち警告 {}）、誤りあり {}"},
                        tally.games, tally.games - tally.invalid, tally.warned, tally.invalid));
  }
  return status_of_records(call, tally);
}

Exit run_record_format(const Invocation& call) {
  RecordTally tally;
  const auto on_game = [&](const RecordedGame& game) {
    tally.add(game);
    if (game.valid()) return;
    print_error(call.say({"game {}, line {}: {} (the game is copied unchanged)",
                          "第{}試合 {}行目: {}（この試合はそのまま出力しました）"},
                         game.number, game.error->line, describe(*game.error, game.rules, call.language())));
  };
  read_record_file(call, on_game, print_line);
  return status_of_records(call, tally);
}

void print_played_numbers(const Invocation& call, const std::vector<PlayerStats>& players,
                          const std::string& name) {
  const auto player = std::find_if(players.begin(), players.end(),
                                   [&](const PlayerStats& each) { return each.name == name; });
  if (player == players.end()) {
    throw UsageError(call.say({"--primes: nobody in a valid game is called \"{}\"",
                               "--primes: 正常な試合に「{}」というプレイヤーはいません"},
                              printable(name)));
  }
  if (call.json()) {
    Json numbers = Json::array();
    for (const PlayedNumbers::Number& number : player->numbers.by_use())
      numbers.push_back(to_string(number.play));
    return print_json({{"name", name}, {"numbers", std::move(numbers)}});
  }
  const std::string list = to_string(player->numbers.list());
  for (std::string_view rest = list; !rest.empty();) print_line(take_line(rest));
}

Exit run_record_stats(const Invocation& call) {
  RecordTally tally;
  Roll roll;
  read_record_file(call, [&](RecordedGame game) {
    tally.add(game);
    if (game.valid()) return roll.add(ReplayedGame(std::move(game)));
    print_error(call.say(
        {"game {}, line {}: {} (the game is not counted)", "第{}試合 {}行目: {}（この試合は集計しません）"},
        game.number, game.error->line, describe(*game.error, game.rules, call.language())));
  });
  const std::vector<PlayerStats> players = std::move(roll).players();
  if (const auto name = call.text("--primes"); name && tally.games > 0) {
    print_played_numbers(call, players, *name);
  } else if (call.json()) {
    for (const PlayerStats& player : players) print_json(encode(player, PlayForm::Text));
  } else {
    print_stats(players, call.language());
  }
  return status_of_records(call, tally);
}

Operand record_file_operand() {
  return {"FILE",
          {"records in UTF-8, UTF-16 or Shift_JIS; - is standard input",
           "数譜のファイル（UTF-8・UTF-16・Shift_JIS）。- は標準入力"}};
}

}  // namespace

Command record_check_command() {
  return {
      "record check",
      {"replay every game in a file of records", "数譜を再現して、誤りがないか調べる"},
      {record_file_operand()},
      {kRecordRulesOption, kJsonOption},
      {{"sosu record check games.txt",
        {"each game's winner, or the line where it goes wrong", "各試合の勝者か、誤りのある行を表示"}},
       {"sosu record check games.txt --rules composite",
        {"games of the composite-only format", "合成数大富豪の数譜を調べる"}},
       {"sosu record check games.txt --json", {"one JSON object for each game", "1試合ごとにJSONで出力"}}},
      run_record_check,
  };
}

Command record_format_command() {
  return {
      "record format",
      {"rewrite records in the standard form", "数譜を標準の書式に整える"},
      {record_file_operand()},
      {kRecordRulesOption},
      {{"sosu record format blog.txt > games.txt",
        {"drop turn numbers and spaces, add tags, and keep prose as comments",
         "手番号や空白を除いて [GC] などを補い、解説や見出しはコメントとして残す"}}},
      run_record_format,
  };
}

Command record_stats_command() {
  return {
      "record stats",
      {"count how each player in a file of records plays", "数譜から、プレイヤーごとの成績と傾向を集計する"},
      {record_file_operand()},
      {{"--primes",
        "NAME",
        {"print the numbers that this player has played, as a list",
         "このプレイヤーが出した数を、素数リストとして出力する"}},
       kRecordRulesOption,
       kJsonOption},
      {{"sosu record stats games.txt",
        {"results by seat, openings, fouls, favourite numbers and recurring mistakes",
         "先後別の成績、初手、反則、よく出す数、繰り返しているミスを表示"}},
       {"sosu record stats games.txt --primes Ann > ann.txt",
        {"a list for a review, or for a bot to spar with", "検討や、練習相手の CPU に使えるリストを作る"}}},
      run_record_stats,
  };
}

}  // namespace sosu::cli
