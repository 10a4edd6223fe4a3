// The length of a value in decimal digits, and changes to it, without writing the value out.
#pragma once

#include "number/natural.hpp"

namespace sosu {

/// 0 for zero.
int decimal_length(const Natural& value);

/// `value` with so many zeros after it, which must fit.
Natural with_zeros(Natural value, int zeros);

/// 10^exponent, rounded the same way on every machine. `exponent` is from 0 to Natural::kMaxDigits.
double power_of_ten(int exponent);

}  // namespace sosu
