// The three stages of the Baillie-PSW test, for one number on any processor. Each takes an odd number above
// 1,021. No composite is known to pass both of the last two, and a complete list of the base-2 pseudoprimes
// (Feitsma and Galway's) shows that none below 2^64 does.
#pragma once

#include "number/natural.hpp"

namespace sosu {

bool has_small_factor(const Natural& n);
/// The strong probable-prime test of Miller and Rabin.
bool passes_base_two(const Natural& n);
/// The extra strong Lucas test, with Q = 1 and the P of lucas_parameter().
bool passes_lucas(const Natural& n);

}  // namespace sosu
