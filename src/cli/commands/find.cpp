// `sosu find`: the primes or the composites that a hand can play.
#include <nlohmann/json.hpp>

#include "cli/output.hpp"
#include "cli/searching.hpp"
#include "cli/wording.hpp"
#include "native/parallel.hpp"
#include "native/prime_count.hpp"
#include "rules/permits.hpp"
#include "solver/best_composite.hpp"
#include "solver/primes.hpp"
#include "solver/spelling.hpp"

namespace sosu::cli {
namespace {

/// Each is some tens of seconds at most.
constexpr std::uint64_t kUsualPrimeWork = 1'000'000'000;
constexpr std::uint64_t kUsualCompositeWork = 300'000'000;
/// For a composite of a whole hand, whose search seldom ends, and gains little after its first seconds.
constexpr std::uint64_t kUsualWholeHandWork = 50'000'000;

/// The options, read once for every hand.
struct FindOptions {
  Rules rules;
  Field field;
  /// Unset for the whole hand.
  std::optional<int> cards;
  Order order;
  bool composite;
  bool json;
  int threads;
  std::optional<std::uint64_t> work;
};

FindOptions read_find_options(const Invocation& call) {
  FindOptions options{call.rules(),
                      call.field(),
                      call.number("--cards", 1, kMaxCards),
                      call.has("--smallest") ? Order::SmallestFirst : Order::LargestFirst,
                      call.has("--composite"),
                      call.json(),
                      call.threads()};
  if (call.has("--work")) options.work = call.work(0);
  if (call.has("--all") && call.has("--count")) {
    throw UsageError(
        call.say({"give either --all or --count, not both", "--all と --count は同時に指定できません"}));
  }
  if (call.has("--first") && (call.has("--all") || call.has("--count"))) {
    throw UsageError(
        call.say({"--first stops at one play, so it cannot go with --all or --count",
                  "--first は1つ見つけたら止めるので、--all や --count と同時には指定できません"}));
  }
  if (options.field.empty()) return options;
  if (options.cards && options.cards != options.field.cards) {
    throw UsageError(call.say({"--cards is {}, but a play on this field needs {}",
                               "--cards が {} ですが、この場に出せるのは{}です"},
                              *options.cards, card_count_text(options.field.cards, call.language())));
  }
  options.cards = options.field.cards;
  return options;
}

class HandSearch {
 public:
  HandSearch(const Invocation& call, const FindOptions& options, const Hand& hand)
      : call_(call), options_(options), hand_(hand), cards_(options.cards.value_or(hand.size())) {
    const CardCount allowed = playable_counts(hand, options.field, options.rules);
    const ValueRange range = ValueRange::beating(options.field);
    const int size = cards_ <= allowed.most ? cards_ : 0;
    primes_ = {hand, primes_allowed() ? size : 0, range, options.order};
    composites_ = {hand, options.cards ? PlaySize{size} : whole_hand(hand, allowed), range, options.order};
    if (!options.rules.composites) composites_.size = {0};
    work_ = options.work.value_or(usual_work());
  }

  Exit run() {
    const SearchStatus status = !lists() ? print_first() : call_.has("--all") ? print_all() : print_count();
    if (options_.json || options_.composite) return exit_for(status);
    // Lists and counts go into pipes, so their notes stay out of the way.
    for (const std::string& note : notes())
      lists() ? print_error(note) : print_line(styled(Style::Dim, note));
    return exit_for(status);
  }

 private:
  bool lists() const { return call_.has("--all") || call_.has("--count"); }

  bool primes_allowed() const {
    return allows(options_.rules, PlayKind::Prime, cards_, cards_ == hand_.size());
  }

  std::uint64_t usual_work() const {
    if (!options_.composite) return call_.has("--all") ? Budget::kUnlimited : kUsualPrimeWork;
    if (hand_.size() <= kAlwaysCompleteCards) return Budget::kUnlimited;
    return lists() || options_.cards ? kUsualCompositeWork : kUsualWholeHandWork;
  }

