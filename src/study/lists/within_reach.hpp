// A bot's mind takes seconds and hundreds of megabytes to build from 20,000 long primes, of which one hand
// can lay a few dozen. A host that builds a mind for a single decision gives it only those, and the short
// ones.
#pragma once

#include "notation/prime_list.hpp"
#include "rules/card.hpp"

namespace sosu::study {

/// The smallest numbers, up to 40,000 digits in all, so a list of that size stays whole. Then the largest
/// that `hand` can spell after drawing any card, up to as many digits again.
PrimeList within_reach(PrimeList list, Hand hand);

}  // namespace sosu::study
