#include "native/deep_factoring.hpp"

#include <gtest/gtest.h>

#include <csignal>
#include <filesystem>

#include "native/flint.hpp"

namespace sosu {
namespace {

Natural decimal(const char* digits) {
  return *Natural::parse(digits);
}

Natural product_of_all(const std::vector<Natural>& primes) {
  Natural product = 1;
  for (const Natural& prime : primes) product = *multiply(product, prime);
  return product;
}

void expect_factored(const std::vector<Natural>& primes) {
  const Factors factors = factor_deeply(product_of_all(primes), 100'000'000);
  EXPECT_TRUE(factors.complete());
  EXPECT_EQ(factors.primes, primes);
}

// The factors of RSA-100.
const Natural kFiftyDigits = decimal("37975227936943673922808872755445627854565536638199");
const Natural kOtherFiftyDigits = decimal("40094690950920881030683735292761468389214899724061");

TEST(DeepFactoring, Sieves) {
  // 2^128 + 1.
  expect_factored({59'649'589'127'497'217, decimal("5704689200685129054721")});
}

TEST(DeepFactoring, GoesOnWithCurvesWhereTheSieveNeverEnds) {
  const Natural n = decimal("322580645161290322580645161290322654733");
  const Factors factors = factor_deeply(n, Budget::kUnlimited);
  EXPECT_TRUE(factors.complete());
  EXPECT_EQ(factors.primes.size(), 2U);
  EXPECT_EQ(product_of_all(factors.primes), n);
}

TEST(DeepFactoring, FindsMiddlingFactorsOfALongNumber) {
  expect_factored({3, 10'000'000'000'037, 10'000'000'000'037, 100'000'000'000'031, kFiftyDigits});
}

TEST(DeepFactoring, EachCurveIsANewChance) {
  const Natural n = product_of_all({1'000'000'000'039, kFiftyDigits});
  int lucky = 0;
  for (int curve = 0; curve < 40; ++curve) lucky += divisor_by_curve(n, 2000, curve).has_value();
  EXPECT_GT(lucky, 0);
  EXPECT_LT(lucky, 40);
}

TEST(DeepFactoring, SeesAPower) {
  expect_factored({kFiftyDigits, kFiftyDigits, kFiftyDigits});
}

TEST(DeepFactoring, StopsAtEitherLimit) {
  const Natural hard = product_of_all({kFiftyDigits, kOtherFiftyDigits});
  const Natural n = product_of_all({7, hard});
  const Deadline soon = std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
  for (const Factors& factors :
       {factor_deeply(n, 0), factor_deeply(n, 2'000'000), factor_deeply(n, Budget::kUnlimited, soon)}) {
    EXPECT_EQ(factors.primes, std::vector<Natural>{7});
    EXPECT_EQ(factors.rest, hard);
  }
}

TEST(Confined, KeepsWhatWasReportedBeforeACrash) {
  const auto reports = run_confined(Deadline::max(), [](const ReportNumber& report) {
    report(5);
    report(kFiftyDigits);
    raise(SIGKILL);
  });
  EXPECT_EQ(reports, (std::vector<Natural>{5, kFiftyDigits}));
}

TEST(Confined, WorksInAFolderOfItsOwn) {
  const auto reports = run_confined(Deadline::max(), [](const ReportNumber& report) {
    report(static_cast<std::uint64_t>(std::filesystem::is_empty(".")));
  });
  EXPECT_EQ(reports, std::vector<Natural>{1});
}

TEST(Proof, TellsPrimesFromComposites) {
  EXPECT_TRUE(prove_prime(2));
  EXPECT_TRUE(prove_prime(kFiftyDigits));
  EXPECT_FALSE(prove_prime(1));
  EXPECT_FALSE(prove_prime(decimal("3317044064679887385961981")));
}

}  // namespace
}  // namespace sosu
