// Arithmetic modulo one odd number of a fixed width, without division. With the width known to the compiler,
// the loops unroll and the limbs stay in registers, which is where this wins over a general library.
#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "number/natural.hpp"

namespace sosu {

// WebAssembly has no 64 x 64 -> 128 bit multiplication.
#ifdef __wasm__
using Limb = std::uint32_t;
using DoubleLimb = std::uint64_t;
#else
using Limb = std::uint64_t;
using DoubleLimb = __uint128_t;
#endif

inline constexpr int kLimbBits = 8 * sizeof(Limb);
inline constexpr int kLimbsPerWord = 64 / kLimbBits;

constexpr Limb limb_of(const Natural::Limbs& words, int index) {
  return static_cast<Limb>(words[index / kLimbsPerWord] >> (index % kLimbsPerWord * kLimbBits));
}

constexpr Limb high_product(Limb a, Limb b) {
  return static_cast<Limb>(DoubleLimb{a} * b >> kLimbBits);
}

/// The inverse of an odd number modulo 2^64, by Newton's iteration.
constexpr std::uint64_t inverse_of_odd(std::uint64_t odd) {
  std::uint64_t inverse = (3 * odd) ^ 2;
  for (int bits = 5; bits < 64; bits *= 2) inverse *= 2 - odd * inverse;
  return inverse;
}

/// A residue x is held as x * 2^(64 * Words) mod n, so it is the same number whatever the size of a limb.
template <int Words>
class Montgomery {
 public:
  static constexpr int kSize = Words * kLimbsPerWord;
  using Residue = std::array<Limb, kSize>;

  /// `n` is odd, above 1, and fits.
  explicit Montgomery(const Natural& n) : inverse_(static_cast<Limb>(inverse_of_odd(n.low_u64()))) {
    for (int i = 0; i < kSize; ++i) modulus_[i] = limb_of(n.limbs(), i);
    if constexpr (Words == 1) {
      const Natural::Limbs one{(0 - n.low_u64()) % n.low_u64()};
      for (int i = 0; i < kSize; ++i) one_[i] = limb_of(one, i);
    } else {
      const int top = n.bit_width() - 1;
      one_[top / kLimbBits] = Limb{1} << (top % kLimbBits);
      for (int bit = top; bit < 64 * Words; ++bit) one_ = add(one_, one_);
    }
  }

  const Residue& one() const { return one_; }

  static Natural raw_value(const Residue& x) {
    Natural::Limbs words{};
    for (int i = 0; i < kSize; ++i) {
      words[i / kLimbsPerWord] |= std::uint64_t{x[i]} << (i % kLimbsPerWord * kLimbBits);
    }
    return Natural(words);
  }

  [[gnu::always_inline]] Residue subtract(const Residue& a, const Residue& b) const {
    Residue difference;
    const Limb borrow = subtract_limbs(difference, a, b);
    return add_modulus_if(difference, borrow);
  }

  [[gnu::always_inline]] Residue add(const Residue& a, const Residue& b) const {
    Residue negated;
    subtract_limbs(negated, modulus_, b);
    return subtract(a, negated);
  }

  Residue multiply(const Residue& a, const Residue& b) const {
    std::array<Limb, 2 * kSize> product{};
#pragma GCC unroll 8
    for (int i = 0; i < kSize; ++i) {
      Limb carry = 0;
#pragma GCC unroll 8
      for (int j = 0; j < kSize; ++j) multiply_into(product[i + j], a[i], b[j], carry);
      product[i + kSize] = carry;
    }
    return reduce(product);
  }

 private:
  /// `sum` and `carry` become the low and high halves of a * b + sum + carry.
  [[gnu::always_inline]] static void multiply_into(Limb& sum, Limb a, Limb b, Limb& carry) {
    const DoubleLimb product = DoubleLimb{a} * b;
    auto low = static_cast<Limb>(product);
    auto high = static_cast<Limb>(product >> kLimbBits);
    high += __builtin_add_overflow(low, sum, &low);
    high += __builtin_add_overflow(low, carry, &sum);
    carry = high;
  }

  [[gnu::always_inline]] static Limb subtract_limbs(Residue& difference, const Residue& a, const Residue& b) {
    Limb borrow = 0;
#pragma GCC unroll 8
    for (int i = 0; i < kSize; ++i) {
      Limb partial;
      const bool first = __builtin_sub_overflow(a[i], b[i], &partial);
      borrow = first | __builtin_sub_overflow(partial, borrow, &difference[i]);
    }
    return borrow;
  }

  [[gnu::always_inline]] Residue add_modulus_if(Residue x, Limb condition) const {
    const Limb mask = 0 - condition;
    Limb carry = 0;
#pragma GCC unroll 8
    for (int i = 0; i < kSize; ++i) {
      const bool first = __builtin_add_overflow(x[i], modulus_[i] & mask, &x[i]);
      carry = first | __builtin_add_overflow(x[i], carry, &x[i]);
    }
    return x;
  }

  /// Subtracts the multiple of the modulus that has the same low half, and keeps the high half.
  [[gnu::always_inline]] Residue reduce(const std::array<Limb, 2 * kSize>& product) const {
    Residue high;
    Residue multiple{};
    if constexpr (kSize == 1) {
      multiple[0] = high_product(product[0] * inverse_, modulus_[0]);
    } else {
#pragma GCC unroll 8
      for (int i = 0; i < kSize; ++i) {
        const Limb factor = (product[i] - multiple[0]) * inverse_;
        Limb carry = 0;
#pragma GCC unroll 8
        for (int j = 0; j < kSize; ++j) {
          multiply_into(multiple[j], factor, modulus_[j], carry);
          if (j > 0) multiple[j - 1] = multiple[j];
        }
        multiple[kSize - 1] = carry;
      }
    }
#pragma GCC unroll 8
    for (int i = 0; i < kSize; ++i) high[i] = product[kSize + i];
    return subtract(high, multiple);
  }

  Residue modulus_;
  Residue one_{};
  Limb inverse_;
};

/// Calls `use` with a ring wide enough for `n`.
template <class Use>
auto with_montgomery(const Natural& n, Use use) {
  switch (n.limb_count()) {
    case 1: return use(Montgomery<1>(n));
    case 2: return use(Montgomery<2>(n));
    case 3: return use(Montgomery<3>(n));
    case 4: return use(Montgomery<4>(n));
    case 5:
    case 6: return use(Montgomery<6>(n));
    default: return use(Montgomery<8>(n));
  }
}

}  // namespace sosu
