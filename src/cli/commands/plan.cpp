// `sosu plan`: whether to draw, and the best ways to split a hand.
#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>

#include "cli/output.hpp"
#include "cli/review_wording.hpp"
#include "cli/searching.hpp"
#include "cli/situation_arguments.hpp"
#include "notation/plain_text.hpp"
#include "protocol/json/encode_advice.hpp"
#include "study/board/board.hpp"

namespace sosu::cli {
namespace {

/// Rarer replies are left to --json.
constexpr float kLeastPrintedBranch = 0.03F;

Analyst analyst_for_plan(const Invocation& call) {
  const BotConfig config{call.text("--level").value_or(std::string(study::kUsualAdviceLevel)),
                         read_repertoire_option(call, "HAND")};
  if (const std::optional<Analyst> analyst = study::make_adviser(config)) return *analyst;
  throw UsageError(
      call.say({"--level: \"{}\" is not one of {}", "--level: 「{}」ではなく、{} のどれかを指定してください"},
               printable(config.name), fmt::format("{}", fmt::join(bot_levels(), ", "))));
}

SeatView view_for_plan(const Invocation& call, const Situation& situation) {
  if (situation.hand.size() > study::kMostPlannedCards) {
    throw UsageError(call.say({"HAND has {} cards, and a plan takes at most {}",
                               "HAND が{}枚あります。組み切りを調べられるのは{}枚までです"},
                              situation.hand.size(), study::kMostPlannedCards));
  }
  const auto board = study::Board::from(situation, read_field_number(call));
  if (board) return board->view(0);
  throw UsageError(call.say(
      board.error().kind == SetupError::Kind::BadField
          ? Text{"--field cannot be played under these rules", "--field は、このルールでは出せません"}
          : Text{"a hand has reached these rules' hand-limit",
                 "手札の枚数が、このルールの hand-limit に達しています"}));
}

/// "KJQJ → 443, going out", or with the cards that it leaves.
std::string split_text(const Invocation& call, std::span<const Play> plays, Hand hand) {
  std::vector<std::string> texts;
  for (const Play& play : plays) {
    hand -= play.cards();
    texts.push_back(to_string(play));
  }
  const std::string line = fmt::format("{}", fmt::join(texts, " → "));
  if (hand.empty()) return call.say({"{}, going out", "{} で上がり"}, line);
  if (plays.empty())
    return call.say({"no play planned for {}", "残りの {} に決まった出し方はなし"}, to_string(hand));
  return call.say({"{}, leaving {}", "{}（残り {}）"}, line, to_string(hand));
}

void print_branches(const Invocation& call, const Candidate& choice, Hand hand) {
  constexpr std::array<Text, 4> kReplies{{{"if answered ({}): {}", "返されたら（{}）: {}"},
                                          {"if they pass ({}): {}", "パスなら（{}）: {}"},
                                          {"if they foul ({}): {}", "反則・カマトトなら（{}）: {}"},
                                          {"stopped by an answer ({})", "返されて止まる（{}）"}}};
  for (int i = 0; i < choice.opening; ++i) hand -= choice.plan[i].cards();
  for (const PlanBranch& branch : choice.branches) {
    if (branch.chance < kLeastPrintedBranch) continue;
    print_line("        " + call.say(kReplies[static_cast<std::size_t>(branch.reply)],
                                     percent_text(branch.chance), split_text(call, branch.plan, hand)));
  }
}

std::string choice_text(const Invocation& call, const Candidate& choice, const Hand& hand) {
  if (choice.branches.empty() && !choice.plan.empty() && choice.legal_chance == 1)
    return split_text(call, choice.plan, hand);
  Candidate opening = choice;
  if (!choice.branches.empty()) {
    opening.plan.resize(choice.opening);
    opening.plan_goes_out = false;
  }
  return describe(opening, call.language());
}

void print_advice(const Invocation& call, const study::BestChoices& advice, const Hand& hand) {
  for (const Candidate& choice : advice.choices) {
    const bool sure = advice.sure && &choice == &advice.choices.front();
    print_line(fmt::format("{:>4}  {}{}", percent_text(choice.win_chance),
                           styled(Style::Bold, choice_text(call, choice, hand)),
                           sure ? styled(Style::Green, call.say({" (a sure win)", "（必勝）"})) : ""));
    print_branches(call, choice, hand);
  }
}

Exit run_plan(const Invocation& call) {
  const Situation table = read_table(call);
  const AnalysisOptions options{.work = call.work(study::kUsualPlanWork),
                                .rivals_play_composites = read_answers(call) == Answers::Any};
  const Analyst analyst = analyst_for_plan(call);
  bool printed_any = false;
  return call.for_each_item("HAND", [&](std::string_view typed) {
    const SeatView view = view_for_plan(call, situation_for(call, table, read_searched_hand(call, typed)));
    const study::BestChoices advice = study::advise(analyst, view, {}, options);
    if (call.json()) {
      print_json(encode(advice, PlayForm::Text));
    } else {
      if (std::exchange(printed_any, true)) print_line();
      print_advice(call, advice, view.hand);
    }
    return Exit::Yes;
  });
}

}  // namespace

Command plan_command() {
  return {
      "plan",
      {"whether to draw, and the best ways to split a hand",
       "ドローするかどうかと、手札の組み切りを勝率つきで示す"},
      {{"HAND",
        {"your 1 to 53 cards; - reads one hand a line",
         "自分の手札（1〜53枚）。- なら標準入力から1行ずつ読む"}}},
      {{"--level",
        "LEVEL",
        {"the numbers that you know: weak, normal, strong, master (default) or oracle",
         "自分が知っている数: weak・normal・strong・master（既定）・oracle"}},
       {"--repertoire",
        "FILE",
        {"you know this list of primes, in place of the level's",
         "レベルの代わりに、この素数リストを知っているものとする"}},
       kOpponentOption,
       kSeenOption,
       kAnswersOption,
       kFieldOption,
       kReversedOption,
       kRulesOption,
       kWorkOption,
       kJsonOption},
      {{"sosu plan A344688JJQK",
        {"the best openings, and how each goes on", "有力な初手と、その後の組み切り"}},
       {"sosu plan 2357TQK --field 8J --opponent '????K'",
        {"on a field, against a king and four unknown cards", "場に 8J があり、相手の手札は K と不明な4枚"}},
       {"sosu plan A344688JJQK --repertoire mine.txt",
        {"with the primes that you have memorised", "自分が覚えている素数で組む"}}},
      run_plan,
  };
}

}  // namespace sosu::cli