  SearchStatus print_first() const {
    Budget budget(work_);
    const bool first_only = call_.has("--first");
    const bool watched = options_.composite && !options_.json && !first_only;
    // A program that reads the output gets one line, so then the plays on the way go to standard error.
    const bool on_screen = watched && output_is_terminal();
    const bool aside = watched && !on_screen && hand_.size() > kAlwaysCompleteCards;
    const auto show = [&](const Play& play) {
      if (on_screen) print_line(result_line(play));
      if (aside) print_error(call_.say({"best so far: {}", "ここまでの最善: {}"}, to_string(play)));
    };
    const Finding finding =
        options_.composite
            ? best_composite(composites_, budget, {show, first_only, spread_on(options_.threads)})
            : find_prime(primes_, budget);
    if (!finding.play) return print_no_play(finding.status);
    const bool complete = finding.status == SearchStatus::Found;
    if (!on_screen) print_line(result_line(*finding.play, complete));
    if (!complete && !options_.json && !first_only) {
      print_error(call_.say({"this is the best that was reached; the search did not finish within --work {}",
                             "見つかった中で最善のものです。--work {} の範囲では探索が終わりませんでした"},
                            work_));
    }
    return SearchStatus::Found;
  }

  SearchStatus print_all() const {
    Budget budget(work_);
    const auto print = [&](const Play& play) {
      print_line(result_line(play));
      return true;
    };
    const SearchStatus status =
        options_.composite ? for_each_composite(composites_, budget, print) : print_all_primes(budget);
    return status == SearchStatus::Found ? status : print_no_play(status);
  }

  /// Spelling a prime and writing it out costs far more than finding it, so that is what the threads share.
  SearchStatus print_all_primes(Budget& budget) const {
    constexpr std::size_t kSlice = 512;
    constexpr std::size_t kMostWaiting = 32 * kSlice;
    std::vector<Natural> waiting;
    std::size_t enough = 1;
    const auto flush = [&] {
      parallel_in_order(
          (waiting.size() + kSlice - 1) / kSlice, options_.threads, [&](std::size_t slice, int) {
            std::string text;
            for (std::size_t i = slice * kSlice; i < std::min(waiting.size(), (slice + 1) * kSlice); ++i) {
              text.append(text.empty() ? "" : "\n").append(result_line({*spell(waiting[i], hand_, cards_)}));
            }
            return Delivery([lines = std::move(text)] {
              print_line(lines);
              return true;
            });
          });
      waiting.clear();
      enough = std::min(2 * enough, kMostWaiting);
      return true;
    };
    const SearchStatus status = for_each_prime(primes_, budget, [&](const Natural& prime) {
      waiting.push_back(prime);
      return waiting.size() < enough || flush();
    });
    flush();
    return status;
  }

  SearchStatus print_count() const {
    Budget budget(work_);
    const Tally tally = options_.composite ? count_composites(composites_, budget)
                                           : count_primes_on_threads(primes_, options_.threads, work_);
    if (tally.status == SearchStatus::Unknown) return print_no_play(tally.status);
    if (options_.json) {
      print_json({{"status", code(tally.status)}, {"count", tally.count}});
    } else {
      print_line(std::to_string(tally.count));
    }
    return tally.status;
  }

  /// The JSON is written directly because there may be millions of lines, and cards need no escaping.
  std::string result_line(const Play& play, bool complete = true) const {
    if (!options_.json) return play_line(play);
    return fmt::format(R"({{"status":"found","play":"{}","value":"{}"{}}})", to_string(play),
                       value_of(play.number).to_string(), complete ? "" : R"(,"complete":false)");
  }

  SearchStatus print_no_play(SearchStatus status) const {
    if (options_.json) {
      print_json({{"status", code(status)}});
    } else {
      print_line(status == SearchStatus::Unknown ? undecided_text(call_, work_)
                                                 : call_.say({"none: {}", "なし: {}"}, why_none()));
    }
    return status;
  }

  std::string why_none() const {
    const Language language = call_.language();
    const std::optional<int> most = options_.rules.max_cards;
    if (options_.composite && !options_.rules.composites) {
      return call_.say({"these rules have no composite plays", "このルールでは合成数出しができません"});
    }
    if (cards_ > hand_.size()) {
      return call_.say({"the hand has only {}", "手札が{}しかありません"},
                       card_count_text(hand_.size(), language));
    }
    if (options_.composite && !options_.cards) {
      return call_.say({"no composite play uses the whole hand (--cards N looks for smaller ones)",
                        "手札をすべて使う合成数出しはありません（--cards N で枚数を指定できます）"});
    }
    if (most && cards_ > *most) {
      return call_.say({"these rules allow at most {} in a play", "このルールで一度に出せるのは{}までです"},
                       card_count_text(*most, language));
    }
    if (!options_.composite && !primes_allowed()) {
      return describe(Reason::FactorsRequired, language) +
             call_.say(
                 {" (--composite looks for composite plays)", "（--composite で合成数出しを探せます）"});
    }
    if (const int sum = rank_sum();
        cards_ == hand_.size() && !options_.composite && sum > 3 && sum % 3 == 0) {
      return call_.say({"the cards add up to {}, so every order is a multiple of 3",
                        "カードの合計が {} なので、どう並べても3の倍数です"},
                       sum);
    }
    const std::string kind =
        call_.say(options_.composite ? Text{"composite play", "合成数出し"} : Text{"prime", "素数"});
    if (!options_.field.empty()) {
      return call_.say(
          {"this hand has no {0} for the field ({1})", "この手札に、場に出せる{0}はありません（{1}）"}, kind,
          needed_on(options_.field, language));
    }
    return call_.say({"this hand has no {0} of {1}", "この手札に{1}の{0}はありません"}, kind,
                     card_count_text(cards_, language));
  }

