#include "number/lucas_parameter.hpp"

#include <array>
#include <bit>
#include <utility>

namespace sosu {
namespace {

constexpr int jacobi(std::uint32_t a, std::uint32_t odd) {
  int sign = 1;
  while (a != 0) {
    const int twos = std::countr_zero(a);
    a >>= twos;
    if (twos % 2 == 1 && (odd % 8 == 3 || odd % 8 == 5)) sign = -sign;
    if (a % 4 == 3 && odd % 4 == 3) sign = -sign;
    std::swap(a, odd);
    a %= odd;
  }
  return odd == 1 ? sign : 0;
}

int jacobi(std::uint32_t a, const Natural& n) {
  const auto low = static_cast<std::uint32_t>(n.low_u64() % 8);
  const int twos = std::countr_zero(a);
  a >>= twos;
  const bool by_twos = twos % 2 == 1 && (low == 3 || low == 5);
  const bool by_reciprocity = a % 4 == 3 && low % 4 == 3;
  const int symbol = jacobi(n.remainder(a), a);
  return by_twos == by_reciprocity ? symbol : -symbol;
}

/// For P up to 6, the symbol depends only on n modulo this, which settles 15 primes in 16.
constexpr std::uint32_t kSymbolPeriod = 8 * 3 * 5 * 7;

/// 0 where the search must go on.
constexpr auto kEarlyParameters = [] {
  std::array<std::uint8_t, kSymbolPeriod> parameters{};
  for (std::uint32_t n = 1; n < kSymbolPeriod; n += 2) {
    std::uint8_t p = 3;
    while (p <= 6 && jacobi(p * p - 4, n) == 1) ++p;
    if (p <= 6 && jacobi(p * p - 4, n) == -1) parameters[n] = p;
  }
  return parameters;
}();

bool is_square(const Natural& n) {
  Natural::Limbs root{};
  for (int bit = (n.bit_width() - 1) / 2; bit >= 0; --bit) {
    Natural::Limbs trial = root;
    trial[bit / 64] |= std::uint64_t{1} << (bit % 64);
    const Natural square = *multiply(Natural(trial), Natural(trial));
    if (square == n) return true;
    if (square < n) root = trial;
  }
  return false;
}

}  // namespace

std::uint32_t lucas_parameter(const Natural& n) {
  const auto residue = n.fits_u64() ? n.low_u64() % kSymbolPeriod : n.remainder(kSymbolPeriod);
  if (kEarlyParameters[residue] != 0) return kEarlyParameters[residue];
  // A square has no such P, and almost nothing else gets this far.
  constexpr std::uint32_t kSuspectSquareAt = 61;
  for (std::uint32_t p = 3;; ++p) {
    const int symbol = jacobi(p * p - 4, n);
    if (symbol == -1) return p;
    if (symbol == 0 || (p == kSuspectSquareAt && is_square(n))) return 0;
  }
}

}  // namespace sosu
