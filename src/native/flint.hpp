// All that we ask of FLINT, in our own types.
#pragma once

#include <cstdint>
#include <optional>

#include "number/natural.hpp"

namespace sosu {

/// Unlike is_prime(), this proves its answer at every size.
bool prove_prime(const Natural& n);

/// The r for which `n` is a square, cube or higher power of r, if there is one.
std::optional<Natural> root_of_power(const Natural& n);

/// One try of the elliptic curve method with this first-stage bound. `curve` chooses which.
std::optional<Natural> divisor_by_curve(const Natural& composite, std::uint64_t bound, std::uint64_t curve);

/// A prime factor, by the quadratic sieve. It cannot be interrupted, may never end, and keeps a file in the
/// working folder meanwhile, so call it through run_confined().
Natural divisor_by_sieve(const Natural& composite);

}  // namespace sosu
