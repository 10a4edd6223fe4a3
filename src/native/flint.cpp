#include "native/flint.hpp"

#include <cstdlib>
#include <string>

#include "number/primality.hpp"

// After our own headers, because of its macros.
#include <flint/flint.h>
#include <flint/fmpz.h>
#include <flint/fmpz_factor.h>

#if __FLINT_RELEASE < 30200
#define flint_rand_init flint_randinit
#define flint_rand_clear flint_randclear
#endif

/// Stands in for the C library's. FLINT 3 asks for /tmp/siqsXXXXXX whatever TMPDIR says, and a sieve that is
/// stopped would leave it there. This moves it to the working folder, where FLINT 2 keeps it.
extern "C" int mkstemp(char* pattern) {
  const std::string path = pattern;
  if (const std::size_t at = path.rfind('/'); path.compare(at + 1, 4, "siqs") == 0) {
    pattern[path.copy(pattern, path.size(), at + 1)] = '\0';
  }
  return mkostemp(pattern, 0);
}

namespace sosu {
namespace {

class Integer {
 public:
  explicit Integer(const Natural& n = 0) {
    fmpz_init(value_);
    fmpz_set_ui_array(value_, n.limbs().data(), Natural::kLimbs);
  }
  ~Integer() { fmpz_clear(value_); }
  Integer(const Integer&) = delete;
  Integer& operator=(const Integer&) = delete;

  operator fmpz*() { return value_; }

 private:
  fmpz_t value_;
};

Natural natural_of(const fmpz* z) {
  Natural::Limbs limbs{};
  fmpz_get_ui_array(limbs.data(), Natural::kLimbs, z);
  return Natural(limbs);
}

}  // namespace

bool prove_prime(const Natural& n) {
  // Ours is already certain when it says no, and below 2^64.
  if (!is_prime(n)) return false;
  if (n.fits_u64()) return true;
  const bool prime = fmpz_is_prime(Integer(n)) == 1;
  // Its caches belong to this thread, and would outlive it.
  flint_cleanup();
  return prime;
}

std::optional<Natural> root_of_power(const Natural& n) {
  Integer root;
  if (fmpz_is_perfect_power(root, Integer(n)) == 0) return std::nullopt;
  return natural_of(root);
}

std::optional<Natural> divisor_by_curve(const Natural& composite, std::uint64_t bound, std::uint64_t curve) {
  constexpr std::uint64_t kSecondStageRatio = 50;
  flint_rand_t random;
  flint_rand_init(random);
  Integer found;
  // Seeding does not reach the generator that FLINT 2 picks a curve with, so move along it instead.
  for (std::uint64_t i = 0; i < curve; ++i) fmpz_randm(found, random, Integer(composite));
  const bool any =
      fmpz_factor_ecm(found, 1, bound, kSecondStageRatio * bound, random, Integer(composite)) != 0;
  flint_rand_clear(random);
  if (!any) return std::nullopt;
  const Natural divisor = gcd(natural_of(found), composite);
  return divisor == 1 || divisor == composite ? std::nullopt : std::optional(divisor);
}

Natural divisor_by_sieve(const Natural& composite) {
  fmpz_factor_t factors;
  fmpz_factor_init(factors);
  fmpz_factor(factors, Integer(composite));
  const Natural divisor = natural_of(factors->p);
  fmpz_factor_clear(factors);
  return divisor;
}

}  // namespace sosu
