// Sees that every way to finish a number has a small divisor, without trying the orders. That is 2, 3, 5 or
// 11 in any hand, and a few others when the cards left are of only two or three ranks.
#pragma once

#include <cstdint>

#include "solver/walk/card_pool.hpp"

namespace sosu {

/// The product of the divisors that the test needs a remainder by.
inline constexpr std::uint64_t kDeadEndModulus =
    std::uint64_t{3} * 7 * 11 * 13 * 17 * 19 * 23 * 29 * 31 * 43 * 53 * 67 * 89;

/// False only if no number that goes on from a head with `singles` one-digit and `doubles` two-digit cards
/// of the pool is prime. `head` is its remainder by kDeadEndModulus. The number must be above 100.
bool may_end_prime(std::uint64_t head, CardPool pool, int singles, int doubles);

}  // namespace sosu
