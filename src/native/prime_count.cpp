#include "native/prime_count.hpp"

#include <atomic>

#include "native/parallel.hpp"
#include "solver/primes.hpp"

namespace sosu {

Tally count_primes_on_threads(const NumberQuery& query, int threads, std::uint64_t work) {
  const std::vector<NumberQuery> parts = split_by_value(query);
  std::atomic<std::uint64_t> count = 0;
  std::atomic<std::uint64_t> spent = 0;
  parallel_for(parts.size(), threads, [&](std::size_t part, int) {
    // A part runs out only if it and the finished ones together pass the limit, whichever those are.
    const std::uint64_t so_far = spent;
    if (so_far > work) return;
    Budget budget(work - so_far);
    count += count_primes(parts[part], budget).count;
    spent += budget.used();
  });
  return {search_status(count > 0, spent <= work), count};
}

}  // namespace sosu
