#include "number/primality.hpp"

#include <bit>
#include <cassert>

#include "number/lucas_parameter.hpp"
#include "number/montgomery.hpp"
#include "number/small_primes.hpp"

namespace sosu {
namespace {

bool bit_of(const Natural::Limbs& words, int index) {
  return (words[index / 64] >> (index % 64) & 1) != 0;
}

/// The lowest position from 1 up at which the bit of `n` is `value`.
int first_bit_above_zero(const Natural& n, bool value) {
  int index = 1;
  while (index < 64 * Natural::kLimbs && bit_of(n.limbs(), index) != value) ++index;
  return index;
}

template <class Ring>
bool passes_base_two(const Ring& ring, const Natural& n) {
  // n - 1 is the bits of n from `twos` up, followed by zeros.
  const int twos = first_bit_above_zero(n, true);
  auto x = ring.add(ring.one(), ring.one());
  for (int i = n.bit_width() - 2; i >= twos; --i) {
    auto other = x;
    const Limb mask = 0 - static_cast<Limb>(bit_of(n.limbs(), i));
    for (Limb& limb : other) limb &= mask;
    x = ring.multiply(x, ring.add(x, other));
  }
  if (x == ring.one()) return true;
  const auto minus_one = ring.subtract({}, ring.one());
  for (int i = 1; i < twos && x != minus_one; ++i) x = ring.multiply(x, x);
  return x == minus_one;
}

/// Grantham's extra strong test, with Q = 1.
template <class Ring>
bool passes_lucas(const Ring& ring, const Natural& n) {
  using Residue = typename Ring::Residue;
  const std::uint32_t parameter = lucas_parameter(n);
  if (parameter == 0) return false;
  const Residue two = ring.add(ring.one(), ring.one());
  Residue p = two;
  for (std::uint32_t i = 2; i < parameter; ++i) p = ring.add(p, ring.one());

  // n + 1 is the bits of n above `twos`, then a one, then zeros.
  const int twos = first_bit_above_zero(n, false);
  std::array<Residue, 2> v{two, p};
  for (int i = std::max(n.bit_width() - 1, twos); i >= twos; --i) {
    const bool bit = i == twos || bit_of(n.limbs(), i);
    const Residue mixed = ring.subtract(ring.multiply(v[0], v[1]), p);
    v[bit] = ring.subtract(ring.multiply(v[bit], v[bit]), two);
    v[!bit] = mixed;
  }
  if (v[0] == two && v[1] == p) return true;
  if (v[0] == ring.subtract({}, two) && v[1] == ring.subtract({}, p)) return true;
  for (int i = 1; i < twos; ++i) {
    if (v[0] == Residue{}) return true;
    v[0] = ring.subtract(ring.multiply(v[0], v[0]), two);
  }
  return false;
}

bool passes_baillie_psw(const Natural& n) {
  return with_montgomery(n,
                         [&](const auto& ring) { return passes_base_two(ring, n) && passes_lucas(ring, n); });
}

}  // namespace

bool is_prime(std::uint64_t n) {
  if (n < 3 || n % 2 == 0) return n == 2;
  constexpr int kDivisors = 32;
  for (int i = 0; i < kDivisors; ++i) {
    if (kSmallPrimes[i].divides(n)) return n == kSmallPrimes[i].value;
  }
  constexpr std::uint64_t kNext = kSmallPrimes[kDivisors].value;
  return n < kNext * kNext || passes_baillie_psw(n);
}

bool is_prime(const Natural& n) {
  if (n.fits_u64()) return is_prime(n.low_u64());
  if (n.low_u64() % 2 == 0) return false;
  for (int i = 0; i < 48; i += 4) {
    const SmallPrime* p = &kSmallPrimes[i];
    const std::uint32_t rest = n.remainder(p[0].value * p[1].value * p[2].value * p[3].value);
    if (p[0].divides(rest) || p[1].divides(rest) || p[2].divides(rest) || p[3].divides(rest)) return false;
  }
  return passes_baillie_psw(n);
}

void test_primes(std::span<const std::uint64_t> numbers, std::span<bool> prime) {
  assert(prime.size() >= numbers.size());
  for (std::size_t i = 0; i < numbers.size(); ++i) prime[i] = is_prime(numbers[i]);
}

void test_primes(std::span<const Natural> numbers, std::span<bool> prime) {
  assert(prime.size() >= numbers.size());
  for (std::size_t i = 0; i < numbers.size(); ++i) prime[i] = is_prime(numbers[i]);
}

}  // namespace sosu