  /// 0 if a joker leaves it open.
  int rank_sum() const {
    int sum = 0;
    for (const Card card : hand_.cards()) sum += rank_of(card);
    return hand_.count(Card::Joker) > 0 ? 0 : sum;
  }

  /// The legal plays of this size that are not primes and need no factors.
  std::vector<std::string> notes() const {
    std::vector<Play> plays;
    if (cards_ == 1) plays.push_back({{Face::of(Card::Joker)}});
    for (const std::uint64_t value : special_numbers(options_.rules)) {
      if (const auto number = spell(value, hand_, cards_)) plays.push_back({*number});
    }
    std::vector<std::string> lines;
    for (const Play& play : plays) {
      const Verdict verdict = judge(play, options_.field, options_.rules, hand_);
      if (!verdict.legal()) continue;
      lines.push_back(call_.say(
          {"note: {} is legal too, though no prime ({})", "参考: 素数ではありませんが {} も出せます（{}）"},
          to_string(play), describe(verdict, play, options_.field, options_.rules, call_.language())));
    }
    return lines;
  }

  const Invocation& call_;
  const FindOptions& options_;
  Hand hand_;
  int cards_;
  /// With a size of 0 where the rules allow no such play.
  NumberQuery primes_;
  CompositeQuery composites_;
  std::uint64_t work_;
};

Exit run_find(const Invocation& call) {
  const FindOptions options = read_find_options(call);
  return call.for_each_item("HAND", [&](std::string_view typed) {
    return HandSearch(call, options, read_searched_hand(call, typed)).run();
  });
}

}  // namespace

Command find_command() {
  return {
      "find",
      {"find the primes or composites that a hand can play", "手札から出せる素数や合成数を探す"},
      {{"HAND",
        {"cards such as A379JQKX, or deck for a full deck; - reads one hand a line",
         "A379JQKX など。deck ならカード一式、- なら標準入力から1行ずつ読む"}}},
      {{"--cards",
        "N",
        {"the cards in the number (default: as on the field, else the whole hand)",
         "何枚出しか（既定は場と同じ枚数。場がなければ手札すべて）"}},
       {"--smallest",
        "",
        {"the smallest first, instead of the largest", "大きい方ではなく、小さい方から探す"}},
       {"--all", "", {"list every value once, in order", "すべての値を順に1回ずつ出力する"}},
       {"--count", "", {"count the values", "値の個数を数える"}},
       {"--composite", "", {"look for composite plays instead of primes", "素数ではなく合成数出しを探す"}},
       {"--first",
        "",
        {"stop at the first composite, instead of going on to better ones",
         "最初に見つかった合成数で止める（より良いものを探し続けない）"}},
       kFieldOption,
       kReversedOption,
       kRulesOption,
       kWorkOption,
       kThreadsOption,
       kJsonOption},
      {{"sosu find A3468TQKK", {"the largest prime that uses the whole hand", "手札をすべて使う最大の素数"}},
       {"sosu find A3468TQKK --field 8J --all",
        {"every prime that beats 811", "場の 811 に出せる素数をすべて"}},
       {"sosu find deck --cards 4", {"the largest four-card prime", "4枚出しで最大の素数"}},
       {"sosu find 23456789TQK --count",
        {"how many orders of these cards are prime", "この11枚の並べ方のうち、素数になるものの個数"}},
       {"sosu find A245QK --composite", {"go out on one composite play", "合成数出し1回で上がる"}},
       {"sosu find A23456789TJQKA23456789TJQK --composite --first",
        {"any one such play, at once", "大きな手札でも、上がれる合成数出しをすぐに1つ"}}},
      run_find,
  };
}

}  // namespace sosu::cli
