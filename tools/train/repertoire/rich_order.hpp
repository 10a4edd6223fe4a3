// One number serves every set of cards that spells it. J2 also reads as AQ, and A3 as K, so a prime in which
// such cards lie side by side is held far more often than the largest prime of the same cards.
#pragma once

#include <optional>

#include "number/natural.hpp"
#include "rules/pack.hpp"
#include "support/random.hpp"

namespace sosu::train {

/// Of the primes that it tries with these cards, the one that hands hold most often, and then the largest.
std::optional<Natural> richest_prime(Pack cards, Random& random);

}  // namespace sosu::train
