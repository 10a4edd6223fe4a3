#include "number/factoring.hpp"

#include <algorithm>
#include <cassert>
#include <optional>

#include "number/montgomery.hpp"
#include "number/primality.hpp"
#include "number/small_primes.hpp"

namespace sosu {
namespace {

/// Pollard's rho with Brent's cycle search, on x -> x^2 + step. Gives a divisor above 1, which is `n` itself
/// if this walk failed, or nothing once the budget is spent.
template <class Ring>
std::optional<Natural> rho(const Ring& ring, const Natural& n, Limb step, Budget& budget) {
  using Residue = typename Ring::Residue;
  // Differences are multiplied together, so that one slow gcd serves many.
  constexpr std::uint64_t kRun = 512;
  const Residue addend{step};
  Residue tortoise;
  const auto advance = [&](Residue& x) {
    ring.square(x);
    ring.add(x, addend);
    Residue gap = tortoise;
    ring.subtract(gap, x);
    return gap;
  };

  Residue hare{2};
  for (std::uint64_t length = 32;; length *= 2) {
    tortoise = hare;
    const std::uint64_t run = std::min(length, kRun);
    for (std::uint64_t done = 0; done < length; done += run) {
      if (!budget.spend(2 * run)) return std::nullopt;
      Residue start = hare;
      Residue product = ring.one();
      for (std::uint64_t i = 0; i < run; ++i) ring.multiply(product, advance(hare));
      Natural divisor = gcd(Ring::raw_value(product), n);
      if (divisor == 1) continue;
      if (divisor != n) return divisor;
      // Every factor turned up within one run, so walk it again a step at a time.
      do {
        divisor = gcd(Ring::raw_value(advance(start)), n);
      } while (divisor == 1);
      return divisor;
    }
  }
}

std::optional<Natural> proper_divisor(const Natural& composite, Budget& budget) {
  return with_montgomery(composite, [&](const auto& ring) {
    for (Limb step = 1;; ++step) {
      const std::optional<Natural> divisor = rho(ring, composite, step, budget);
      if (!divisor || *divisor != composite) return divisor;
    }
  });
}

void take_out_small(Natural& n, std::uint32_t prime, Factors& factors) {
  while (n.remainder(prime) == 0) {
    n = divide(n, prime).quotient;
    factors.primes.emplace_back(prime);
  }
}

}  // namespace

Factors factor(const Natural& n, Budget& budget) {
  assert(n != 0);
  Factors factors;
  Natural rest = n;
  take_out_small(rest, 2, factors);
  for (const SmallPrime& prime : kSmallPrimes) {
    if (rest < std::uint64_t{prime.value} * prime.value) break;
    if (!rest.fits_u64() || prime.divides(rest.low_u64())) take_out_small(rest, prime.value, factors);
  }

  std::vector<Natural> pending;
  if (rest != 1) pending.push_back(rest);
  while (!pending.empty()) {
    const Natural piece = pending.back();
    pending.pop_back();
    if (is_prime(piece)) {
      factors.primes.push_back(piece);
    } else if (const std::optional<Natural> divisor = proper_divisor(piece, budget)) {
      pending.push_back(divide(piece, *divisor).quotient);
      pending.push_back(*divisor);
    } else {
      factors.rest = *multiply(factors.rest, piece);
    }
  }
  std::sort(factors.primes.begin(), factors.primes.end());
  return factors;
}

}  // namespace sosu
