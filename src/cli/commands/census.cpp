// `sosu census`: how many primes of a length the deck can play, and the largest prime or composite
// that it can play at all.
#include "native/census.hpp"

#include <charconv>
#include <nlohmann/json.hpp>

#include "cli/interruption.hpp"
#include "cli/invocation.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "cli/searching.hpp"
#include "cli/wording.hpp"
#include "native/composite_hunt.hpp"
#include "notation/plain_text.hpp"
#include "solver/largest_playable.hpp"

namespace sosu::cli {
namespace {

struct Shard {
  /// From 1.
  std::uint32_t index = 1;
  std::uint32_t count = 1;
};

bool read_shard_number(std::string_view text, std::uint32_t& number) {
  text = trim(text);
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size();
}

Shard read_shard(const Invocation& call) {
  Shard shard;
  const auto given = call.text("--shard");
  if (!given) return shard;
  const std::string text = fold_width(*given);
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos || !read_shard_number(text.substr(0, slash), shard.index) ||
      !read_shard_number(text.substr(slash + 1), shard.count) || shard.index < 1 ||
      shard.index > shard.count) {
    throw UsageError(call.say(
        {"--shard takes I/N with I from 1 to N, such as 3/8, not \"{}\"",
         "--shard には 3/8 のように I/N（I は 1 から N まで）を指定してください（指定された値: 「{}」）"},
        printable(*given)));
  }
  return shard;
}

std::string with_commas(std::uint64_t number) {
  std::string text = std::to_string(number);
  for (auto place = static_cast<int>(text.size()) - 3; place > 0; place -= 3) text.insert(place, ",");
  return text;
}

Exit count_playable(const Invocation& call, int digits) {
  const Shard shard = read_shard(call);
  const CensusRange range = CensusRange::of_digits(digits).part(shard.index - 1, shard.count);
  const Census census = [&] {
    Progress progress(call.language());
    return take_census(range, call.rules(), call.threads(), [&](double share) { progress.show(share); });
  }();

  const std::string shard_text = fmt::format("{}/{}", shard.index, shard.count);
  if (call.json()) {
    nlohmann::ordered_json object{
        {"digits", digits}, {"primes", census.primes}, {"playable", census.playable}};
    if (call.has("--shard")) object["shard"] = shard_text;
    print_json(object);
    return Exit::Yes;
  }
  std::string line =
      call.say({"{0}-digit primes: {2} of {1} can be played", "{0}桁の素数 {1} 個のうち、出せるのは {2} 個"},
               digits, with_commas(census.primes), styled(Style::Bold, with_commas(census.playable)));
  if (census.primes > 0) {
    // Rounded down, so that 100% means every one.
    const auto hundredths =
        static_cast<int>(static_cast<__uint128_t>(census.playable) * 10'000 / census.primes);
    line += call.say({" ({}.{:02}%)", "（{}.{:02}%）"}, hundredths / 100, hundredths % 100);
  }
  if (call.has("--shard")) line += call.say({", in shard {}", "［分割 {}］"}, shard_text);
  print_line(line);
  return Exit::Yes;
}

Exit report_largest_playable(const Invocation& call) {
  Budget budget(call.work(Budget::kUnlimited));
  const Finding finding = largest_playable_prime(call.rules(), budget);
  // Every deck holds a 2, so only the budget can stand in the way.
  if (finding.status != SearchStatus::Found) {
    if (call.json()) {
      print_json({{"status", code(finding.status)}});
    } else {
      print_line(call.say(
          {"undecided: give a larger --work", "探索量の上限に達しました。--work を増やしてください"}));
    }
    return Exit::Undecided;
  }
  const Play& play = *finding.play;
  const std::string value = value_of(play.number).to_string();
  if (call.json()) {
    print_json({{"status", code(finding.status)},
                {"value", value},
                {"play", to_string(play)},
                {"cards", play.size()}});
    return Exit::Yes;
  }
  print_line(call.say({"The largest playable prime ({}-digit, {}):", "最大の素数大富豪素数（{}桁・{}）:"},
                      value.size(), card_count_text(play.size(), call.language())));
  print_line(styled(Style::Bold, value));
  print_line(to_string(play));
  return Exit::Yes;
}

std::string command_for(const HuntPart& part, const Rules& rules) {
  return fmt::format("sosu census --largest --composite{} --digits {} --shard {}/{} --work 1",
                     rules == Rules() ? "" : " --rules " + to_string(rules), part.least_digits,
                     part.shard + 1, part.shards);
}

void print_hunt_json(const HuntResult& result, const Rules& rules) {
  const std::optional<Play>& play = result.finding.play;
  nlohmann::ordered_json object{{"status", code(play ? SearchStatus::Found : result.finding.status)}};
  if (play) {
    object["value"] = value_of(play->number).to_string();
    object["play"] = to_string(*play);
    object["cards"] = play->card_count();
  }
  object["complete"] = result.finding.status != SearchStatus::Unknown;
  if (result.again) object["again"] = command_for(*result.again, rules);
  print_json(object);
}

/// Standard output has the plays alone, ready for `sosu judge -`, so this goes to standard error.
void print_hunt_summary(const Invocation& call, const HuntResult& result, std::uint64_t work) {
  const auto& [status, play] = result.finding;
  if (!play) {
    print_error(status == SearchStatus::Unknown
                    ? undecided_text(call, work)
                    : call.say({"none: no such composite can be played under these rules",
                                "なし: このルールで出せる、条件に合う合成数はありません"}));
    return;
  }
  const Text proved{"the largest playable composite ({}-digit, {} in all): {}",
                    "出せる最大の合成数（{}桁・素因数を含めて{}）: {}"};
  const Text unproved{"the largest that this run found ({}-digit, {} in all): {}",
                      "今回見つかった最大の合成数（{}桁・素因数を含めて{}）: {}"};
  print_error(call.say(status == SearchStatus::Found ? proved : unproved, digit_count(play->number),
                       card_count_text(play->card_count(), call.language()), in_numbers(*play)));
  if (result.again)
    print_error(
        call.say({"to find it again: {}", "再現するには: {}"}, command_for(*result.again, call.rules())));
}

Exit hunt_composite(const Invocation& call) {
  const Rules rules = call.rules();
  const Shard shard = read_shard(call);
  if (shard.count > 1 && is_hunted_as_hand(rules)) {
    throw UsageError(call.say({"with so low a max-cards, the search has no shards; leave out --shard",
                               "max-cards がこれほど小さいときは分割できません。--shard を外してください"}));
  }
  const HuntPart part{static_cast<int>(call.number("--digits", 1, longest_hunted(rules)).value_or(1)),
                      shard.index - 1, shard.count};
  const std::uint64_t work = call.work(kUsualHuntWork);
  const int threads = call.threads();

  // A long run that is interrupted still says what it reached.
  defer_interruptions();
  Progress progress(call.language());
  Budget budget(work, [&] {
    progress.show(std::min(1.0, static_cast<double>(budget.used() + 1) / static_cast<double>(work)));
    return interrupted();
  });
  const HuntResult result = hunt_largest_composite(rules, part, budget, threads, [&](const Play& play) {
    if (call.json()) return;
    progress.clear();
    const std::string length = call.say({"  {}-digit", "  {}桁"}, digit_count(play.number));
    print_line(to_string(play) + (output_is_terminal() ? styled(Style::Dim, length) : ""));
    flush_output();
  });
  progress.clear();
  call.json() ? print_hunt_json(result, rules) : print_hunt_summary(call, result, work);
  honour_interruption();
  return result.finding.play ? Exit::Yes : exit_for(result.finding.status);
}

Exit run_census(const Invocation& call) {
  if (call.has("--composite")) {
    if (call.has("--largest")) return hunt_composite(call);
    throw UsageError(call.say({"--composite goes with --largest", "--composite は --largest 用です"}));
  }
  const auto digits = call.number("--digits", 1, kMaxCensusDigits);
  if (digits.has_value() == call.has("--largest")) {
    throw UsageError(call.say({"census needs either --digits D or --largest",
                               "census には --digits D か --largest のどちらか一方を指定してください"}));
  }
  if (digits && call.has("--work")) {
    throw UsageError(
        call.say({"--work goes with --largest; --shard cuts a count into smaller jobs",
                  "--work は --largest 用です。数え上げを小分けにするには --shard を使ってください"}));
  }
  if (digits) return count_playable(call, static_cast<int>(*digits));
  if (call.has("--shard"))
    throw UsageError(
        call.say({"--shard goes with --digits or --composite", "--shard は --digits か --composite 用です"}));
  return report_largest_playable(call);
}

}  // namespace

Command census_command() {
  return {
      "census",
      {"count a deck's primes, or find its largest prime or composite",
       "素数大富豪素数を数える・最大の素数や合成数を探す"},
      {},
      {{"--digits",
        "D",
        {"count the primes of D digits (1 to 19); with --composite, the fewest digits to look at",
         "D桁の素数を数える（1〜19）。--composite ではD桁以上だけを探す"}},
       {"--largest", "", {"search for the largest playable prime", "出せる最大の素数を探す"}},
       {"--composite",
        "",
        {"with --largest, hunt the largest playable composite instead",
         "--largest で、素数ではなく最大の合成数出しを探す"}},
       {"--shard",
        "I/N",
        {"do only part I of N, from 1; the parts add up to the whole",
         "N分割したI番目（1から）だけを行う。すべて足すと全体になる"}},
       kRulesOption,
       kThreadsOption,
       kWorkOption,
       kJsonOption},
      {{"sosu census --digits 5", {"8,357 of the 8,363 can be played", "8,363 個のうち 8,357 個が出せる"}},
       {"sosu census --digits 8 --rules official,jokers=0", {"without jokers", "ジョーカーなしで数える"}},
       {"sosu census --digits 13 --shard 7/100 --json",
        {"one job of a hundred", "100分割の7番目だけを数える"}},
       {"sosu census --largest", {"71 digits, in 53 cards", "53枚・71桁の素数が見つかる"}},
       {"sosu census --largest --composite",
        {"ever larger composites, for about a minute", "約1分かけて、より大きな合成数出しを次々に探す"}}},
      run_census,
  };
}

}  // namespace sosu::cli
