#include "number/primality.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <type_traits>

#include "number/baillie_psw.hpp"
#include "number/kernel.hpp"
#include "number/kernels/filters.hpp"
#include "number/lucas_parameter.hpp"
#include "number/small_primes.hpp"

namespace sosu {
namespace {

using kernels::Candidates;

constexpr int kWordDivisors = 32;
/// Trial division alone settles a number below this.
constexpr std::uint64_t kSettledBelow =
    std::uint64_t{kSmallPrimes[kWordDivisors].value} * kSmallPrimes[kWordDivisors].value;

kernels::FilterTable filters_of([[maybe_unused]] Kernel kernel) {
#ifdef SOSU_X86_KERNELS
  if (kernel == Kernel::Avx2) return kernels::kAvx2Filters;
  if (kernel == Kernel::Ifma) return kernels::kIfmaFilters;
#endif
  return {};
}

const std::uint64_t* words_of(const std::uint64_t& n) {
  return &n;
}
const std::uint64_t* words_of(const Natural& n) {
  return n.limbs().data();
}
int bits_in(std::uint64_t n) {
  return 64 - std::countl_zero(n);
}
int bits_in(const Natural& n) {
  return n.bit_width();
}

/// Settles the numbers that are even, tiny or wider than `most_bits`, and lists the others.
template <class Number>
void list_candidates(std::span<const Number> numbers, int most_bits, bool* prime, Candidates& candidates) {
  int count = 0;
  int least = most_bits;
  int most = 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const int bits = bits_in(numbers[i]);
    if (bits <= 16 || bits > most_bits) {
      prime[i] = is_prime(numbers[i]);
      continue;
    }
    prime[i] = false;
    least = std::min(least, bits);
    most = std::max(most, bits);
    candidates.index[count] = static_cast<std::uint16_t>(i);
    count += static_cast<int>(*words_of(numbers[i]) % 2);
  }
  candidates.words = words_of(numbers[0]);
  candidates.width = std::is_same_v<Number, Natural> ? Natural::kLimbs : 1;
  candidates.least_bits = least;
  candidates.most_bits = most;
  candidates.count = count;
}

template <class Number>
void choose_lucas_parameters(std::span<const Number> numbers, Candidates& candidates) {
  int kept = 0;
  for (int i = 0; i < candidates.count; ++i) {
    candidates.index[kept] = candidates.index[i];
    candidates.parameter[kept] = lucas_parameter(numbers[candidates.index[i]]);
    if (candidates.parameter[kept] != 0) ++kept;
  }
  candidates.count = kept;
}

template <class Number>
void test_in_lanes(kernels::FilterTable table, std::span<const Number> numbers, bool* prime) {
  Candidates candidates;
  list_candidates(numbers, table.back().bits, prime, candidates);
  const kernels::Filters* filters = table.data();
  while (filters->bits < candidates.most_bits) ++filters;
  filters->trial_division(candidates);
  filters->base_two(candidates);
  choose_lucas_parameters(numbers, candidates);
  filters->lucas(candidates);
  for (int i = 0; i < candidates.count; ++i) prime[candidates.index[i]] = true;
}

template <class Number>
void test_batch(Kernel kernel, std::span<const Number> numbers, std::span<bool> prime) {
  assert(prime.size() >= numbers.size() && is_supported(kernel));
  // With fewer than this, nearly every lane would be empty.
  constexpr std::size_t kFewestForLanes = 16;
  const kernels::FilterTable table = filters_of(kernel);
  std::size_t done = 0;
  while (!table.empty() && numbers.size() - done >= kFewestForLanes) {
    const std::size_t size = std::min<std::size_t>(numbers.size() - done, Candidates::kMost);
    test_in_lanes(table, numbers.subspan(done, size), &prime[done]);
    done += size;
  }
  for (; done < numbers.size(); ++done) prime[done] = is_prime(numbers[done]);
}

}  // namespace

bool is_prime(std::uint64_t n) {
  if (n < 3 || n % 2 == 0) return n == 2;
  for (int i = 0; i < kWordDivisors; ++i) {
    if (kSmallPrimes[i].divides(n)) return n == kSmallPrimes[i].value;
  }
  return n < kSettledBelow || (passes_base_two(n) && passes_lucas(n));
}

bool is_prime(const Natural& n) {
  if (n.fits_u64()) return is_prime(n.low_u64());
  return n.low_u64() % 2 == 1 && !has_small_factor(n) && passes_base_two(n) && passes_lucas(n);
}

void test_primes(Kernel kernel, std::span<const std::uint64_t> numbers, std::span<bool> prime) {
  test_batch(kernel, numbers, prime);
}

void test_primes(Kernel kernel, std::span<const Natural> numbers, std::span<bool> prime) {
  test_batch(kernel, numbers, prime);
}

void test_primes(std::span<const std::uint64_t> numbers, std::span<bool> prime) {
  test_batch(active_kernel(), numbers, prime);
}

void test_primes(std::span<const Natural> numbers, std::span<bool> prime) {
  test_batch(active_kernel(), numbers, prime);
}

}  // namespace sosu
