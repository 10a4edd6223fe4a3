// Primality against GMP and FLINT. Each gets its inputs ready in its own type, and runs Baillie-PSW and no
// more.
#include "number/primality.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <memory>

#include "measure.hpp"
#include "number/kernel.hpp"
#include "support/random.hpp"

// After the other headers, because of its macros.
#include <flint/fmpz.h>
#include <flint/ulong_extras.h>

namespace sosu::bench {
namespace {

constexpr int kRounds = 7;

Natural random_odd(Random& random, int bits) {
  Natural::Limbs limbs{};
  const int top = (bits - 1) / 64;
  for (int i = 0; i <= top; ++i) limbs[i] = random.next();
  limbs[top] = (limbs[top] | std::uint64_t{1} << 63) >> (64 * (top + 1) - bits);
  limbs[0] |= 1;
  return Natural(limbs);
}

void compare(const std::string& work, const std::vector<Natural>& numbers, const Contestant& ours,
             double target) {
  std::vector<mpz_class> for_gmp;
  std::vector<fmpz> for_flint(numbers.size());
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    for_gmp.emplace_back(numbers[i].to_string());
    fmpz_set_ui_array(&for_flint[i], numbers[i].limbs().data(), Natural::kLimbs);
  }
  const auto gmp = [&] {
    return std::count_if(for_gmp.begin(), for_gmp.end(),
                         [](const mpz_class& z) { return mpz_probab_prime_p(z.get_mpz_t(), 1) != 0; });
  };
  const auto flint = [&] {
    if (numbers[0].fits_u64()) {
      return std::count_if(numbers.begin(), numbers.end(),
                           [](const Natural& n) { return n_is_prime(n.low_u64()); });
    }
    return std::count_if(for_flint.begin(), for_flint.end(),
                         [](const fmpz& z) { return fmpz_is_probabprime(&z); });
  };
  const std::vector<double> times = race(kRounds, Clock::Processor, {ours, gmp, flint});
  const auto size = static_cast<double>(numbers.size());
  print_ratio(work, times[0] / size, times[1] < times[2] ? "GMP" : "FLINT",
              std::min(times[1], times[2]) / size, target);
  for (fmpz& z : for_flint) fmpz_clear(&z);
}

}  // namespace

void batch_rows() {
  constexpr std::size_t kSize = 32'768;
  Random random(1);
  const auto prime = std::make_unique<bool[]>(kSize);
  for (const int bits : {64, 128, 160, 192, 208, 240}) {
    std::vector<Natural> numbers;
    std::vector<std::uint64_t> words;
    for (std::size_t i = 0; i < kSize; ++i) {
      numbers.push_back(random_odd(random, bits));
      words.push_back(numbers.back().low_u64());
    }
    const auto ours = [&] {
      if (bits == 64) {
        test_primes(words, {prime.get(), kSize});
      } else {
        test_primes(numbers, {prime.get(), kSize});
      }
      return std::count(prime.get(), prime.get() + kSize, true);
    };
    const double ifma_target = bits == 64 ? 4 : 8;
    compare("batch of random odd numbers, " + std::to_string(bits) + " bits", numbers, ours,
            active_kernel() == Kernel::Ifma ? ifma_target : 1);
  }
}

void one_prime_rows() {
  Random random(2);
  for (const int bits : {128, 160, 192, 208, 240}) {
    std::vector<Natural> primes;
    while (primes.size() < 500) {
      const Natural n = random_odd(random, bits);
      if (is_prime(n)) primes.push_back(n);
    }
    const auto ours = [&] {
      return std::count_if(primes.begin(), primes.end(), [](const Natural& n) { return is_prime(n); });
    };
    compare("one prime, " + std::to_string(bits) + " bits", primes, ours, 2);
  }
}

}  // namespace sosu::bench
