#include "support/random.hpp"

#include <cassert>

namespace sosu {

int Random::below(int bound) {
  assert(bound > 0);
  // Lemire's multiply-and-reject method, which has no bias and rarely divides.
  const auto range = static_cast<std::uint32_t>(bound);
  for (;;) {
    const std::uint64_t scaled = (next() >> 32) * range;
    const auto low = static_cast<std::uint32_t>(scaled);
    if (low >= range || low >= (0U - range) % range) return static_cast<int>(scaled >> 32);
  }
}

}  // namespace sosu
