#include "solver/walk/number_walk.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "solver/walk/card_pool.hpp"
#include "solver/walk/dead_ends.hpp"
#include "support/random.hpp"

namespace sosu {
namespace {

constexpr bool ends_a_prime(int digit) {
  return digit % 2 == 1 && digit != 5;
}

constexpr std::uint64_t power_of_ten(int exponent) {
  std::uint64_t power = 1;
  while (exponent-- > 0) power *= 10;
  return power;
}

/// One way of having spelled the digits so far.
struct Stem {
  static constexpr std::int16_t kNothingOwed = -1;

  CardPool pool;
  /// Cards still to lay, of one digit and of two.
  std::int16_t singles;
  std::int16_t doubles;
  /// The second digit of a two-digit card that is half read.
  std::int16_t owed = kNothingOwed;

  Stem after(int value) const {
    Stem next{pool.without(value), singles, doubles};
    --(value < 10 ? next.singles : next.doubles);
    return next;
  }
  bool can_lay(int value) const { return (value < 10 ? singles : doubles) > 0 && pool.can_spell(value); }

  auto key() const { return std::tuple(pool.bits(), singles, doubles, owed); }
  friend bool operator==(const Stem&, const Stem&) = default;
};

struct StemHash {
  std::size_t operator()(const Stem& stem) const {
    return static_cast<std::size_t>(
        mix(stem.pool.bits() * 31 + stem.singles * 256 + stem.doubles * 8 + stem.owed));
  }
};

/// The sorted endings of stems with few cards left. The same cards are left after many different heads, so
/// in a long walk nearly every number costs one addition.
class TailTables {
 public:
  using Tails = std::vector<std::uint64_t>;

  explicit TailTables(Order order) : order_(order) {}

  auto in_order() const {
    return [largest_first = order_ == Order::LargestFirst](std::uint64_t a, std::uint64_t b) {
      return largest_first ? a > b : a < b;
    };
  }

  /// Valid until the next call.
  std::span<const std::uint64_t> of(std::span<const Stem> stems, bool primes_only) {
    if (stored_ > kMostStored) {
      tables_.clear();
      stored_ = 0;
    }
    if (stems.size() == 1) return table(stems[0], primes_only);
    merged_.clear();
    for (const Stem& stem : stems) {
      const Tails& more = table(stem, primes_only);
      spare_.clear();
      std::set_union(merged_.begin(), merged_.end(), more.begin(), more.end(), std::back_inserter(spare_),
                     in_order());
      merged_.swap(spare_);
    }
    return merged_;
  }

 private:
  /// In words, so about 2 MB.
  static constexpr std::size_t kMostStored = 1 << 18;
  static constexpr std::size_t kWordsOfATable = 12;

  /// Made from the tables of one card fewer.
  const Tails& table(const Stem& stem, bool primes_only) {
    const auto [place, fresh] = tables_.try_emplace(stem);
    Tails& tails = place->second;
    if (!fresh) return tails;
    const auto add = [&](int head, const Stem& rest) {
      if (rest.singles + rest.doubles == 0) {
        if (!primes_only || ends_a_prime(head % 10)) tails.push_back(head);
        return;
      }
      const Tails& shorter = table(rest, primes_only);
      const std::uint64_t base = head * power_of_ten(rest.singles + 2 * rest.doubles);
      const std::size_t start = tails.size();
      tails.insert(tails.end(), shorter.begin(), shorter.end());
      for (std::size_t i = start; i < tails.size(); ++i) tails[i] += base;
    };
    if (stem.owed != Stem::kNothingOwed) {
      add(stem.owed, {stem.pool, stem.singles, stem.doubles});
    } else {
      constexpr std::array kByFirstDigits{0, 1, 10, 11, 12, 13, 2, 3, 4, 5, 6, 7, 8, 9};
      for (std::size_t i = 0; i < kByFirstDigits.size(); ++i) {
        const int value = kByFirstDigits[order_ == Order::LargestFirst ? kByFirstDigits.size() - 1 - i : i];
        if (stem.can_lay(value)) add(value, stem.after(value));
      }
      // Only the tails that start with an ace fall among others.
      if (stem.doubles > 0 && stem.can_lay(1)) {
        std::sort(tails.begin(), tails.end(), in_order());
        tails.erase(std::unique(tails.begin(), tails.end()), tails.end());
      }
    }
    stored_ += tails.capacity() + kWordsOfATable;
    return tails;
  }

