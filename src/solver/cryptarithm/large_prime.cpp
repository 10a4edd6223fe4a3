#include "solver/cryptarithm/large_prime.hpp"

#include <algorithm>
#include <string>

#include "number/decimal.hpp"
#include "number/factoring.hpp"
#include "number/primality.hpp"
#include "solver/cryptarithm/columns.hpp"
#include "solver/spelling.hpp"

namespace sosu {
namespace {

constexpr std::uint64_t kWorkAStart = 2;
constexpr std::uint64_t kWorkAFilling = 12;
constexpr std::uint64_t kWorkAHead = 30;
constexpr std::uint64_t kMostLayingWork = 4'000'000;

class PartCompleter {
 public:
  PartCompleter(const SmallPart& part, const CompositeGoal& goal, bool first_only)
      : part_(part),
        goal_(goal),
        first_only_(first_only),
        largest_(goal.query.order == Order::LargestFirst),
        wide_(part.digits > kMultiplierDigits) {}

  Completion run(std::uint64_t cap) {
    const CardCount lengths = number_lengths(part_, goal_);
    for (int step = 0; step <= lengths.most - lengths.least && !result_.play; ++step) {
      number_digits_ = largest_ ? lengths.most - step : lengths.least + step;
      // A number far better than the best so far is a long shot, so it gets less.
      const int lead = largest_ ? number_digits_ - goal_.shortest : goal_.longest - number_digits_;
      const std::uint64_t share = goal_.has_rival ? cap >> std::clamp(2 * (lead - 1), 0, 6) : cap;
      for (const int extra : {1, 0}) {
        prime_digits_ = number_digits_ - part_.digits + extra;
        if (prime_digits_ >= part_.plain_digits && reaches_range() && !satisfied()) search(share);
      }
    }
    result_.closed = result_.closed && !satisfied();
    return result_;
  }

 private:
  bool satisfied() const { return first_only_ && result_.play; }

  /// Whether the number is as long as the one to beat, so that its first digits matter.
  bool level_with_bound() const { return number_digits_ == (largest_ ? goal_.shortest : goal_.longest); }

  bool reaches_range() const {
    const ValueRange& range = goal_.query.range;
    if (number_digits_ == goal_.shortest && with_zeros(part_.value, prime_digits_) < range.least)
      return false;
    return number_digits_ < goal_.longest || !range.most ||
           with_zeros(part_.value, std::max(prime_digits_ - 1, 0)) <= *range.most;
  }

  void search(std::uint64_t cap) {
    fillings_ = 0;
    if (wide_ && prime_digits_ > kMultiplierDigits) {
      result_.work += kWorkAHead;
      result_.closed = false;
    } else if (!fill(puzzle(part_.rest, {}, 0, {}), cap)) {
      result_.closed = false;
      if (fillings_ > 0 && level_with_bound() && !wide_) improve_head(cap);
    }
  }

  /// `spent` is the cards of the number's first `known` digits, which are out of the pool like the head's.
  Cryptarithm puzzle(CardPool pool, std::string_view head, int known, const Numeral& spent) const {
    const CardCount cards = goal_.query.size.number;
    const int laid = static_cast<int>(spent.size());
    Cryptarithm puzzle{part_.value.low_u64(),
                       pool,
                       goal_.uses_all,
                       prime_digits_ - static_cast<int>(head.size()),
                       number_digits_ - known,
                       {cards.least - laid, cards.most - laid},
                       wide_ ? kMultiplierDigits : number_digits_ - known,
                       head};
    if (wide_) puzzle.multiplier = divide(part_.value, with_zeros(1, kMultiplierDigits)).remainder.low_u64();
    if (prime_digits_ < 2) return puzzle;

    // Casting out nines: the cards add up to (part + 1) × prime, and the prime is no multiple of 3.
    unsigned gone = 0;
    for (const char digit : head) gone += digit - '0';
    for (const Face face : spent) gone += face.value;
    const unsigned factor = part_.value.remainder(9) + 1;
    puzzle.sums = 0;
    for (const unsigned prime : {1, 2, 4, 5, 7, 8}) puzzle.sums |= 1U << (factor * prime + 8 * gone) % 9;
    return puzzle;
  }

  /// True if it got to the end.
  bool fill(const Cryptarithm& puzzle, std::uint64_t cap) {
    Budget budget(cap);
    fill_columns(puzzle, budget, [&](const FilledColumns& filled) {
      if (!wide_ && puzzle.head.empty() && filled.carry != 0) return false;
      try_filling(filled, budget);
      return !budget.spend(kWorkAFilling) || satisfied();
    });
    result_.work += kWorkAStart + budget.used();
    return !budget.exhausted();
  }

