#include "solver/composite/products.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <vector>

#include "solver/composite/card_row.hpp"
#include "solver/primes.hpp"
#include "solver/walk/number_walk.hpp"

namespace sosu {
namespace {

/// False, leaving `product` of no use, if that takes it above `most`.
bool multiply_up_to(Natural& product, const Natural& factor, const Natural& most) {
  if (most.fits_u64()) {
    std::uint64_t word = 0;
    const bool fits = product.fits_u64() && factor.fits_u64() &&
                      !__builtin_mul_overflow(product.low_u64(), factor.low_u64(), &word);
    product = word;
    return fits && word <= most.low_u64();
  }
  if (product.bit_width() + factor.bit_width() - 1 > most.bit_width()) return false;
  if (factor.fits_u64()) {
    product.multiply_add(factor.low_u64(), 0);
  } else {
    product = *multiply(product, factor);
  }
  return product <= most;
}

class ProductSearch {
 public:
  ProductSearch(const NumberQuery& query, const Natural& largest, Budget& budget,
                const std::function<void(const Natural&)>& visit)
      : query_(query),
        largest_(largest),
        budget_(budget),
        visit_(visit),
        pool_(query.hand),
        number_(budget) {}

  /// The factor with the most cards is generated, and the others, which have at most half, are looked up.
  void run(int factor_cards) {
    for (int cards = 1; cards <= factor_cards / 2; ++cards) list_terms(cards);
    for (int cards = factor_cards; cards >= 1; --cards) {
      const bool alone = cards == factor_cards;
      for_each_term(cards, alone, [&](const Natural& value, const Numeral&, CardPool rest) {
        multiply_on(value, rest, factor_cards - cards, cards, 0);
      });
    }
  }

 private:
  /// A prime or a power of one, and the values of its cards.
  struct Term {
    Natural value;
    std::array<std::int8_t, kMostProductCards / 2> values{};
  };

  const Natural& most() const {
    return query_.range.most ? std::min(largest_, *query_.range.most) : largest_;
  }

  /// Each prime or power of exactly `cards` cards, with the cards that it leaves.
  template <class Visit>
  void for_each_term(int cards, bool powers_only, const Visit& visit) {
    CardRow row(budget_);
    for (int base_cards = 1; base_cards <= cards - (powers_only ? 1 : 0); ++base_cards) {
      for_each_base(base_cards, base_cards == cards ? 1 : 2, [&](const Natural& base) {
        row.lay_numeral(CardRow::Role::Base, base.to_string(), pool_, base_cards, [&](CardPool after_base) {
          if (base_cards == cards) {
            visit(base, row.faces(), after_base);
            return false;
          }
          int exponent = 2;
          for (Natural power = base; multiply_up_to(power, base, most()) && budget_.spend();) {
            row.lay_exponent(exponent++, after_base, cards, [&](CardPool rest) {
              if (row.size() == cards) visit(power, row.faces(), rest);
              return false;
            });
          }
          return false;
        });
        return !budget_.exhausted();
      });
    }
  }

  void for_each_base(int cards, int least_exponent, const std::function<bool(const Natural&)>& visit) {
    if (cards == 1) {
      // Unlike a number, a base may be a joker alone.
      for (const std::uint64_t prime : {2, 3, 5, 7, 11, 13}) visit(prime);
      return;
    }
    Natural::Limbs above{};
    const int bits = (most().bit_width() + least_exponent - 1) / least_exponent;
    above[bits / 64] = std::uint64_t{1} << bits % 64;
    for_each_prime({query_.hand, cards, {1, Natural(above)}, Order::SmallestFirst}, budget_, visit);
  }

  void list_terms(int cards) {
    std::vector<Term>& terms = terms_[cards];
    for_each_term(cards, false, [&](const Natural& value, const Numeral& faces, CardPool) {
      Term& term = terms.emplace_back(Term{value});
      for (int i = 0; i < cards; ++i) term.values[i] = faces[i].value;
    });
    std::stable_sort(terms.begin(), terms.end(),
                     [](const Term& a, const Term& b) { return a.value < b.value; });
  }

  /// Adds terms of `owed` cards in all. They go from long to short, and in the table's order within a
  /// length, so that each choice of terms comes once.
  void multiply_on(const Natural& product, CardPool pool, int owed, int longest, std::size_t first) {
    if (owed == 0) return try_number(product, pool);
    for (int cards = std::min(owed, longest); cards >= 1; --cards) {
      const std::vector<Term>& terms = terms_[cards];
      for (std::size_t i = cards == longest ? first : 0; i < terms.size() && budget_.spend(); ++i) {
        CardPool rest = pool;
        int laid = 0;
        while (laid < cards && rest.can_spell(terms[i].values[laid]))
          rest = rest.without(terms[i].values[laid++]);
        if (laid < cards) continue;
        Natural larger = product;
        if (!multiply_up_to(larger, terms[i].value, most())) break;
        multiply_on(larger, rest, owed - cards, cards, i);
      }
    }
  }

  void try_number(const Natural& value, CardPool pool) {
    if (!query_.range.contains(value)) return;
    const auto spells = [&](std::string_view digits) {
      return number_.lay_numeral(CardRow::Role::Number, digits, pool, query_.cards,
                                 [](CardPool) { return true; });
    };
    std::array<char, 20> text{};
    const char* end = std::to_chars(text.data(), text.data() + text.size(), value.low_u64()).ptr;
    if (value.fits_u64() ? spells(std::string_view(text.data(), end - text.data()))
                         : spells(value.to_string())) {
      visit_(value);
    }
  }

  const NumberQuery& query_;
  /// Of the numbers that the hand can spell.
  Natural largest_;
  Budget& budget_;
  const std::function<void(const Natural&)>& visit_;
  CardPool pool_;
  CardRow number_;
  /// By their number of cards, and ascending.
  std::array<std::vector<Term>, kMostProductCards / 2 + 1> terms_;
};

}  // namespace

bool for_each_product(const NumberQuery& query, int factor_cards, Budget& budget,
                      const std::function<void(const Natural&)>& visit) {
  assert(query.cards > 1 && factor_cards <= kMostProductCards);
  if (const auto largest = first_number({query.hand, query.cards, query.range, Order::LargestFirst})) {
    ProductSearch(query, *largest, budget, visit).run(factor_cards);
  }
  return !budget.exhausted();
}

}  // namespace sosu
