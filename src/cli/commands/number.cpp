// `sosu number`: all about one number: a proof or its factors, and how cards can spell and play it.
#include <algorithm>
#include <chrono>
#include <nlohmann/json.hpp>

#include "cli/invocation.hpp"
#include "cli/output.hpp"
#include "cli/wording.hpp"
#include "native/deep_factoring.hpp"
#include "native/flint.hpp"
#include "notation/kana_keys.hpp"
#include "notation/plain_text.hpp"
#include "solver/playable.hpp"
#include "solver/spelling.hpp"

namespace sosu::cli {
namespace {

constexpr std::size_t kSpellingsInJson = 100;
constexpr std::size_t kSpellingsForPeople = 8;
constexpr std::uint64_t kUsualFactoringSeconds = 10;

struct NumberReport {
  Natural value;
  bool prime = false;
  bool proven = true;
  Factors factors;
  Finding play;
  std::vector<std::string> spellings;
};

/// Digits, which may be grouped, or else the cards of a play.
Natural read_number_or_cards(const Invocation& call, std::string_view typed) {
  const auto refuse = [&](const std::string& why) {
    return UsageError(
        call.say({"cannot read \"{}\": {}", "「{}」を読み取れません: {}"}, printable(typed), why));
  };
  std::string digits(trim(fold_width(typed)));
  std::erase_if(digits, [](char letter) { return letter == ',' || letter == ' '; });
  if (!digits.empty() && digits.find_first_not_of("0123456789") == std::string::npos) {
    digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
    if (const auto value = Natural::parse(digits)) return *value;
    throw refuse(call.say({"it has {} digits, and the most is {}", "{}桁あります（上限は{}桁）"},
                          digits.size(), Natural::kMaxDigits));
  }

  const auto play = read_play(undo_kana(typed));
  if (!play) throw refuse(describe(play.error(), call.language()));
  if (!play->factors.empty())
    throw refuse(call.say({"give the number without factors", "素因数は付けずに数だけを指定してください"}));
  if (!std::all_of(play->number.begin(), play->number.end(), [](Face face) { return face.declared(); })) {
    throw refuse(call.say(
        {"give each joker a value, as in KX|X=7", "KX|X=7 のようにジョーカーの値を宣言してください"}));
  }
  return value_of(play->number);
}

/// No limit on time if only work is limited, so that the result repeats.
std::optional<std::chrono::seconds> factoring_time(const Invocation& call) {
  const auto seconds = call.number("--seconds", 0, 1'000'000);
  if (!seconds && call.has("--work")) return std::nullopt;
  return std::chrono::seconds(seconds.value_or(kUsualFactoringSeconds));
}

NumberReport study_number(const Natural& value, const Rules& rules, std::uint64_t work, Deadline deadline) {
  NumberReport report{value};
  if (value == 0) return report;
  report.prime = prove_prime(value);
  if (report.prime) {
    report.factors.primes = {value};
  } else {
    report.factors = factor_deeply(value, work, deadline);
    report.proven = std::all_of(report.factors.primes.begin(), report.factors.primes.end(), prove_prime);
  }
  report.play = play_from_deck(value, report.factors, rules);
  for (const Numeral& numeral :
       Speller(value).spellings(rules.deck(), kSpellingsInJson, playable_sizes(rules))) {
    report.spellings.push_back(to_string(Play{numeral}));
  }
  return report;
}

void print_number_json(const NumberReport& report) {
  nlohmann::ordered_json object{
      {"value", report.value.to_string()}, {"prime", report.prime}, {"proven", report.proven}};
  if (report.value != 0) {
    object["factors"] = nlohmann::ordered_json::array();
    for (const Natural& prime : report.factors.primes) object["factors"].push_back(prime.to_string());
    object["complete"] = report.factors.complete();
  }
  if (!report.factors.complete()) object["rest"] = report.factors.rest.to_string();
  if (report.play.status != SearchStatus::Unknown) object["playable"] = report.play.play.has_value();
  if (report.play.play) object["play"] = to_string(*report.play.play);
  object["spellings"] = report.spellings;
  print_json(object);
}

std::string primality_line(const Invocation& call, const NumberReport& report) {
  const std::string value = styled(Style::Bold, report.value.to_string());
  if (report.prime) return call.say({"{} is prime (proven)", "{} は素数です（証明済み）"}, value);
  if (report.value < 2)
    return call.say({"{} is neither prime nor composite", "{} は素数でも合成数でもありません"}, value);
  if (report.factors.primes.empty()) return call.say({"{} is composite", "{} は合成数です"}, value);
  return call.say({"{} is composite: {}", "{} は合成数です: {}"}, value,
                  product_text(report.factors, call.language()));
}

std::string playability_line(const Invocation& call, const NumberReport& report) {
  if (const auto& play = report.play.play) {
    return call.say({"playable: {} ({})", "出せます: {}（{}出し）"}, to_string(*play),
                    card_count_text(play->size(), call.language()));
  }
  if (report.play.status == SearchStatus::Unknown) {
    return call.say(
        {"whether it can be played with its factors is undecided", "合成数出しできるかどうかは不明です"});
  }
  if (report.value < 2) return call.say({"not playable", "出せません"});
  if (report.spellings.empty()) {
    return call.say({"not playable: no play from the deck spells it",
                     "出せません: 1回に出せるカードではこの数を作れません"});
  }
  if (report.prime) {
    return call.say({"not playable: {}", "出せません: {}"},
                    describe(Reason::FactorsRequired, call.language()));
  }
  if (!call.rules().composites)
    return call.say(
        {"not playable: these rules have no composite plays", "出せません: 合成数出しのないルールです"});
  return call.say({"not playable: the deck cannot spell its factors as well",
                   "出せません: 素因数の分のカードが足りません"});
}

void print_number_report(const Invocation& call, const NumberReport& report) {
  print_line(primality_line(call, report));
  if (!report.factors.complete()) {
    print_line(
        "  " +
        styled(Style::Yellow,
               call.say({"not fully factored: a larger --seconds or --work may finish it",
                         "素因数分解は途中までです。--seconds か --work を増やすと進むことがあります"})));
  }
  print_line("  " + playability_line(call, report));
  const std::size_t count = report.spellings.size();
  if (count == 0) return;
  const bool short_number = report.value.fits_u64();
  std::string line = call.say({"  spellings ({}{}):", "  カードの並べ方（{}通り{}）:"}, count,
                              count == kSpellingsInJson ? call.say({" or more", "以上"}) : "");
  for (std::size_t i = 0; i < std::min(count, kSpellingsForPeople); ++i) {
    line += (short_number ? "  " : "\n    ") + report.spellings[i];
  }
  if (count > kSpellingsForPeople) line += short_number ? "  …" : "\n    …";
  print_line(line);
}

Exit run_number(const Invocation& call) {
  const Rules rules = call.rules();
  const std::uint64_t work = call.work(Budget::kUnlimited);
  const std::optional<std::chrono::seconds> time = factoring_time(call);
  return call.for_each_item("N", [&](std::string_view typed) {
    const Deadline deadline = time ? std::chrono::steady_clock::now() + *time : Deadline::max();
    const NumberReport report = study_number(read_number_or_cards(call, typed), rules, work, deadline);
    if (call.json()) {
      print_number_json(report);
    } else {
      print_number_report(call, report);
    }
    if (report.prime) return Exit::Yes;
    return report.factors.complete() ? Exit::No : Exit::Undecided;
  });
}

}  // namespace

Command number_command() {
  return {
      "number",
      {"prove a number prime or factor it, and spell it in cards",
       "数を調べる（素数の証明・素因数分解・カードの並べ方）"},
      {{"N",
        {"up to 154 digits, or cards such as QK; - reads one a line",
         "154桁までの数か、QK などのカード。- なら標準入力から1行ずつ読む"}}},
      {{"--seconds",
        "N",
        {"the time to spend on factors (default: 10, or no limit with --work)",
         "素因数分解にかける秒数（既定は10。--work だけを指定すると無制限）"}},
       kWorkOption,
       kRulesOption,
       kJsonOption},
      {{"sosu number 1213", {"a prime, spelled QK, QA3, A2K or A2A3", "素数。並べ方は QK・QA3・A2K・A2A3"}},
       {"sosu number KQ", {"1312 = 2^5 × 41, and how to play it", "1312 = 2^5 × 41 と、その合成数出し"}},
       {"sosu number 40009",
        {"the least prime that one deck cannot play", "1組のトランプでは出せない最小の素数"}},
       {"seq 100 200 | sosu number - --json", {"many numbers, for a script", "まとめて調べてJSONで出力"}}},
      run_number,
  };
}

}  // namespace sosu::cli
