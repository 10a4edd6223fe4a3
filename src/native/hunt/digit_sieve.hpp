// The hunt's inner loop: multiply, and count the digits that are hardest to spell.
//
// The digits 4 to 9, and a 0 that follows no 1, each need a card of their own from a short supply. They make
// up two thirds of a random number, and less than half of a long playable one.
#pragma once

#include "native/hunt/term_tables.hpp"

namespace sosu::hunt {

/// The index of the run's first term that may need at most `supply` cards for hard digits, in itself and in
/// its product with `product`, or else the size of the run. The products have `digits` digits.
std::size_t first_easy_product(const LongDecimal& product, const TermRun& run, int digits, int supply);

}  // namespace sosu::hunt
