#include "number/primality.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <memory>
#include <vector>

#include "number/baillie_psw.hpp"
#include "number/gmp_oracle.hpp"
#include "number/kernel.hpp"
#include "number/kernels/filters.hpp"
#include "number/lucas_parameter.hpp"
#include "sample_size.hpp"

namespace sosu {
namespace {

constexpr int kPrimalityScale = sample_size(4, 1);

using Numbers = std::vector<mpz_class>;

void expect_verdicts(Kernel kernel, const std::vector<Natural>& numbers, const std::vector<bool>& expected) {
  const std::size_t size = numbers.size();
  const auto prime = std::make_unique<bool[]>(size);
  for (std::size_t i = 0; i < size; ++i) prime[i] = !expected[i];
  test_primes(kernel, numbers, {prime.get(), size});
  std::vector<std::uint64_t> words;
  for (std::size_t i = 0; i < size; ++i) {
    ASSERT_EQ(prime[i], expected[i]) << name_of(kernel) << " on " << numbers[i].to_string();
    if (numbers[i].fits_u64()) words.push_back(numbers[i].low_u64());
    prime[i] = !prime[i];
  }
  if (words.size() < size) return;
  test_primes(kernel, words, {prime.get(), size});
  for (std::size_t i = 0; i < size; ++i)
    ASSERT_EQ(prime[i], expected[i]) << name_of(kernel) << " on " << words[i];
}

/// As one batch, with every kernel that this processor has. The portable one is is_prime().
void expect_batch_agrees(const Numbers& inputs) {
  std::vector<Natural> numbers;
  std::vector<bool> expected;
  // A short batch would bypass the vectors.
  while (numbers.size() < 16) {
    for (const mpz_class& z : inputs) {
      numbers.push_back(from_gmp(z));
      expected.push_back(gmp_is_prime(z));
    }
  }
  for (const Kernel kernel : kKernels) {
    if (is_supported(kernel)) expect_verdicts(kernel, numbers, expected);
  }
}

/// Mixed, and then size by size, since the widest number of a batch decides the limbs for all.
void expect_agreement(const Numbers& inputs) {
  ASSERT_FALSE(inputs.empty());
  expect_batch_agrees(inputs);
  std::map<int, Numbers> by_size;
  for (const mpz_class& z : inputs) by_size[from_gmp(z).bit_width()].push_back(z);
  for (const auto& [bits, numbers] : by_size) expect_batch_agrees(numbers);
}

bool gmp_passes_base_two(const mpz_class& n) {
  const mpz_class even = n - 1;
  const auto twos = mpz_scan1(even.get_mpz_t(), 0);
  mpz_class x;
  mpz_powm(x.get_mpz_t(), mpz_class(2).get_mpz_t(), mpz_class(even >> twos).get_mpz_t(), n.get_mpz_t());
  if (x == 1) return true;
  for (mp_bitcnt_t i = 1; i < twos && x != even; ++i) x = x * x % n;
  return x == even;
}

TEST(Primality, SmallNumbers) {
  Numbers numbers;
  for (int n = 0; n < 60'000 + 10'000 * kPrimalityScale; ++n) numbers.emplace_back(n);
  expect_batch_agrees(numbers);
}

TEST(Primality, RandomNumbersOfEverySize) {
  Random random(1);
  for (int bits = 2; bits <= 511; bits += bits < 260 ? 1 : 25) {
    Numbers numbers{gmp_next_prime(random_odd(random, bits))};
    for (int i = 0; i < 40 * kPrimalityScale + bits % 8; ++i)
      numbers.push_back(random_odd(random, bits) + i % 9 / 8);
    expect_batch_agrees(numbers);
  }
}

TEST(Primality, LimbBoundaries) {
  for (int bits = 16; bits <= 512; ++bits) {
    // Whole limbs of each kernel, and the widest numbers that each accepts.
    const bool boundary =
        bits % 32 == 0 || bits % 52 == 0 || bits % 52 == 48 || bits % 28 == 0 || bits % 28 == 24;
    if (!boundary || (bits > 260 && bits % 64 != 0)) continue;
    Numbers numbers;
    for (int offset = -301; offset <= (bits < 512 ? 301 : -1); offset += 2)
      numbers.push_back(power_of_two(bits) + offset);
    expect_agreement(numbers);
  }
}

TEST(Primality, LongRunsOfZerosAndOnes) {
  Numbers numbers;
  for (int bits = 2; bits <= 270; ++bits) {
    for (const int multiple : {1, 3, 5, 7}) {
      numbers.push_back(multiple * power_of_two(bits) - 1);
      numbers.push_back(multiple * power_of_two(bits) + 1);
    }
  }
  expect_agreement(numbers);
}

TEST(Primality, StrongPseudoprimes) {
  // The least that pass every prime base up to 2, 3, 5, 7, 11, 13, 17, 23, 37 and 41 (OEIS A014233).
  Numbers numbers;
  for (const char* digits :
       {"2047", "1373653", "25326001", "3215031751", "2152302898747", "3474749660383", "341550071728321",
        "3825123056546413051", "318665857834031151167461", "3317044064679887385961981"}) {
    numbers.emplace_back(digits);
  }
  // (4^p + 1) / 5 for a prime p above 5 is always one.
  for (mpz_class p = 7; p < 250; p = gmp_next_prime(p))
    numbers.push_back((power_of_two(2 * p.get_si()) + 1) / 5);
  // p(2p - 1) often is, and has no small factor to give it away.
  Random random(2);
  for (int bits = 11; bits <= 125; bits += 6) {
    mpz_class p = random_odd(random, bits);
    do {
      p += 2;
    } while (!gmp_is_prime(p) || !gmp_is_prime(2 * p - 1) || !gmp_passes_base_two(p * (2 * p - 1)));
    numbers.push_back(p * (2 * p - 1));
  }
  for (const mpz_class& n : numbers)
    ASSERT_TRUE(passes_base_two(from_gmp(n)) && !gmp_is_prime(n)) << n.get_str();
  expect_agreement(numbers);
}

TEST(Primality, CarmichaelNumbers) {
  Numbers numbers{561, 1105, 2465, 41041, 825265, 321197185};
  for (int bits = 1; bits <= 80; bits += 8 / kPrimalityScale) {
    // Chernick's form.
    mpz_class k = power_of_two(bits);
    while (!gmp_is_prime(6 * k + 1) || !gmp_is_prime(12 * k + 1) || !gmp_is_prime(18 * k + 1)) ++k;
    numbers.push_back((6 * k + 1) * (12 * k + 1) * (18 * k + 1));
  }
  expect_agreement(numbers);
}

TEST(Primality, SquaresOfPrimes) {
  Numbers numbers;
  // These include the Wieferich primes 1093 and 3511, whose squares pass base 2.
  for (mpz_class p = 2; p < 4000; p = gmp_next_prime(p)) numbers.push_back(p * p);
  for (int bits = 12; bits < 256; bits += 5) {
    const mpz_class p = gmp_next_prime(power_of_two(bits));
    numbers.push_back(p * p);
    EXPECT_EQ(lucas_parameter(from_gmp(p * p)), 0U);
  }
  expect_agreement(numbers);
}

TEST(Primality, TheLucasParameterIsTheLeast) {
  Random random(8);
  for (int i = 0; i < 5000; ++i) {
    const mpz_class n = random_odd(random, 20 + i % 100);
    std::uint32_t p = 3;
    while (mpz_ui_kronecker(p * p - 4, n.get_mpz_t()) == 1) ++p;
    ASSERT_EQ(lucas_parameter(from_gmp(n)), mpz_ui_kronecker(p * p - 4, n.get_mpz_t()) == 0 ? 0 : p)
        << n.get_str();
  }
}

TEST(Primality, EachHalfHasItsPublishedPseudoprimes) {
  std::vector<int> base_two;
  std::vector<int> lucas;
  for (int n = 1023; n < 50'000; n += 2) {
    if (is_prime(n)) continue;
    if (passes_base_two(n)) base_two.push_back(n);
    if (passes_lucas(n)) lucas.push_back(n);
  }
  // OEIS A001262 and A217719.
  EXPECT_EQ(base_two, (std::vector{2047, 3277, 4033, 4681, 8321, 15841, 29341, 42799, 49141}));
  EXPECT_EQ(lucas, (std::vector{3239, 5777, 10877, 27971, 29681, 30739, 31631, 39059}));
}

#ifdef SOSU_X86_KERNELS
/// A stage that let composites through would go unnoticed in the verdicts, since the next one stops them.
void expect_stages_match_scalar(const kernels::Filters& filters) {
  std::vector<Natural> numbers;
  for (int n = 1023; n < 11'000; n += 2) {
    if (lucas_parameter(n) != 0) numbers.emplace_back(n);
    if (numbers.size() == kernels::Candidates::kMost - 300) n = std::max(n, 10'801);
  }
  Random random(4);
  for (int i = 0; i < 100; ++i) {
    const Natural n = from_gmp(random_odd(random, filters.bits));
    if (lucas_parameter(n) != 0) numbers.push_back(n);
  }
  const auto survivors = [&](void (*filter)(kernels::Candidates&)) {
    kernels::Candidates candidates{numbers[0].limbs().data(), Natural::kLimbs, 10, filters.bits};
    for (const Natural& n : numbers) {
      candidates.parameter[candidates.count] = lucas_parameter(n);
      candidates.index[candidates.count] = candidates.count;
      ++candidates.count;
    }
    filter(candidates);
    return std::vector<int>(candidates.index, candidates.index + candidates.count);
  };
  const auto passing = [&](bool (*test)(const Natural&)) {
    std::vector<int> indices;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      if (test(numbers[i])) indices.push_back(static_cast<int>(i));
    }
    return indices;
  };
  EXPECT_EQ(survivors(filters.base_two), passing(passes_base_two));
  EXPECT_EQ(survivors(filters.lucas), passing(passes_lucas));
  for (const int index : survivors(filters.trial_division)) {
    for (const int prime : {3, 5, 7, 31, 59}) ASSERT_NE(numbers[index].remainder(prime), 0U);
  }
}

TEST(Primality, EachVectorStageMatchesTheScalarOne) {
  if (!is_supported(Kernel::Avx2)) GTEST_SKIP() << "no vector kernel runs here";
  for (const kernels::Filters& filters : kernels::kAvx2Filters) expect_stages_match_scalar(filters);
  if (!is_supported(Kernel::Ifma)) return;
  for (const kernels::Filters& filters : kernels::kIfmaFilters) expect_stages_match_scalar(filters);
}
#endif

TEST(Kernel, IsChosenByName) {
  EXPECT_EQ(*choose_kernel("portable"), Kernel::Portable);
  EXPECT_EQ(*choose_kernel("PORTABLE"), Kernel::Portable);
  EXPECT_EQ(choose_kernel("sse9").error(), KernelError::Unknown);
  for (const Kernel kernel : kKernels) {
    EXPECT_EQ(static_cast<bool>(choose_kernel(name_of(kernel))), is_supported(kernel));
    EXPECT_TRUE(!is_supported(kernel) || *choose_kernel("") >= kernel);
  }
}

}  // namespace
}  // namespace sosu