  Order order_;
  std::unordered_map<Stem, Tails, StemHash> tables_;
  std::size_t stored_ = 0;
  Tails merged_;
  Tails spare_;
};

class NumberWalk {
 public:
  NumberWalk(const NumberQuery& query, WalkFilter filter, Budget& budget,
             const std::function<bool(const NumberRun&)>& visit)
      : query_(query),
        filter_(filter),
        budget_(budget),
        visit_(visit),
        least_(query.range.least.to_string()),
        most_(query.range.most ? query.range.most->to_string() : std::string()),
        tables_(query.order) {}

  bool run() {
    if (query_.cards < 1 || query_.range.empty()) return true;
    const CardPool pool = CardPool(query_.hand).for_number_of(query_.cards);
    const int shortest = static_cast<int>(least_.size());
    const int longest = most_.empty() ? Natural::kMaxDigits : static_cast<int>(most_.size());
    stems_.reserve(64);
    for (int i = 0; i <= query_.cards; ++i) {
      const int doubles = query_.order == Order::LargestFirst ? query_.cards - i : i;
      const int singles = query_.cards - doubles;
      digits_ = query_.cards + doubles;
      if (digits_ < shortest || digits_ > longest || !pool.can_supply(singles, doubles)) continue;
      // The divisors that the filter looks for are themselves prime.
      primes_only_ = filter_ == WalkFilter::PossiblePrimes && digits_ > 2;
      stems_.assign(1, {pool, static_cast<std::int16_t>(singles), static_cast<std::int16_t>(doubles)});
      if (!descend({0, 0, 0, digits_ == shortest, !most_.empty() && digits_ == longest}, 0)) return false;
    }
    return true;
  }

 private:
  /// The most numbers in one table of tails.
  static constexpr std::uint64_t kLargestTable = 1000;
  /// Tables grow with the numbers walked, so that a short walk builds none.
  static constexpr std::uint64_t kWalkedPerEntry = 4;
  static constexpr std::uint64_t kWalkedPlainly = 64;
  static constexpr int kLongestTail = 16;

  struct Head {
    Natural value;
    int digits;
    std::uint64_t remainder;
    /// Whether the digits so far are those of the range's ends.
    bool at_least;
    bool at_most;
  };

  /// The head's stems are those from `first` to the end.
  bool descend(const Head& head, std::size_t first) {
    const std::size_t end = stems_.size();
    if (!budget_.spend(end - first)) return false;
    const std::span<const Stem> stems(stems_.data() + first, end - first);
    if (head.digits == digits_) return emit(head, std::array<std::uint64_t, 1>{});
    if (worth_a_table(head, stems)) return emit(head, tables_.of(stems, primes_only_));

    for (unsigned choices = next_digits(head, stems); choices != 0;) {
      const int digit =
          query_.order == Order::LargestFirst ? 31 - std::countl_zero(choices) : std::countr_zero(choices);
      choices ^= 1U << digit;
      const std::uint64_t remainder = (head.remainder * 10 + digit) % kDeadEndModulus;
      for (std::size_t i = first; i < end; ++i) grow(stems_[i], digit, remainder);
      if (stems_.size() == end) continue;
      drop_repeats(end);
      Head next{head.value, head.digits + 1, remainder, head.at_least && least_[head.digits] - '0' == digit,
                head.at_most && most_[head.digits] - '0' == digit};
      next.value.multiply_add(10, digit);
      if (!descend(next, end)) return false;
      stems_.resize(end);
    }
    return true;
  }

