#include "solver/largest_playable.hpp"

#include <algorithm>

#include "solver/playable.hpp"
#include "solver/primes.hpp"

namespace sosu {

Finding largest_playable_prime(const Rules& rules, Budget& budget) {
  NumberQuery query{rules.deck()};
  Finding largest;
  // Fewer cards can spell as many digits, so every size is asked to beat the best so far.
  for (query.cards = prime_sizes(rules).most; query.cards > 0; --query.cards) {
    const Finding finding = find_prime(query, budget);
    if (finding.status == SearchStatus::Unknown) return {SearchStatus::Unknown, largest.play};
    if (!finding.play) continue;
    largest = finding;
    query.range.keep_before(value_of(finding.play->number), query.order);
  }
  return largest;
}

}  // namespace sosu
