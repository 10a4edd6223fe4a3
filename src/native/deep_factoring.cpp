#include "native/deep_factoring.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "native/flint.hpp"
#include "number/primality.hpp"

namespace sosu {
namespace {

/// Finds factors of up to about 11 digits. Beyond that, curves are quicker.
constexpr std::uint64_t kRhoWork = 1'000'000;

/// So many curves with this bound will probably find a factor of so many digits.
struct CurveLevel {
  int factor_digits;
  std::uint64_t bound;
  std::uint64_t curves;
};

constexpr std::array<CurveLevel, 5> kCurveLevels{
    {{15, 2'000, 30}, {20, 11'000, 110}, {25, 50'000, 350}, {30, 250'000, 900}, {35, 1'000'000, 2000}}};
constexpr std::uint64_t kCurveWorkPerBound = 25;

/// The sieve's time depends only on the length, and grows eightfold with every ten digits.
std::optional<std::uint64_t> sieve_work(int digits) {
  constexpr int kMostDigits = 90;
  if (digits > kMostDigits) return std::nullopt;
  return std::uint64_t{1000} << (digits * 3 / 10);
}

/// Before 3.6, FLINT's sieve never ends on about one in 10,000 numbers of 39 to 46 digits. So it gets many
/// times what `work` should take, and no more.
std::optional<Natural> divisor_by_capped_sieve(const Natural& composite, std::uint64_t work) {
  constexpr std::uint64_t kWorkPerMicrosecond = 5;
  const std::vector<Natural> found = run_confined(Deadline::max(), [&](const ReportNumber& report) {
    limit_processor_time(std::chrono::microseconds(300'000 + work / kWorkPerMicrosecond));
    report(divisor_by_sieve(composite));
  });
  return found.empty() ? std::nullopt : std::optional(found.front());
}

/// Goes on from curve number `curve`: those before it found nothing in a multiple of `composite`.
std::optional<Natural> deep_divisor(const Natural& composite, std::uint64_t& curve, Budget& budget) {
  if (const std::optional<Natural> root = root_of_power(composite)) return root;
  const int digits = static_cast<int>(composite.to_string().size());
  std::optional<std::uint64_t> sieving = sieve_work(digits);
  std::uint64_t level_end = 0;
  for (const CurveLevel& level : kCurveLevels) {
    const bool worth_a_try = 10 * level.factor_digits <= 3 * digits;
    if (!worth_a_try && sieving && *sieving <= budget.left() && budget.spend(*sieving)) {
      if (const auto divisor = divisor_by_capped_sieve(composite, *sieving)) return divisor;
      sieving.reset();
    }
    level_end += level.curves;
    for (; curve < level_end || &level == &kCurveLevels.back(); ++curve) {
      if (!budget.spend(kCurveWorkPerBound * level.bound)) return std::nullopt;
      if (const auto divisor = divisor_by_curve(composite, level.bound, curve)) return divisor;
    }
  }
  return std::nullopt;
}

void report_primes(const Natural& n, std::uint64_t curve, Budget& budget, const ReportNumber& report) {
  if (is_prime(n)) {
    report(n);
  } else if (const std::optional<Natural> divisor = deep_divisor(n, curve, budget)) {
    const Natural other = divide(n, *divisor).quotient;
    // The smaller first, in case time runs out.
    report_primes(std::min(*divisor, other), curve + 1, budget, report);
    report_primes(std::max(*divisor, other), curve + 1, budget, report);
  }
}

void take_out(const Natural& prime, Factors& factors) {
  for (Division split = divide(factors.rest, prime); split.remainder == 0;
       split = divide(factors.rest, prime)) {
    factors.primes.push_back(prime);
    factors.rest = split.quotient;
  }
}

}  // namespace

Factors factor_deeply(const Natural& n, std::uint64_t work, Deadline deadline) {
  Budget quick(std::min(work, kRhoWork));
  Factors factors = factor(n, quick);
  if (factors.complete() || work <= kRhoWork) return factors;

  const std::vector<Natural> primes = run_confined(deadline, [&](const ReportNumber& report) {
    Budget budget(work - kRhoWork);
    report_primes(factors.rest, 0, budget, report);
  });
  for (const Natural& prime : primes) take_out(prime, factors);
  if (is_prime(factors.rest)) take_out(Natural(factors.rest), factors);
  std::sort(factors.primes.begin(), factors.primes.end());
  return factors;
}

}  // namespace sosu
