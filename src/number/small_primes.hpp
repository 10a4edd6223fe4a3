// The odd primes that trial division uses, each with the constants that replace a division by it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "number/limb.hpp"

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

/// The greatest prime worth trying on a number of this size. A division costs about the same for any prime,
/// and the test that it may save grows faster than the division does.
constexpr std::uint32_t trial_division_bound(int bits) {
  return std::min<std::uint32_t>(20 + bits * bits / 40, kSmallPrimes.back().value);
}

/// kSmallPrimes for limbs of some other size, gathered so that one pass over a long number serves a whole
/// group.
struct Divisors {
  struct Prime {
    std::uint64_t inverse;
    /// Minus the number of multiples that a limb can hold.
    std::uint64_t minus_quotients;
  };

  struct Group {
    std::uint64_t product;
    std::uint64_t negated_inverse;
    /// Above every bound, after the last group.
    std::uint32_t least_prime = ~std::uint32_t{0};
    /// The index of the next group's first prime.
    int end;
  };

  Prime primes[kSmallPrimes.size()];
  Group groups[kSmallPrimes.size()];
};

/// A product leaves the limb's top bit clear, so that what is left of a number modulo it fits.
constexpr Divisors divisors_for(int limb_bits) {
  const std::uint64_t mask = ~std::uint64_t{0} >> (64 - limb_bits);
  Divisors divisors{};
  Divisors::Group* group = nullptr;
  for (int i = 0; i < static_cast<int>(kSmallPrimes.size()); ++i) {
    const std::uint32_t prime = kSmallPrimes[i].value;
    divisors.primes[i] = {kSmallPrimes[i].inverse & mask, ~(mask / prime)};
    if (group == nullptr || group->product > mask / 2 / prime) {
      group = group == nullptr ? divisors.groups : group + 1;
      *group = {.product = 1, .least_prime = prime};
    }
    group->product *= prime;
    group->negated_inverse = (0 - inverse_of_odd(group->product)) & mask;
    group->end = i + 1;
  }
  return divisors;
}

template <int LimbBits>
inline constexpr Divisors kDivisors = divisors_for(LimbBits);

}  // namespace sosu
