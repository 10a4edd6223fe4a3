#include "native/hunt/digit_sieve.hpp"

#include <algorithm>
#include <utility>

namespace sosu::hunt {
namespace {

constexpr std::uint32_t kGroup = 10'000;

/// In each group of four digits. A 0 at its start might follow a 1, so it is not counted.
constexpr auto kHardDigits = [] {
  std::array<std::uint8_t, kGroup> counts{};
  for (std::uint32_t group = 0; group < kGroup; ++group) {
    std::uint32_t before = 1;
    for (std::uint32_t place = kGroup / 10; place > 0; place /= 10) {
      const std::uint32_t digit = group / place % 10;
      if (digit >= 4 || (digit == 0 && before != 1)) ++counts[group];
      before = digit;
    }
  }
  return counts;
}();

/// With lengths that are constants, the loops unroll and `a` stays in registers.
[[gnu::always_inline]] inline std::size_t sieve(const std::uint32_t* a, int a_limbs, const TermRun& run,
                                                int b_limbs, int most) {
  std::size_t index = 0;
  for (const std::uint32_t* b = run.limbs; index < run.terms.size(); b += b_limbs, ++index) {
    std::uint64_t sum = 0;
    int hard = static_cast<int>(run.terms[index].high_cards);
#pragma GCC unroll 9
    for (int column = 0; column < a_limbs + b_limbs; ++column) {
      const int end = std::min(b_limbs, column + 1);
#pragma GCC unroll 4
      for (int i = std::max(0, column - a_limbs + 1); i < end; ++i)
        sum += std::uint64_t{b[i]} * a[column - i];
      const auto limb = static_cast<std::uint32_t>(sum % LongDecimal::kBase);
      sum /= LongDecimal::kBase;
      hard += kHardDigits[limb / kGroup] + kHardDigits[limb % kGroup];
    }
    if (hard <= most) break;
  }
  return index;
}

using FixedSieve = std::size_t (*)(const std::uint32_t*, const TermRun&, int);

/// One deck's best products have this many limbs between their two factors, or one more.
constexpr int kUsualLimbs = 7;

template <int Limbs, int... Before>
constexpr std::array<FixedSieve, kUsualLimbs> sieves_of(std::integer_sequence<int, Before...>) {
  return {[](const std::uint32_t* a, const TermRun& run, int most) {
    return sieve(a, Limbs - Before - 1, run, Before + 1, most);
  }...};
}

constexpr std::array kFixedSieves{sieves_of<kUsualLimbs>(std::make_integer_sequence<int, kUsualLimbs - 1>()),
                                  sieves_of<kUsualLimbs + 1>(std::make_integer_sequence<int, kUsualLimbs>())};

}  // namespace

std::size_t first_easy_product(const LongDecimal& product, const TermRun& run, int digits, int supply) {
  const int total = product.size + run.length;
  // The zeros in front are counted too.
  const int padding = std::max(0, LongDecimal::kLimbDigits * total - digits);
  const int most = supply + padding - (padding + 3) / 4;
  if (total == kUsualLimbs || total == kUsualLimbs + 1)
    return kFixedSieves[total - kUsualLimbs][run.length - 1](product.limbs.data(), run, most);
  return sieve(product.limbs.data(), product.size, run, run.length, most);
}

}  // namespace sosu::hunt
