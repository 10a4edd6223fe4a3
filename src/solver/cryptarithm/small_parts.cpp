#include "solver/cryptarithm/small_parts.hpp"

#include <algorithm>
#include <string>

#include "number/decimal.hpp"
#include "solver/composite/card_row.hpp"
#include "solver/primes.hpp"

namespace sosu {
namespace {

/// Of one length in cards. Some tens of megabytes in all.
constexpr std::size_t kMostTerms = 600'000;
constexpr int kMostBaseDigits = 18;
constexpr std::uint64_t kTermsAUnit = 4;
/// Sizes are rounded, so they are taken as a little smaller before they rule anything out.
constexpr double kRoundedDown = 1 - 1e-9;

Pack values_in(const Numeral& faces) {
  Pack values = 0;
  for (const Face face : faces) values += one(face.value);
  return values;
}

}  // namespace

CompositeGoal::CompositeGoal(const CompositeQuery& asked)
    : query(asked), uses_all(asked.size.laid.least >= asked.hand.size()) {
  measure();
}

void CompositeGoal::beat(const Natural& value) {
  query.range.keep_before(value, query.order);
  has_rival = true;
  measure();
}

void CompositeGoal::measure() {
  shortest = std::max(decimal_length(query.range.least), query.size.number.least);
  longest = std::min(CardPool(query.hand).most_digits(), 2 * query.size.number.most);
  if (query.range.most) longest = std::min(longest, decimal_length(*query.range.most));
}

CardCount number_lengths(const SmallPart& part, const CompositeGoal& goal) {
  // The prime is shorter than the number by the part's digits, or by one less.
  const CardPool rest = part.rest;
  return {std::max({goal.shortest, part.digits + std::max(part.plain_digits - 1, 0),
                    goal.uses_all ? (rest.fewest_digits() + part.digits) / 2 : 0}),
          std::min({goal.longest, (rest.most_digits() + part.digits) / 2,
                    goal.query.size.number.most + rest.doubles() + rest.jokers()})};
}

void SmallParts::for_each(int cards, const std::function<bool(const SmallPart&)>& visit) {
  assert(cards == static_cast<int>(terms_.size()));
  list_bases(cards);
  list_exponents(cards);
  list_terms(cards);
  visit_ = &visit;
  extend(1, CardPool(goal_.query.hand), 0, cards, cards, 0);
}

void SmallParts::list_bases(int cards) {
  std::vector<Term>& bases = bases_.emplace_back();
  const CardPool pool(goal_.query.hand);
  // The number is at least the square of a base, and the cards spell both.
  const int digits = std::min((goal_.longest + 1) / 2, pool.most_digits() / 3);
  overflowed_ = overflowed_ || (cards <= digits && std::min(digits, 2 * cards) > kMostBaseDigits);
  if (overflowed_ || cards > digits) return;

  CardRow row(budget_);
  const auto add = [&](const Natural& prime) {
    const std::string text = prime.to_string();
    row.lay_numeral(CardRow::Role::Base, text, pool, cards, [&](CardPool) {
      const std::uint64_t base = prime.low_u64();
      bases.push_back(
          {static_cast<double>(base), base, values_in(row.faces()), 1, static_cast<int>(text.size())});
      return false;
    });
    overflowed_ = bases.size() >= kMostTerms;
    return !overflowed_ && budget_.spend();
  };
  if (cards == 1) {
    // Unlike a number, a base may be a joker alone.
    for (const std::uint64_t prime : {2, 3, 5, 7, 11, 13}) add(prime);
  } else {
    for_each_prime({goal_.query.hand, cards, {1, with_zeros(1, digits)}, Order::SmallestFirst}, budget_, add);
  }
}

void SmallParts::list_exponents(int cards) {
  std::vector<Exponent>& exponents = exponents_.emplace_back();
  CardRow row(budget_);
  // A digit is less than 10/3 bits.
  for (int value = 2; 3 * value <= 10 * goal_.longest; ++value) {
    row.lay_exponent(value, CardPool(goal_.query.hand), cards, [&](CardPool) {
      if (row.size() == cards) exponents.push_back({value, values_in(row.faces())});
      return false;
    });
  }
}

void SmallParts::list_terms(int cards) {
  std::vector<Term>& terms = terms_.emplace_back();
  const CardPool pool(goal_.query.hand);
  for (const Term& base : bases_[cards]) {
    // The large prime is as long, and the number twice as long.
    if (4 * base.base_digits - 1 <= pool.most_digits()) terms.push_back(base);
  }
  for (int base_cards = 1; base_cards < cards; ++base_cards) {
    const std::vector<Exponent>& exponents = exponents_[cards - base_cards];
    if (exponents.empty()) continue;
    for (const Term& base : bases_[base_cards]) {
      const CardPool rest = pool.without_all(base.values);
      const double limit = power_of_ten(std::min(goal_.longest, rest.most_digits()));
      Term power = base;
      for (const Exponent& exponent : exponents) {
        for (; power.exponent < exponent.value && power.size * kRoundedDown < limit; ++power.exponent)
          power.size *= base.size;
        if (power.size * kRoundedDown >= limit) break;
        power.values = base.values + exponent.values;
        if (rest.can_spell_all(exponent.values)) terms.push_back(power);
      }
      overflowed_ = overflowed_ || terms.size() >= 2 * kMostTerms;
      if (terms.size() >= 2 * kMostTerms || !budget_.spend()) break;
    }
  }
  budget_.spend(terms.size());
  std::stable_sort(terms.begin(), terms.end(), [](const Term& a, const Term& b) { return a.size < b.size; });
}

/// Adds terms of `owed` cards in all. They go from long to short, and in the table's order within a length,
/// so that each choice of terms comes once.
void SmallParts::extend(double size, CardPool pool, int plain_digits, int owed, int longest,
                        std::size_t first) {
  for (int cards = std::min(owed, longest); cards >= 1; --cards) {
    const std::vector<Term>& terms = terms_[cards];
    const int later = owed - cards;
    // Each later card at least doubles the part.
    double least = size * kRoundedDown;
    for (int i = 0; i < later; ++i) least *= 2;
    const int room = pool.most_digits() - owed;
    int digits = 1;
    for (std::size_t i = cards == longest ? first : 0; i < terms.size() && !stopped_; ++i) {
      if (++looked_at_ % kTermsAUnit == 0) stopped_ = !budget_.spend();
      const Term& term = terms[i];
      const int most = std::min(goal_.longest, room);
      while (digits <= most && least * term.size >= power_of_ten(digits)) ++digits;
      if (digits > most) break;
      if (!pool.can_spell_all(term.values)) continue;

      const CardPool rest = pool.without_all(term.values);
      const int plain = std::max(plain_digits, term.exponent == 1 ? term.base_digits : 0);
      const int number = digits + std::max(plain - 1, 0);
      if (number > goal_.longest || number + plain + later > rest.most_digits()) continue;
      chosen_.push_back(&term);
      if (later > 0) {
        extend(size * term.size, rest, plain, later, cards, i);
      } else if (rest.most_digits() + digits + 1 >= 2 * goal_.shortest) {
        offer(rest, plain);
      }
      chosen_.pop_back();
    }
  }
}

void SmallParts::offer(CardPool pool, int plain_digits) {
  Natural value = 1;
  for (const Term* term : chosen_) {
    for (int i = 0; i < term->exponent; ++i) value.multiply_add(term->base, 0);
  }
  const SmallPart part{value, pool, decimal_length(value), plain_digits};
  const CardCount lengths = number_lengths(part, goal_);
  stopped_ = !budget_.spend() || (lengths.least <= lengths.most && !(*visit_)(part));
}

}  // namespace sosu
