// The odd primes that trial division uses, each with the constants that replace a division by it.
#pragma once

#include <array>
#include <cstdint>

#include "number/montgomery.hpp"

namespace sosu {

struct SmallPrime {
  std::uint32_t value;
  std::uint64_t inverse;
  std::uint64_t most_quotient;

  /// Multiplying by the inverse maps the multiples, and nothing else, onto their quotients.
  constexpr bool divides(std::uint64_t n) const { return n * inverse <= most_quotient; }
};

/// 3, 5, 7 and on to 1021.
inline constexpr auto kSmallPrimes = [] {
  std::array<SmallPrime, 171> primes{};
  std::size_t count = 0;
  for (std::uint32_t n = 3; count < primes.size(); n += 2) {
    bool prime = true;
    for (std::uint32_t d = 3; d * d <= n && prime; d += 2) prime = n % d != 0;
    if (prime) primes[count++] = {n, inverse_of_odd(n), ~std::uint64_t{0} / n};
  }
  return primes;
}();

}  // namespace sosu
