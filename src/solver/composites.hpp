// The composite plays (合成数出し) in a hand, with exponents and towers.
//
// Every search ends, given the budget, and one of up to kAlwaysCompleteCards cards ends soon. A larger
// hand can also be Unknown because one of its numbers is too hard to factor; best_composite() is for those.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "solver/composite/layouts.hpp"
#include "solver/search.hpp"
#include "support/budget.hpp"

namespace sosu {

inline constexpr int kAlwaysCompleteCards = 12;

/// The size of a play that empties the hand.
inline PlaySize whole_hand(const Hand& hand, CardCount number = {}) {
  return {number, hand.size()};
}

struct CompositeQuery {
  Hand hand;
  /// `{3}` asks for a number of three cards; whole_hand() for a play that goes out.
  PlaySize size;
  ValueRange range;
  Order order = Order::LargestFirst;
};

/// The first composite in the query's order. If that is Unknown, `play` is the best that was reached.
[[nodiscard]] Finding find_composite(const CompositeQuery& query, Budget& budget);

/// Calls `visit` with one play for each value, in the query's order, until it returns false.
/// Unknown means that values may have been missed.
SearchStatus for_each_composite(const CompositeQuery& query, Budget& budget,
                                const std::function<bool(const Play&)>& visit);

[[nodiscard]] Tally count_composites(const CompositeQuery& query, Budget& budget);

/// A known composite as a play from the hand, with as few jokers as can be. `primes` is ascending, with
/// repeats. Tests no number.
[[nodiscard]] std::optional<Play> composite_play(const Natural& value, std::span<const Natural> primes,
                                                 const Hand& hand, PlaySize size = {});
/// The same, as far as the budget goes.
[[nodiscard]] std::optional<Play> composite_play(const Natural& value, std::span<const Natural> primes,
                                                 const Hand& hand, PlaySize size, Budget& budget);

}  // namespace sosu
