#include "number/factoring.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "number/gmp_oracle.hpp"

namespace sosu {
namespace {

void expect_sound(const mpz_class& n, const Factors& factors) {
  mpz_class product = to_gmp(factors.rest);
  EXPECT_FALSE(gmp_is_prime(product));
  for (const Natural& prime : factors.primes) {
    EXPECT_TRUE(gmp_is_prime(to_gmp(prime))) << prime.to_string();
    product *= to_gmp(prime);
  }
  EXPECT_TRUE(product == n) << n.get_str();
  EXPECT_TRUE(std::is_sorted(factors.primes.begin(), factors.primes.end()));
}

void expect_complete(const mpz_class& n) {
  Budget budget;
  const Factors factors = factor(from_gmp(n), budget);
  EXPECT_TRUE(factors.complete());
  expect_sound(n, factors);
}

TEST(Factoring, SplitsEverySmallNumber) {
  for (int n = 1; n < 3000; ++n) expect_complete(n);
}

TEST(Factoring, SplitsPowersAndCloseFactors) {
  for (mpz_class p = 1019; p < 1500; p = gmp_next_prime(p)) {
    expect_complete(p * p);
    expect_complete(p * p * p * gmp_next_prime(p));
  }
  expect_complete(power_of_two(511));
  expect_complete(power_of_two(64) + 1);
}

TEST(Factoring, IsSoundAtEverySizeWhateverTheBudget) {
  Random random(6);
  for (int bits = 8; bits <= 512; bits += 7) {
    const mpz_class n = random_odd(random, bits);
    Budget budget(random.below(10'000));
    expect_sound(n, factor(from_gmp(n), budget));
  }
}

TEST(Factoring, StopsAtTheBudgetAndKeepsWhatItFound) {
  const mpz_class hard = gmp_next_prime(power_of_two(90)) * gmp_next_prime(power_of_two(100));
  Budget budget(kQuickFactoringWork);
  const Factors factors = factor(from_gmp(hard * 12 * 10007), budget);
  EXPECT_EQ(factors.primes, (std::vector<Natural>{2, 2, 3, 10007}));
  EXPECT_EQ(factors.rest, from_gmp(hard));
  EXPECT_LT(budget.used(), kQuickFactoringWork + 2000);
}

}  // namespace
}  // namespace sosu
