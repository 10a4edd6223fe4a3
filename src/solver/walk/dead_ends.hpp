// Sees that every way to finish a number is a multiple of 2, 3, 5 or 11, without trying the orders.
// These are the divisors that reordering the cards cannot always escape.
#pragma once

#include "solver/walk/card_pool.hpp"

namespace sosu {

/// 3 times 11.
inline constexpr int kDeadEndModulus = 33;

/// False only if no number that goes on from a head with `singles` one-digit and `doubles` two-digit cards
/// of the pool is prime. `head` is its remainder by kDeadEndModulus. The number must be above 11.
bool may_end_prime(int head, CardPool pool, int singles, int doubles);

}  // namespace sosu
