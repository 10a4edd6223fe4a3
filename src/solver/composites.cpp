#include "solver/composites.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "number/factoring.hpp"
#include "solver/composite/products.hpp"
#include "solver/walk/card_pool.hpp"
#include "solver/walk/number_walk.hpp"

namespace sosu {
namespace {

/// 2^2 is the shortest factorisation.
constexpr int kFewestFactorCards = 2;

/// No product of this many factor cards is smaller. Laying two numbers side by side or raising one to the
/// other gives at least their product, and an ace, which never stands alone, at least doubles it.
Natural least_product(const Hand& hand, int factor_cards) {
  Natural product = 1;
  for (const int rank : {kJokerRank, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}) {
    for (int i = 0; i < hand.count(card_of(rank)) && factor_cards > 0; ++i, --factor_cards) {
      product.multiply_add(rank == kJokerRank || rank == 1 ? 2 : rank, 0);
    }
  }
  return product;
}

/// Finds the values, each once and in order. For each size of number it first factors the numbers in order,
/// which soon ends if composites are plenty or the range is narrow. If that goes on for a fair part of
/// what the search from the factors' side would cost, that search takes over the rest of the range.
class CompositeValues {
 public:
  enum class Wanted { First, All };

  CompositeValues(const CompositeQuery& query, Wanted wanted, Budget& budget,
                  const std::function<bool(const Natural&)>& visit)
      : query_(query),
        wanted_(wanted),
        budget_(budget),
        visit_(visit),
        range_(query.range),
        most_laid_(std::min(query.size.laid.most, query.hand.size())) {}

  SearchStatus run() {
    const int longest = std::min(query_.size.number.most, most_laid_ - kFewestFactorCards);
    const int shortest = std::max(query_.size.number.least, 1);
    in_order_ = shortest == longest;
    for (int cards = longest; cards >= shortest && !stopped_ && !budget_.exhausted(); --cards) search(cards);
    const bool complete = !skipped_ && (stopped_ || !budget_.exhausted());
    while (!held_.empty()) {
      const auto next = query_.order == Order::LargestFirst ? std::prev(held_.end()) : held_.begin();
      if (!visit_(held_.extract(next).value())) break;
    }
    return search_status(any_, complete);
  }

 private:
  /// Enough for a second-largest factor of about eleven digits.
  static constexpr std::uint64_t kMostFactoringWork = 2'000'000;
  static constexpr std::uint64_t kMultiplicationsAUnit = 8;
  static constexpr std::uint64_t kWorkANumber = 32;
  /// Factoring is allowed one unit for this many rows that the factor cards could make.
  static constexpr std::uint64_t kRowsAUnit = 128;

  void search(int cards) {
    const int fewest = std::max(kFewestFactorCards, query_.size.laid.least - cards);
    const int most = most_laid_ - cards;
    NumberQuery numbers{query_.hand, cards, range_, query_.order};
    numbers.range.keep_from(least_product(query_.hand, fewest));
    std::optional<std::uint64_t> allowance;
    if (cards > 1 && most <= kMostProductCards)
      allowance = CardPool(query_.hand).arrangements(most) / kRowsAUnit;
    const std::optional<Natural> unreached = factor_in_order(numbers, allowance);
    if (!unreached) return;

    query_.order == Order::LargestFirst ? numbers.range.keep_up_to(*unreached)
                                        : numbers.range.keep_from(*unreached);
    for (int factor_cards = fewest; factor_cards <= most; ++factor_cards) {
      for_each_product(numbers, factor_cards, budget_, [&](const Natural& value) {
        hold(value);
        if (wanted_ == Wanted::First) numbers.range.keep_before(value, query_.order);
      });
    }
  }

  /// Returns the number at which it gave up for want of `allowance`, if it did.
  std::optional<Natural> factor_in_order(const NumberQuery& numbers, std::optional<std::uint64_t> allowance) {
    const std::uint64_t start = budget_.used();
    std::optional<Natural> unreached;
    walk_numbers(numbers, WalkFilter::Everything, budget_, [&](const NumberRun& run) {
      for (const std::uint64_t tail : run.tails) {
        const Natural value = run.value(tail);
        const std::uint64_t left =
            allowance ? *allowance - std::min(*allowance, budget_.used() - start) : kMostFactoringWork;
        const std::optional<bool> playable =
            left == 0 ? std::nullopt : has_layout(value, numbers.cards, left);
        if (budget_.exhausted()) return false;
        if (!playable && allowance) {
          unreached = value;
          return false;
        }
        skipped_ = skipped_ || !playable;
        if (playable.value_or(false) && !take_in_order(value)) return false;
      }
      return true;
    });
    return unreached;
  }

