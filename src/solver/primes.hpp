// The primes in a hand: the largest or smallest, all of them in order, or their count.
//
// A unit of work is one step of the walk, or the test of one number below 2^64; longer numbers cost more.
#pragma once

#include <functional>
#include <vector>

#include "solver/search.hpp"
#include "support/budget.hpp"

namespace sosu {

/// The first prime in the query's order. Takes microseconds for an ordinary hand.
///
///   find_prime({hand, field.cards, ValueRange::beating(field), strongest_first(field.reversed)}, budget)
[[nodiscard]] Finding find_prime(const NumberQuery& query, Budget& budget);

/// Calls `visit` with each prime value once, in the query's order, until it returns false. Uses constant
/// memory; spell() gives a value's cards. Unknown means that the budget ended the list early; what was
/// visited is still its beginning.
SearchStatus for_each_prime(const NumberQuery& query, Budget& budget,
                            const std::function<bool(const Natural&)>& visit);

[[nodiscard]] Tally count_primes(const NumberQuery& query, Budget& budget);

/// Cuts a query into a few dozen with ranges that do not overlap, in order, for a host to run on threads.
[[nodiscard]] std::vector<NumberQuery> split_by_value(const NumberQuery& query);

}  // namespace sosu
