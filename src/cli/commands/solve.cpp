// `sosu solve`: a line that goes out whatever the opponent does.
#include <nlohmann/json.hpp>

#include "cli/output.hpp"
#include "cli/searching.hpp"
#include "cli/situation_arguments.hpp"
#include "cli/wording.hpp"
#include "study/puzzles/plan.hpp"
#include "study/puzzles/plan_search.hpp"

namespace sosu::cli {
namespace {

/// Some seconds.
constexpr std::uint64_t kUsualSolveWork = 100'000'000;

std::string role_of(const Invocation& call, PlayKind kind, bool last) {
  if (last) return call.say({"goes out", "上がり"});
  if (kind == PlayKind::Cut) return call.say({"a cut: lead again", "グロタンカットで、もう一度親"});
  if (kind == PlayKind::Joker)
    return call.say({"a lone joker: lead again", "ジョーカーで流して、もう一度親"});
  if (kind == PlayKind::Revolution)
    return call.say({"a revolution that cannot be answered", "革命。相手は返せない"});
  return call.say({"cannot be answered", "相手は返せない"});
}

void print_sure_line(const Invocation& call, const Situation& situation, const std::vector<Play>& line) {
  print_line(styled(Style::Green, call.say({"sure win", "必勝"})));
  Budget budget(kUsualSolveWork);
  std::vector<study::Exchange> story;
  if (call.has("--rallies")) story = study::check_plan(situation, line, budget, read_answers(call)).story;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const bool rally = i < story.size() && story[i].fate == study::Fate::Rally;
    const std::string role =
        rally ? call.say({"the next play beats any answer", "返されても次の手で返せる"})
              : role_of(call, judge(line[i], {}, situation.rules).kind, i + 1 == line.size());
    print_line(fmt::format("{}. {}  {}", i + 1, play_line(line[i]),
                           styled(Style::Dim, call.say({"({})", "（{}）"}, role))));
  }
}

void print_sure_win_json(const SureWin& win) {
  nlohmann::ordered_json object{{"status", win.status == SearchStatus::Found ? "sure" : code(win.status)}};
  for (const Play& play : win.line) object["line"].push_back(to_string(play));
  print_json(object);
}

Exit run_solve(const Invocation& call) {
  const Situation table = read_table(call);
  const std::uint64_t work = call.work(kUsualSolveWork);
  const std::optional<PrimeList> repertoire = read_repertoire_option(call, "HAND");
  const SureWinOptions options{read_answers(call), repertoire ? &*repertoire : nullptr};

  return call.for_each_item("HAND", [&](std::string_view typed) {
    const Situation situation = situation_for(call, table, read_searched_hand(call, typed));
    Budget budget(work);
    const SureWin win = call.has("--rallies") ? study::find_winning_plan(situation, options, work)
                                              : find_sure_win(situation, options, budget);
    if (call.json()) {
      print_sure_win_json(win);
    } else if (win.status == SearchStatus::Found) {
      print_sure_line(call, situation, win.line);
    } else if (win.status == SearchStatus::None) {
      print_line(call.say({"none: no line is sure to go out against {}",
                           "なし: 相手の手札{}に対して、必ず上がれる手順はありません"},
                          card_count_text(situation.opponent.size(), call.language())));
    } else {
      print_line(undecided_text(call, work));
    }
    return exit_for(win.status);
  });
}

}  // namespace

Command solve_command() {
  return {
      "solve",
      {"find a line that goes out whatever the opponent does",
       "相手が何をしても上がれる手順（必勝手順）を探す"},
      {{"HAND",
        {"your cards, such as 3357X; - reads one hand a line",
         "自分の手札（3357X など）。- なら標準入力から1行ずつ読む"}}},
      {kOpponentOption,
       kSeenOption,
       kAnswersOption,
       {"--rallies",
        "",
        {"also let the opponent answer a play, if the next one beats every answer",
         "相手に返されても次の手で必ず返せる手順（ラリー）も探す"}},
       {"--repertoire",
        "FILE",
        {"use only the numbers in this list, and the joker, 57 and 1729",
         "このリストにある数と、ジョーカー・57・1729 だけを使う"}},
       kFieldOption,
       kReversedOption,
       kRulesOption,
       kWorkOption,
       kJsonOption},
      {{"sosu solve 357", {"cut with 57, then go out on 3", "57 で流してから 3 で上がる"}},
       {"sosu solve 2QK --answers primes",
        {"no two-card prime beats 1213", "2枚出しの素数では 1213 に勝てない"}},
       {"sosu solve 2468K --opponent '?'",
        {"play more cards than the opponent can hold", "相手の手札より多い枚数を出す"}},
       {"sosu solve 2QK --field 8J --opponent '??K' --seen KKXX",
        {"with cards that you have seen", "見えたカードを考慮する"}}},
      run_solve,
  };
}

}  // namespace sosu::cli
