// number = multiplier × prime as a cryptarithm whose letters are cards.
//
// Each digit of the prime, from the low end, fixes one digit of the number, so both rows spend cards from the
// first column on and most rows die early. Nothing here tests a prime.
#pragma once

#include <functional>
#include <string_view>

#include "solver/digit_tally.hpp"
#include "solver/walk/card_pool.hpp"
#include "support/budget.hpp"

namespace sosu {

/// A multiplier of up to this many digits keeps every carry in a word. Of a longer one, the last digits serve
/// for as many columns.
inline constexpr int kMultiplierDigits = 18;

struct Cryptarithm {
  std::uint64_t multiplier = 0;
  CardPool pool;
  bool uses_all = false;
  /// The digits of each row that the pool has to spell. With no prime at all, the number is the multiplier.
  int prime_digits = 0;
  int number_digits = 0;
  CardCount number_cards;
  /// How many of the number's digits to work out: at least `prime_digits`.
  int columns = 0;
  /// The digits of the prime above those, whose cards are out of the pool.
  std::string_view head;
  /// Bit r is set if the values of the pool's cards may add up to r modulo 9. Only for `uses_all`.
  unsigned sums = ~0U;
};

struct FilledColumns {
  /// With its head.
  std::string_view prime;
  CardPool rest;
  std::uint64_t carry;
  /// The number's last card reaches one digit past the columns.
  bool overhangs;
};

/// Calls `visit`, likeliest rows first, until it returns true. A unit of work is a column with few choices.
void fill_columns(const Cryptarithm& puzzle, Budget& budget,
                  const std::function<bool(const FilledColumns&)>& visit);

}  // namespace sosu
