// Factors for someone who is willing to wait: our own quick methods, then FLINT's curves and sieve.
#pragma once

#include <cstdint>

#include "native/confined.hpp"
#include "number/factoring.hpp"

namespace sosu {

/// Stops at whichever limit comes first. Work is in the units of factor(), and with work alone the result
/// repeats. For a program with one thread: see run_confined().
Factors factor_deeply(const Natural& n, std::uint64_t work, Deadline deadline = Deadline::max());

}  // namespace sosu
