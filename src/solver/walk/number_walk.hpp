// Lists the numbers that a hand can spell, in order of value and each once, in bounded memory.
//
// The walk goes digit by digit, not card by card, and carries every way of having spelled the digits so far.
// That is what puts 9 above K, and what makes K and A, 3 one number.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "solver/search.hpp"
#include "support/budget.hpp"

namespace sosu {

/// Numbers that share their first digits: `head * scale + tail` for each tail.
struct NumberRun {
  const Natural& head;
  std::uint64_t scale;
  std::span<const std::uint64_t> tails;
  /// Of each whole number.
  int digits;

  Natural value(std::uint64_t tail) const {
    Natural whole = head;
    whole.multiply_add(scale, tail);
    return whole;
  }
};

enum class WalkFilter { Everything, PossiblePrimes };

/// Calls `visit` until it returns false. True if the walk got to its end.
bool walk_numbers(const NumberQuery& query, WalkFilter filter, Budget& budget,
                  const std::function<bool(const NumberRun&)>& visit);

/// The first number of the walk, prime or not. Takes about one step a digit, so it needs no budget.
std::optional<Natural> first_number(const NumberQuery& query, WalkFilter filter = WalkFilter::Everything);

}  // namespace sosu
