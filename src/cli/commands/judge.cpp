// `sosu judge`: rules on one play, or on one a line.
#include <nlohmann/json.hpp>

#include "cli/invocation.hpp"
#include "cli/output.hpp"
#include "cli/wording.hpp"
#include "notation/kana_keys.hpp"
#include "notation/plain_text.hpp"
#include "rules/permits.hpp"

namespace sosu::cli {
namespace {

Exit report_unreadable_play(const Invocation& call, std::string_view typed, const ReadError& error) {
  const std::string message = describe(error, call.language());
  if (!call.json())
    throw UsageError(
        call.say({"cannot read \"{}\": {}", "「{}」を読み取れません: {}"}, printable(typed), message));
  print_json({{"verdict", "unreadable"}, {"reason", code(error.kind)}, {"message", message}});
  return Exit::BadInput;
}

void print_verdict_json(const Play& play, const Verdict& verdict, const std::string& message) {
  nlohmann::ordered_json object{{"verdict", code(verdict.ruling)}};
  if (verdict.legal()) object["kind"] = code(verdict.kind);
  object["play"] = to_string(play);
  if (verdict.value) object["value"] = verdict.value->to_string();
  object["cards"] = play.size();
  if (!verdict.legal()) object["reason"] = code(verdict.reason);
  object["message"] = message;
  print_json(object);
}

void print_verdict(const Invocation& call, const Play& play, const Verdict& verdict, std::string message,
                   const Rules& rules) {
  std::string label = styled(Style::Green, call.say({"legal", "出せます"}));
  if (verdict.ruling == Ruling::Rejected) label = styled(Style::Yellow, call.say({"rejected", "出せません"}));
  if (verdict.ruling == Ruling::Foul) {
    label = styled(Style::Red, call.say({"foul", "反則"}));
    message += call.say({" (penalty: {})", "（ペナルティ{}）"},
                        card_count_text(penalty_for(play, rules), call.language()));
  }
  print_line(fmt::format("{}  {}: {}", to_string(play), label, message));
}

Exit run_judge(const Invocation& call) {
  const Rules rules = call.rules();
  const Field field = call.field();
  const std::optional<Hand> hand = call.hand("--hand");
  return call.for_each_item("PLAY", [&](std::string_view typed) {
    const auto play = read_play(undo_kana(typed));
    if (!play) return report_unreadable_play(call, typed, play.error());
    const Verdict verdict = hand ? judge(*play, field, rules, *hand) : judge(*play, field, rules);
    const std::string message = describe(verdict, *play, field, rules, call.language());
    if (call.json()) {
      print_verdict_json(*play, verdict, message);
    } else {
      print_verdict(call, *play, verdict, message, rules);
      if (!hand && verdict.ruling != Ruling::Rejected &&
          finish_matters(rules, kind_of(*play, rules), play->size())) {
        print_error(
            call.say({"judged as leaving cards in the hand; if these are the last, give them as --hand too",
                      "手札が残るものとして判定しました。これで上がるなら、同じカードを --hand "
                      "にも指定してください"}));
      }
    }
    return verdict.legal() ? Exit::Yes : Exit::No;
  });
}

}  // namespace

Command judge_command() {
  return {
      "judge",
      {"rule on a play: legal, foul or rejected", "出したカードを判定する（素数判定員）"},
      {{"PLAY",
        {"cards such as K7, 28=2*2*7 or KX|X=7; - reads one play a line",
         "K7、28=2*2*7、KX|X=7 など。- なら標準入力から1行ずつ読む"}}},
      {{"--hand",
        "CARDS",
        {"the player's hand: to check the cards, and to tell whether the play is the last",
         "手札。この手札から出せるか、これで上がりかも調べる"}},
       kFieldOption,
       kReversedOption,
       kRulesOption,
       kJsonOption},
      {{"sosu judge QK", {"1213 is prime", "1213 は素数"}},
       {"sosu judge 9A", {"a foul, since 91 = 7 × 13", "91 = 7 × 13 なので反則"}},
       {"sosu judge 'KQ=2^5*4A' --field QK", {"a composite, played on 1213", "場の 1213 に合成数出し"}},
       {"sosu judge 'KXJ|X=K' --json",
        {"a joker declared as 13, with the verdict in JSON", "ジョーカーを 13 と宣言し、JSONで出力"}}},
      run_judge,
  };
}

}  // namespace sosu::cli
