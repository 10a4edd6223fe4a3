#include "solver/cryptarithm/columns.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string>
#include <utility>

namespace sosu {
namespace {

/// Sets of the values 0 to 13, a bit each.
constexpr unsigned kOneDigit = 0x03ff;
constexpr unsigned kTwoDigits = 0x3c00;
constexpr unsigned kPrimeEndings = 1U << 1 | 1U << 3 | 1U << 7 | 1U << 9 | 1U << 11 | 1U << 13;
constexpr int kChoicesAUnit = 4;

/// What is still to be spelled, and the cards that are left for it.
struct Counts {
  int number_digits;
  int prime_digits;
  /// The number has taken so many.
  int number_cards;
  int cards;
  int doubles;
  int jokers;
};

/// Both rows, as far as some column. A row "owes" when its last card has two digits, so a 1 comes next.
struct Rows {
  CardPool pool;
  std::uint64_t carry;
  Counts counts;
  /// The values that the pool has a card of its own for.
  unsigned held;
  /// Of all the cards' values, but for the jokers that are left.
  unsigned sum;
  bool prime_owes;
  bool number_owes;
};

class ColumnSearch {
 public:
  ColumnSearch(const Cryptarithm& puzzle, Budget& budget,
               const std::function<bool(const FilledColumns&)>& visit)
      : puzzle_(puzzle), budget_(budget), visit_(visit), prime_(puzzle.head) {
    prime_.append(puzzle.prime_digits, '0');
  }

  void run() {
    const CardPool pool = puzzle_.pool;
    Rows rows{pool,
              prime_.empty() ? puzzle_.multiplier : 0,
              {puzzle_.number_digits, puzzle_.prime_digits, 0, pool.size(), pool.doubles(), pool.jokers()}};
    for (int rank = 1; rank <= kTopRank; ++rank) {
      rows.sum += rank * pool.count(rank);
      rows.held |= pool.count(rank) > 0 ? 1U << rank : 0;
    }
    if (is_open(rows)) fill(rows, 0);
  }

 private:
  /// The two-digit cards that the number must still take, to keep to its count of cards.
  int doubles_due(const Counts& left) const {
    return left.number_digits - (puzzle_.number_cards.most - left.number_cards);
  }

  /// Whether the counts of cards and digits can still agree.
  bool has_room(const Counts& left) const {
    const int digits = left.number_digits + left.prime_digits;
    const int spare = digits - left.cards - left.doubles;
    const int due = doubles_due(left);
    const int allowed = left.number_digits - std::max(0, puzzle_.number_cards.least - left.number_cards);
    const int slots = std::min(left.number_digits >> 1, allowed) + (left.prime_digits >> 1);
    // Each term is negative if its condition fails. Branches here would be guessed wrong all the time.
    const int possible = left.prime_digits | allowed | (left.jokers - spare) |
                         (left.number_digits - 2 * due) | (left.doubles + left.jokers - due);
    return (possible | (puzzle_.uses_all ? spare | (slots - left.doubles) : 0)) >= 0;
  }

  bool is_open(const Rows& rows) const {
    const bool sum_fits = rows.counts.jokers > 0 || (puzzle_.sums >> rows.sum % 9 & 1) != 0;
    return (sum_fits || !puzzle_.uses_all) && has_room(rows.counts);
  }

  /// The values that the number's next card can have beside a prime's card of this width, if neither is a
  /// joker. A row that owes takes no card, and its value is 1.
  unsigned number_values(const Rows& rows, int prime_width) const {
    Counts left = rows.counts;
    left.prime_digits -= prime_width;
    left.cards -= prime_width > 0 ? 1 : 0;
    left.doubles -= prime_width / 2;
    if (rows.number_owes) return has_room(left) ? 1U << 1 : 0;
    ++left.number_cards;
    --left.cards;
    --left.number_digits;
    const unsigned narrow = has_room(left) ? kOneDigit : 0;
    --left.number_digits;
    --left.doubles;
    return rows.held & (narrow | (has_room(left) ? kTwoDigits : 0));
  }

  /// False if neither its own card nor a joker is left.
  static bool take(Rows& rows, int value) {
    const int copies = rows.pool.count(value);
    if (copies == 0 && rows.counts.jokers == 0) return false;
    rows.pool = rows.pool.without(value);
    rows.held &= ~(copies == 1 ? 1U << value : 0);
    --rows.counts.cards;
    if (copies > 0) {
      rows.counts.doubles -= value >= 10 ? 1 : 0;
    } else {
      --rows.counts.jokers;
      rows.sum += value;
    }
    return true;
  }

  static bool lay_prime(Rows& rows, int value) {
    const bool owed = std::exchange(rows.prime_owes, value >= 10);
    if (!owed) rows.counts.prime_digits -= value >= 10 ? 2 : 1;
    return owed || take(rows, value);
  }

