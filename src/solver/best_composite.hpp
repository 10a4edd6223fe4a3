// The best composite of a hand of any size: a first play at once, then better ones for as long as the budget
// lasts, and a proof if the hand is small enough for one.
#pragma once

#include <functional>

#include "solver/composites.hpp"

namespace sosu {

/// A piece of work that can run on any thread. It returns what is left to do, one piece at a time and in the
/// pieces' order; once that returns false, no more pieces are wanted.
using OrderedWork = std::function<std::function<bool()>(std::size_t piece)>;

struct CompositeWatch {
  /// Hears of each play that is better than all before it.
  std::function<void(const Play&)> on_better;
  bool first_only = false;
  /// For a host that has threads. It changes no result.
  std::function<void(std::size_t pieces, const OrderedWork&)> spread;
};

/// Found and None are proofs. With Unknown, `play` is the best that was reached, if any was.
[[nodiscard]] Finding best_composite(const CompositeQuery& query, Budget& budget,
                                     const CompositeWatch& watch = {});

/// The same by cryptarithms alone, where best_composite() also asks find_composite() if that is quicker.
[[nodiscard]] Finding best_by_cryptarithms(const CompositeQuery& query, Budget& budget,
                                           const CompositeWatch& watch = {});

}  // namespace sosu