  /// Nothing if the number could not be factored with this much work.
  std::optional<bool> has_layout(const Natural& value, int cards, std::uint64_t work) {
    Budget factoring(std::min(work * kMultiplicationsAUnit, kMostFactoringWork));
    const Factors factors = factor(value, factoring);
    const int words = value.limb_count();
    budget_.spend(words * (kWorkANumber + factoring.used() / kMultiplicationsAUnit));
    if (!factors.complete()) return std::nullopt;
    return factors.primes.size() > 1 &&
           for_each_layout(value, factors.primes, query_.hand, {cards, query_.size.laid}, budget_,
                           [](const Play&) { return true; });
  }

  /// False if no later number of this size is wanted.
  bool take_in_order(const Natural& value) {
    if (!in_order_) {
      hold(value);
      return wanted_ == Wanted::All;
    }
    any_ = true;
    stopped_ = !visit_(value);
    return !stopped_;
  }

  void hold(const Natural& value) {
    any_ = true;
    held_.insert(value);
    if (wanted_ == Wanted::First) range_.keep_before(value, query_.order);
  }

  const CompositeQuery& query_;
  Wanted wanted_;
  Budget& budget_;
  const std::function<bool(const Natural&)>& visit_;
  ValueRange range_;
  int most_laid_;

  /// Whether only one size is searched, so that factoring in order can pass values straight on.
  bool in_order_ = false;
  /// Values that were found out of order.
  std::set<Natural> held_;
  bool any_ = false;
  bool stopped_ = false;
  bool skipped_ = false;
};

/// The value was factored before, or is a product of few cards, so this needs no limit.
Play play_of_found(const Natural& value, const CompositeQuery& query) {
  Budget unlimited;
  return *composite_play(value, factor(value, unlimited).primes, query.hand, query.size);
}

}  // namespace

Finding find_composite(const CompositeQuery& query, Budget& budget) {
  Finding finding;
  const std::function<bool(const Natural&)> keep = [&](const Natural& value) {
    finding.play = play_of_found(value, query);
    return false;
  };
  finding.status = CompositeValues(query, CompositeValues::Wanted::First, budget, keep).run();
  return finding;
}

SearchStatus for_each_composite(const CompositeQuery& query, Budget& budget,
                                const std::function<bool(const Play&)>& visit) {
  const std::function<bool(const Natural&)> lay = [&](const Natural& value) {
    return visit(play_of_found(value, query));
  };
  return CompositeValues(query, CompositeValues::Wanted::All, budget, lay).run();
}

Tally count_composites(const CompositeQuery& query, Budget& budget) {
  Tally tally;
  const std::function<bool(const Natural&)> count = [&](const Natural&) { return ++tally.count != 0; };
  tally.status = CompositeValues(query, CompositeValues::Wanted::All, budget, count).run();
  return tally;
}

std::optional<Play> composite_play(const Natural& value, std::span<const Natural> primes, const Hand& hand,
                                   PlaySize size) {
  Budget unlimited;
  return composite_play(value, primes, hand, size, unlimited);
}

std::optional<Play> composite_play(const Natural& value, std::span<const Natural> primes, const Hand& hand,
                                   PlaySize size, Budget& budget) {
  std::optional<Play> found;
  Hand allowed = hand;
  // Each play found takes away a joker from the next attempt, until one fails.
  while (for_each_layout(value, primes, allowed, size, budget, [&](const Play& play) {
    found = play;
    return true;
  })) {
    const int jokers = found->cards().count(Card::Joker);
    if (jokers == 0 || size.laid.least >= allowed.size()) break;
    allowed.remove(Card::Joker, allowed.count(Card::Joker) - jokers + 1);
  }
  return found;
}

}  // namespace sosu