  static bool lay_number(Rows& rows, int value) {
    if (std::exchange(rows.number_owes, value >= 10)) return value == 1;
    ++rows.counts.number_cards;
    rows.counts.number_digits -= value >= 10 ? 2 : 1;
    return take(rows, value);
  }

  /// The values that the prime's next card can have.
  unsigned prime_values(const Rows& rows, int column) const {
    if (rows.prime_owes) return 1U << 1;
    const unsigned values = rows.counts.jokers > 0 ? kOneDigit | kTwoDigits : rows.held;
    if (column + 1 == static_cast<int>(prime_.size())) return values & ~1U;
    return column == 0 ? values & kPrimeEndings : values;
  }

  /// A way to fill a column, as a word that is larger the more promising the way is.
  using Choice = std::uint32_t;
  using Choices = std::array<Choice, 2 * (kTopRank + 1)>;

  /// Best first. A card with more copies leaves more rows to choose from, and a joker is best kept for the
  /// end. Two-digit cards go early where they have to go somewhere, since the last columns seldom suit them.
  int list_choices(const Rows& rows, int column, Choices& choices) const {
    constexpr int kEager = 6;
    const int due = std::max(0, doubles_due(rows.counts));
    const int surplus = rows.counts.number_digits + rows.counts.prime_digits - rows.counts.cards;
    const int number_weight = due > 0 || surplus > 0 ? kEager : 1;
    const int prime_weight = surplus > due ? kEager : 0;
    const auto promise = [&](int value, int weight) {
      return std::max(1, 2 * rows.pool.count(value) * (value >= 10 ? weight : 1));
    };

    // With a joker to hand, anything may do, and is_open() decides.
    std::array<unsigned, 2> beside;
    beside.fill(rows.number_owes ? 1U << 1 : kOneDigit | kTwoDigits);
    if (rows.counts.jokers == 0)
      beside = {number_values(rows, rows.prime_owes ? 0 : 1), number_values(rows, 2)};

    const auto carry = static_cast<unsigned>(rows.carry % 10);
    int count = 0;
    for (unsigned primes = prime_values(rows, column); primes != 0; primes &= primes - 1) {
      const int value = std::countr_zero(primes);
      const unsigned digit = (carry + last_digit_ * value) % 10;
      for (unsigned numbers = beside[value >= 10 ? 1 : 0] & (1U | 1U << 10) << digit; numbers != 0;
           numbers &= numbers - 1) {
        const int other = std::countr_zero(numbers);
        const Choice choice =
            promise(value, prime_weight) * promise(other, number_weight) << 8 | value << 4 | other;
        int place = count++;
        for (; place > 0 && choices[place - 1] < choice; --place) choices[place] = choices[place - 1];
        choices[place] = choice;
      }
    }
    return count;
  }

  void fill(const Rows& rows, int column) {
    if (column == puzzle_.prime_digits) return finish(rows, column);
    Choices choices;
    const int count = list_choices(rows, column, choices);
    stopped_ = !budget_.spend(1 + count / kChoicesAUnit);
    for (int i = 0; i < count && !stopped_; ++i) {
      const int value = static_cast<int>(choices[i] >> 4 & 15);
      Rows next = rows;
      if (!lay_prime(next, value) || !lay_number(next, static_cast<int>(choices[i] & 15))) continue;
      if (rows.counts.jokers > 0 && !is_open(next)) continue;
      next.carry = (rows.carry + puzzle_.multiplier * (value % 10)) / 10;
      prime_[prime_.size() - 1 - column] = static_cast<char>('0' + value % 10);
      fill(next, column + 1);
    }
  }

  /// The columns in which the prime has no more choice.
  void finish(const Rows& rows, int column) {
    if (column == puzzle_.columns) {
      stopped_ = visit_({prime_, rows.pool, rows.carry, rows.number_owes});
      return;
    }
    const int place = static_cast<int>(prime_.size()) - 1 - column;
    const std::uint64_t total = rows.carry + puzzle_.multiplier * (place >= 0 ? prime_[place] - '0' : 0);
    for (int value = static_cast<int>(total % 10); value <= kTopRank && !stopped_; value += 10) {
      Rows next = rows;
      next.carry = total / 10;
      if (lay_number(next, value) && is_open(next)) finish(next, column + 1);
    }
  }

  const Cryptarithm& puzzle_;
  Budget& budget_;
  const std::function<bool(const FilledColumns&)>& visit_;
  const unsigned last_digit_ = puzzle_.multiplier % 10;
  std::string prime_;
  bool stopped_ = false;
};

}  // namespace

void fill_columns(const Cryptarithm& puzzle, Budget& budget,
                  const std::function<bool(const FilledColumns&)>& visit) {
  ColumnSearch(puzzle, budget, visit).run();
}

}  // namespace sosu
