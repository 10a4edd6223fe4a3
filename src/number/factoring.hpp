// Factors within a budget. No verdict waits for this: it only explains one.
#pragma once

#include <vector>

#include "number/natural.hpp"
#include "support/budget.hpp"

namespace sosu {

struct Factors {
  /// Ascending, with repeats.
  std::vector<Natural> primes;
  /// What is left: 1, or a composite that the budget did not split.
  Natural rest = 1;

  bool complete() const { return rest == 1; }
};

/// A few milliseconds: enough to explain a foul while a player waits.
inline constexpr std::uint64_t kQuickFactoringWork = 100'000;

/// A unit of work is about one modular multiplication. `n` is at least 1.
[[nodiscard]] Factors factor(const Natural& n, Budget& budget);

}  // namespace sosu
