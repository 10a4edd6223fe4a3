// Composite plays found from the factors' side: multiply out what some cards can spell, and see whether
// the others spell the result. When the number has most of the cards, this tries far fewer things than
// factoring each number would.
#pragma once

#include <functional>

#include "solver/search.hpp"
#include "support/budget.hpp"

namespace sosu {

/// The table of short factors grows about tenfold with every two cards more.
inline constexpr int kMostProductCards = 11;

/// Calls `visit`, in no order and perhaps more than once, with each value in the query's range that has a
/// play with exactly `factor_cards` factor cards. `visit` may narrow the range. The number has two cards or
/// more. True if the search got to its end.
bool for_each_product(const NumberQuery& query, int factor_cards, Budget& budget,
                      const std::function<void(const Natural&)>& visit);

}  // namespace sosu
