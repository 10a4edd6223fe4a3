// `sosu census`: how many primes of a length the deck can play, and the largest that it can play at all.
#include "native/census.hpp"

#include <charconv>
#include <nlohmann/json.hpp>

#include "cli/invocation.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "cli/wording.hpp"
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

Exit run_census(const Invocation& call) {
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
    throw UsageError(call.say({"--shard goes with --digits", "--shard は --digits 用です"}));
  return report_largest_playable(call);
}

}  // namespace

Command census_command() {
  return {
      "census",
      {"count the primes that a deck can play, or find the largest",
       "素数大富豪素数を数える・最大のものを探す"},
      {},
      {{"--digits", "D", {"count the primes of D digits (1 to 19)", "D桁の素数を数える（1〜19）"}},
       {"--largest", "", {"search for the largest playable prime", "出せる最大の素数を探す"}},
       {"--shard",
        "I/N",
        {"count only part I of N, from 1; the parts add up to the whole",
         "N分割したI番目（1から）だけを数える。すべて足すと全体になる"}},
       kRulesOption,
       kThreadsOption,
       kWorkOption,
       kJsonOption},
      {{"sosu census --digits 5", {"8,357 of the 8,363 can be played", "8,363 個のうち 8,357 個が出せる"}},
       {"sosu census --digits 8 --rules official,jokers=0", {"without jokers", "ジョーカーなしで数える"}},
       {"sosu census --digits 13 --shard 7/100 --json",
        {"one job of a hundred", "100分割の7番目だけを数える"}},
       {"sosu census --largest", {"71 digits, in 53 cards", "53枚・71桁の素数が見つかる"}}},
      run_census,
  };
}

}  // namespace sosu::cli
