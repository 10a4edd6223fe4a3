// GMP, as the independent judge of our arithmetic.
#pragma once

#include <gmpxx.h>

#include "number/natural.hpp"
#include "support/random.hpp"

namespace sosu {

inline mpz_class to_gmp(const Natural& n) {
  mpz_class z;
  mpz_import(z.get_mpz_t(), Natural::kLimbs, -1, sizeof(std::uint64_t), 0, 0, n.limbs().data());
  return z;
}

inline Natural from_gmp(const mpz_class& z) {
  Natural::Limbs limbs{};
  mpz_export(limbs.data(), nullptr, -1, sizeof(std::uint64_t), 0, 0, z.get_mpz_t());
  return Natural(limbs);
}

inline bool gmp_is_prime(const mpz_class& z) {
  return mpz_probab_prime_p(z.get_mpz_t(), 25) != 0;
}

inline mpz_class gmp_next_prime(const mpz_class& z) {
  mpz_class prime;
  mpz_nextprime(prime.get_mpz_t(), z.get_mpz_t());
  return prime;
}

inline mpz_class power_of_two(int exponent) {
  return mpz_class(1) << exponent;
}

/// Of exactly this many bits.
inline mpz_class random_odd(Random& random, int bits) {
  Natural::Limbs limbs{};
  for (std::uint64_t& limb : limbs) limb = random.next();
  return to_gmp(Natural(limbs)) >> (64 * Natural::kLimbs - bits) | power_of_two(bits - 1) | 1;
}

}  // namespace sosu