  /// A bit for each digit that may come next.
  unsigned next_digits(const Head& head, std::span<const Stem> stems) const {
    unsigned digits = 0;
    for (const Stem& stem : stems) {
      if (stem.owed != Stem::kNothingOwed) {
        digits |= 1U << stem.owed;
        continue;
      }
      if (stem.doubles > 0) digits |= 1U << 1;
      for (int digit = 0; digit < 10; ++digit) digits |= static_cast<unsigned>(stem.can_lay(digit)) << digit;
    }
    if (head.digits == 0) digits &= ~1U;
    if (head.at_least) digits &= ~0U << (least_[head.digits] - '0');
    if (head.at_most) digits &= (2U << (most_[head.digits] - '0')) - 1;
    if (primes_only_ && head.digits + 1 == digits_) digits &= 1U << 1 | 1U << 3 | 1U << 7 | 1U << 9;
    return digits;
  }

  /// Takes the stem by value, since adding to stems_ may move it.
  void grow(Stem stem, int digit, std::uint64_t remainder) {
    if (stem.owed != Stem::kNothingOwed) {
      if (stem.owed == digit) stems_.push_back({stem.pool, stem.singles, stem.doubles});
      return;
    }
    if (stem.can_lay(digit)) keep_if_alive(stem.after(digit), remainder);
    if (digit != 1) return;
    for (std::int16_t second = 0; 10 + second <= kTopRank; ++second) {
      if (!stem.can_lay(10 + second)) continue;
      Stem next = stem.after(10 + second);
      next.owed = second;
      keep_if_alive(next, (remainder * 10 + second) % kDeadEndModulus);
    }
  }

  void keep_if_alive(const Stem& stem, std::uint64_t remainder) {
    if (primes_only_ ? may_end_prime(remainder, stem.pool, stem.singles, stem.doubles)
                     : stem.pool.can_supply(stem.singles, stem.doubles)) {
      stems_.push_back(stem);
    }
  }

  void drop_repeats(std::size_t first) {
    if (stems_.size() - first < 2) return;
    const auto begin = stems_.begin() + static_cast<std::ptrdiff_t>(first);
    std::sort(begin, stems_.end(), [](const Stem& a, const Stem& b) { return a.key() < b.key(); });
    stems_.erase(std::unique(begin, stems_.end()), stems_.end());
  }

  bool worth_a_table(const Head& head, std::span<const Stem> stems) const {
    const std::uint64_t room = std::min(kLargestTable, walked_ / kWalkedPerEntry);
    if (walked_ < kWalkedPlainly || digits_ <= 2 || head.digits == 0 || head.at_least || head.at_most)
      return false;
    return digits_ - head.digits <= kLongestTail &&
           std::all_of(stems.begin(), stems.end(), [&](const Stem& stem) {
             return stem.pool.arrangements(stem.singles + stem.doubles) <= room;
           });
  }

  bool emit(const Head& head, std::span<const std::uint64_t> tails) {
    walked_ += tails.size();
    return tails.empty() || visit_({head.value, power_of_ten(digits_ - head.digits), tails, digits_});
  }

  const NumberQuery& query_;
  WalkFilter filter_;
  Budget& budget_;
  const std::function<bool(const NumberRun&)>& visit_;
  std::string least_;
  /// Empty if the range has no top.
  std::string most_;

  /// Of the length being walked.
  int digits_ = 0;
  bool primes_only_ = false;
  /// The stems of each head on the way down, end to end.
  std::vector<Stem> stems_;
  TailTables tables_;
  std::uint64_t walked_ = 0;
};

}  // namespace

bool walk_numbers(const NumberQuery& query, WalkFilter filter, Budget& budget,
                  const std::function<bool(const NumberRun&)>& visit) {
  return NumberWalk(query, filter, budget, visit).run();
}

std::optional<Natural> first_number(const NumberQuery& query, WalkFilter filter) {
  std::optional<Natural> first;
  Budget unlimited;
  walk_numbers(query, filter, unlimited, [&](const NumberRun& run) {
    first = run.value(run.tails[0]);
    return false;
  });
  return first;
}

}  // namespace sosu
