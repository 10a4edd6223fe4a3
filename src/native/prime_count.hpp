// The count of a hand's primes, spread over threads.
#pragma once

#include <cstdint>

#include "solver/search.hpp"
#include "support/budget.hpp"

namespace sosu {

/// The parts are the same for any number of threads, so the status is too, and the count unless Unknown.
[[nodiscard]] Tally count_primes_on_threads(const NumberQuery& query, int threads,
                                            std::uint64_t work = Budget::kUnlimited);

}  // namespace sosu
