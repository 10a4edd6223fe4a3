#include "number/natural.hpp"

#include <gtest/gtest.h>

#include "number/gmp_oracle.hpp"

namespace sosu {
namespace {

TEST(Natural, ReadsOnlyDigitsThatFit) {
  const std::string longest(Natural::kMaxDigits, '9');
  EXPECT_EQ(Natural::parse(longest)->to_string(), longest);
  EXPECT_EQ(Natural::parse("007"), Natural(7));
  for (const std::string& text : {longest + "9", std::string(), std::string("-1"), std::string("1 2")}) {
    EXPECT_FALSE(Natural::parse(text)) << text;
  }
}

TEST(Natural, AgreesWithGmp) {
  Random random(7);
  for (int round = 0; round < 2000; ++round) {
    const int bits = 1 + random.below(round % 2 == 0 ? 511 : 70);
    const mpz_class a = random_odd(random, bits);
    const mpz_class b = random_odd(random, 1 + random.below(round % 3 == 0 ? 511 : 70)) + round % 2;
    const Natural x = from_gmp(a);
    const Natural y = from_gmp(b);
    ASSERT_EQ(x.to_string(), a.get_str());
    ASSERT_EQ(x.bit_width(), bits);
    ASSERT_EQ(x < y, a < b);
    ASSERT_EQ(x.remainder(4'000'000'007U), mpz_class(a % 4'000'000'007U).get_ui());
    ASSERT_EQ(divide(x, y).quotient, from_gmp(a / b));
    ASSERT_EQ(divide(x, y).remainder, from_gmp(a % b));
    ASSERT_EQ(gcd(x, y), from_gmp(gcd(a, b)));
    ASSERT_EQ(multiply(x, y), a * b < power_of_two(512) ? std::optional(from_gmp(a * b)) : std::nullopt);
  }
}

}  // namespace
}  // namespace sosu
