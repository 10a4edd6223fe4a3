// The choice of sequence for the Lucas half of Baillie-PSW, shared by every kernel so that all agree.
#pragma once

#include <cstdint>

#include "number/natural.hpp"

namespace sosu {

/// The least P from 3 up for which P^2 - 4 has Jacobi symbol -1 modulo `n`, or 0 if the search shows that `n`
/// is composite. `n` is odd and above 1,000.
std::uint32_t lucas_parameter(const Natural& n);

}  // namespace sosu
