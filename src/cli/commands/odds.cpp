// `sosu odds`: how often the opponent holds an answer to a play.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/output.hpp"
#include "cli/searching.hpp"
#include "cli/situation_arguments.hpp"
#include "cli/wording.hpp"
#include "notation/kana_keys.hpp"
#include "protocol/json/encode_advice.hpp"

namespace sosu::cli {
namespace {

Play read_legal_play(const Invocation& call, std::string_view typed) {
  const auto play = read_play(undo_kana(typed));
  if (!play) throw UsageError("PLAY: " + describe(play.error(), call.language()));
  const Verdict verdict = judge(*play, {}, call.rules());
  if (verdict.legal()) return *play;
  throw UsageError(call.say({"PLAY is not a legal play: {}", "PLAY は出せない手です: {}"},
                            describe(verdict, *play, {}, call.rules(), call.language())));
}

/// Only a certainty reads as 0% or 100%.
std::string fine_percent(double chance) {
  if (chance == 0 || chance == 1) return chance == 0 ? "0%" : "100%";
  if (chance < 0.00005) return "<0.01%";
  return chance >= 0.99995 ? ">99.99%" : fmt::format("{:.2f}%", 100 * chance);
}

void print_odds(const Invocation& call, const Text& when, const study::Odds& odds) {
  std::string chance = styled(Style::Bold, fine_percent(odds.beaten));
  if (!odds.exact()) {
    chance = call.say({"about {} ({} to {}, from {} deals)", "約{}（{}〜{}、{}回の試行）"}, chance,
                      fine_percent(odds.low), fine_percent(odds.high), odds.deals);
  }
  print_line(call.say({"{}, {}: beaten {}", "{}（{}）: 返される確率 {}"}, call.say(when),
                      card_count_text(odds.cards, call.language()), chance));
}

void print_likely_answers(const Invocation& call, const study::Odds& odds) {
  if (odds.answers.empty()) return;
  print_line(call.say(odds.more_answers ? Text{"some of the answers in {}:", "返し手の例（{}）:"}
                                        : Text{"the answers in {}:", "返し手（{}）:"},
                      card_count_text(odds.cards, call.language())));
  for (const study::LikelyAnswer& answer : odds.answers)
    print_line(fmt::format("{:>8}  {}", fine_percent(answer.chance), play_line(answer.play)));
}

void print_trump_odds(const Invocation& call, const study::TrumpOdds& odds) {
  print_odds(call, {"as they stand", "今の手札"}, odds.now);
  if (odds.after_draw) print_odds(call, {"after a draw", "ドロー後"}, *odds.after_draw);
  if (odds.after_foul) print_odds(call, {"after an all-out foul", "全出しカマトト後"}, *odds.after_foul);
  const study::Odds* named = &odds.now;
  for (const auto* later : {&odds.after_draw, &odds.after_foul}) {
    if (named->answers.empty() && later->has_value()) named = &**later;
  }
  print_likely_answers(call, *named);
}

Exit run_odds(const Invocation& call) {
  const Hand rest = call.hand("--hand").value_or(Hand{});
  const std::optional<PrimeList> repertoire = read_repertoire_option(call, "PLAY");
  const study::OddsOptions options{read_answers(call), repertoire ? &*repertoire : nullptr,
                                   call.work(study::kUsualOddsWork)};
  bool printed_any = false;
  return call.for_each_item("PLAY", [&](std::string_view typed) {
    const Play play = read_legal_play(call, typed);
    const Situation situation = situation_for(call, read_table(call, play), rest);
    const study::TrumpOdds odds = study::trump_odds(situation, options);
    if (call.json()) {
      print_json(encode(odds, PlayForm::Text));
    } else {
      if (std::exchange(printed_any, true)) print_line();
      // Digits may be read as more cards than were meant.
      print_line(
          call.say({"{} ({})", "{}（{}）"}, play_line(play), card_count_text(play.size(), call.language())));
      print_trump_odds(call, odds);
    }
    return Exit::Yes;
  });
}

}  // namespace

Command odds_command() {
  return {
      "odds",
      {"the chance that the opponent holds an answer to a play", "出した手が相手に返される確率を求める"},
      {{"PLAY",
        {"your play, such as KQK; - reads one play a line",
         "自分が出す手（KQK など）。- なら標準入力から1行ずつ読む"}}},
      {{"--hand", "REST", {"the cards that you keep", "出したあとに残る自分の手札"}},
       kOpponentOption,
       kSeenOption,
       kAnswersOption,
       {"--repertoire",
        "FILE",
        {"the opponent knows only the numbers in this list, and the joker, 57 and 1729",
         "相手は、このリストにある数と、ジョーカー・57・1729 だけを知っているものとする"}},
       kReversedOption,
       kRulesOption,
       kWorkOption,
       kJsonOption},
      {{"sosu odds KQK --answers primes", {"how often they hold KKJ", "相手が KKJ を持っている確率"}},
       {"sosu odds KJQJ --hand 443 --seen 886A",
        {"with the cards that cannot be theirs", "相手が持っていないカードを考慮する"}}},
      run_odds,
  };
}

}  // namespace sosu::cli
