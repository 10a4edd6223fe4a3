#include "number/baillie_psw.hpp"

#include <algorithm>
#include <array>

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
bool base_two_in(const Ring& ring, const Natural& n) {
  // n - 1 is the bits of n from `twos` up, followed by zeros.
  const int twos = first_bit_above_zero(n, true);
  auto x = ring.one();
  ring.add(x, x);
  for (int i = n.bit_width() - 2; i >= twos; --i) {
    ring.square(x);
    ring.add(x, x, bit_of(n.limbs(), i));
  }
  if (x == ring.one()) return true;
  const auto minus_one = ring.negated(ring.one());
  for (int i = 1; i < twos && x != minus_one; ++i) ring.square(x);
  return x == minus_one;
}

template <class Ring>
bool lucas_in(const Ring& ring, const Natural& n) {
  using Residue = typename Ring::Residue;
  const std::uint32_t parameter = lucas_parameter(n);
  if (parameter == 0) return false;
  Residue two = ring.one();
  ring.add(two, two);
  Residue p = two;
  for (std::uint32_t i = 2; i < parameter; ++i) ring.add(p, ring.one());

  // n + 1 is the bits of n above `twos`, then a one, then zeros.
  const int twos = first_bit_above_zero(n, false);
  // V(k) and V(k + 1), where k is the bits read so far.
  std::array<Residue, 2> v{two, p};
  for (int i = std::max(n.bit_width() - 1, twos); i >= twos; --i) {
    const bool bit = i == twos || bit_of(n.limbs(), i);
    ring.multiply(v[!bit], v[bit]);
    ring.square(v[bit]);
    ring.subtract(v[!bit], p);
    ring.subtract(v[bit], two);
  }
  if (v[0] == two && v[1] == p) return true;
  if (v[0] == ring.negated(two) && v[1] == ring.negated(p)) return true;
  for (int i = 1; i < twos; ++i) {
    if (v[0] == Residue{}) return true;
    ring.square(v[0]);
    ring.subtract(v[0], two);
  }
  return false;
}

}  // namespace

bool has_small_factor(const Natural& n) {
  const Divisors& divisors = kDivisors<kLimbBits>;
  const int bits = n.bit_width();
  const std::uint32_t bound = trial_division_bound(bits);
  int next = 0;
  for (const auto* group = divisors.groups; group->least_prime <= bound; ++group) {
    // Exact division from the low end leaves -n / 2^k modulo the product, which has the same odd divisors.
    const auto product = static_cast<Limb>(group->product);
    const auto inverse = static_cast<Limb>(0 - group->negated_inverse);
    Limb rest = 0;
    for (int i = 0; i * kLimbBits < bits; ++i) {
      const Limb limb = limb_of(n.limbs(), i);
      rest = high_product((limb - rest) * inverse, product) + (limb < rest);
    }
    for (; next < group->end; ++next) {
      const Divisors::Prime& prime = divisors.primes[next];
      if (static_cast<Limb>(rest * prime.inverse) <= static_cast<Limb>(~prime.minus_quotients)) return true;
    }
  }
  return false;
}

bool passes_base_two(const Natural& n) {
  return with_montgomery(n, [&](const auto& ring) { return base_two_in(ring, n); });
}

bool passes_lucas(const Natural& n) {
  return with_montgomery(n, [&](const auto& ring) { return lucas_in(ring, n); });
}

}  // namespace sosu