  void try_filling(const FilledColumns& filled, Budget& budget) {
    const Natural prime = filled.prime.empty() ? 1 : *Natural::parse(filled.prime);
    const Natural number = *multiply(part_.value, prime);
    if (decimal_length(number) != number_digits_) return;
    if (wide_) {
      std::string upper = number.to_string();
      upper.resize(number_digits_ - kMultiplierDigits);
      if (filled.overhangs && upper.back() != '1') return;
      if (filled.overhangs) upper.pop_back();
      if (!DigitTally(upper).fits(hand_of(filled.rest.bits()), {})) return;
    }
    ++fillings_;
    if (goal_.query.range.contains(number) && (filled.prime.empty() || is_prime(prime)))
      budget.spend(lay(number, prime));
  }

  /// The columns were only a filter. This is what makes a play. Returns the work that it took.
  std::uint64_t lay(const Natural& number, const Natural& prime) {
    Budget factoring;
    std::vector<Natural> primes = factor(part_.value, factoring).primes;
    if (prime != 1) primes.insert(std::upper_bound(primes.begin(), primes.end(), prime), prime);

    Budget budget(kMostLayingWork);
    const std::optional<Play> found =
        composite_play(number, primes, goal_.query.hand, goal_.query.size, budget);
    result_.closed = result_.closed && (found || !budget.exhausted());
    if (found) {
      result_.play = found;
      goal_.beat(number);
    }
    return (factoring.used() + budget.used()) / 4;
  }

  /// The columns reach the first digits last, and so leave them to chance. This follows the digits of the
  /// prime that would just tie, and at each place tries the better digits, with their cards set aside.
  void improve_head(std::uint64_t cap) {
    constexpr std::uint64_t kLeastForAHead = 2048;
    const std::uint64_t each = std::max(kLeastForAHead, cap / 16);
    std::uint64_t until = result_.work + 4 * cap;
    for (int place = 0; place + 1 < prime_digits_ && result_.work < until && !satisfied(); ++place) {
      const ValueRange range = goal_.query.range;
      std::string head =
          divide(largest_ ? range.least : range.most.value_or(0), part_.value).quotient.to_string();
      if (static_cast<int>(head.size()) != prime_digits_) return;
      const char tie = head[place];
      head.resize(place + 1);
      const char best = largest_ ? '9' : place == 0 ? '1' : '0';
      for (head.back() = best; head.back() != tie; head.back() += largest_ ? -1 : 1) {
        try_head(head, each);
        if (range.least == goal_.query.range.least && range.most == goal_.query.range.most) continue;
        until = result_.work + 4 * cap;
        break;
      }
    }
  }

  void try_head(const std::string& head, std::uint64_t cap) {
    result_.work += kWorkAHead;
    const int open = prime_digits_ - static_cast<int>(head.size());
    const Natural first = *Natural::parse(head);
    Natural next = first;
    next.multiply_add(1, 1);
    ValueRange range = goal_.query.range;
    range.keep_from(with_zeros(1, number_digits_ - 1));
    range.keep_before(with_zeros(1, number_digits_), Order::SmallestFirst);
    range.keep_from(with_zeros(*multiply(first, part_.value), open));
    range.keep_before(with_zeros(*multiply(next, part_.value), open), Order::SmallestFirst);
    if (range.empty()) return;

    std::string known = range.least.to_string();
    const std::string highest = range.most->to_string();
    known.erase(std::mismatch(known.begin(), known.end() - open, highest.begin()).first, known.end());
    // A last 1 may be half of a card.
    if (known.ends_with('1')) known.pop_back();

    Hand rest = hand_of(part_.rest.bits());
    const auto set_aside = [&](const std::string& digits) {
      if (digits.empty()) return std::optional(Numeral());
      std::optional<Numeral> faces = Speller(*Natural::parse(digits), Spelled::AsFactor).spell(rest);
      for (const Face face : faces.value_or(Numeral())) rest.remove(face.card);
      return faces;
    };
    const std::optional<Numeral> spent = set_aside(known);
    if (spent && set_aside(head))
      fill(puzzle(CardPool(rest), head, static_cast<int>(known.size()), *spent), cap);
  }

  const SmallPart& part_;
  CompositeGoal goal_;
  bool first_only_;
  bool largest_;
  bool wide_;
  Completion result_;

  /// Of the search in hand. A prime of no digits leaves the part as the whole number.
  int number_digits_ = 0;
  int prime_digits_ = 0;
  /// Rows whose cards fitted, prime or not.
  int fillings_ = 0;
};

}  // namespace

Completion complete_part(const SmallPart& part, const CompositeGoal& goal, std::uint64_t cap,
                         bool first_only) {
  return PartCompleter(part, goal, first_only).run(cap);
}

}  // namespace sosu
