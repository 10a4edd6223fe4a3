// Arithmetic modulo one odd number of a fixed width, without division. With the width known to the compiler,
// the loops unroll and the limbs stay in registers, which is where this wins over a general library.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "number/limb.hpp"
#include "number/natural.hpp"

namespace sosu {

/// A residue x is held as x * 2^(64 * Words) mod n, so it is the same number whatever the size of a limb.
/// Operations work in place, because a wide copy of limbs just stored one by one stalls the processor.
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
      for (int bit = top; bit < 64 * Words; ++bit) add(one_, one_);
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

  void subtract(Residue& x, const Residue& y) const { subtract_wrapping(x, x, y, 0); }

  /// Adds `y`, or without a branch nothing.
  void add(Residue& x, const Residue& y, bool wanted = true) const {
    Residue sum;
#pragma GCC unroll 8
    for (int i = 0; i < kSize; ++i) sum[i] = y[i] & (0 - static_cast<Limb>(wanted));
    unsigned char carry = 0;
#pragma GCC unroll 8
    for (int i = 0; i < kSize; ++i) sum[i] = add_with_carry(x[i], sum[i], carry);
    subtract_wrapping(x, sum, modulus_, carry);
  }

  void multiply(Residue& x, const Residue& y) const { product<false>(x, y); }
  void square(Residue& x) const { product<true>(x, x); }

  Residue negated(const Residue& x) const {
    Residue result{};
    subtract(result, x);
    return result;
  }

 private:
  /// a - b, plus the modulus if that is negative. `a_top` is one more bit above those of `a`.
  [[gnu::always_inline]] void subtract_wrapping(Residue& out, const Residue& a, const Residue& b,
                                                Limb a_top) const {
    Residue difference;
    unsigned char borrow = 0;
#pragma GCC unroll 8
    for (int i = 0; i < kSize; ++i) difference[i] = subtract_with_borrow(a[i], b[i], borrow);
    Residue correction;
#pragma GCC unroll 8
    for (int i = 0; i < kSize; ++i) correction[i] = modulus_[i] & (a_top - borrow);
    unsigned char carry = 0;
#pragma GCC unroll 8
    for (int i = 0; i < kSize; ++i) out[i] = add_with_carry(difference[i], correction[i], carry);
  }

  /// Column by column, adds to a * b the multiple of the modulus that clears its low half, and keeps the
  /// high.
  template <bool Squaring>
  [[gnu::always_inline]] void product(Residue& a, const Residue& b) const {
    if constexpr (kSize == 1) {
      const DoubleLimb whole = DoubleLimb{a[0]} * b[0];
      const Limb multiple = high_product(static_cast<Limb>(whole) * inverse_, modulus_[0]);
      const auto high = static_cast<Limb>(whole >> kLimbBits);
      a[0] = high - multiple + (high < multiple ? modulus_[0] : 0);
      return;
    }
    Residue factor;
    Residue high;
    ColumnSum sum;
#pragma GCC unroll 16
    for (int column = 0; column < 2 * kSize; ++column) {
      const int first = std::max(0, column - kSize + 1);
#pragma GCC unroll 8
      for (int i = first; i <= column - first; ++i) {
        if (!Squaring || 2 * i == column) sum.add_product(a[i], b[column - i]);
        if (Squaring && 2 * i < column) sum.add_product<2>(a[i], b[column - i]);
      }
#pragma GCC unroll 8
      for (int i = first; i <= column - first; ++i) {
        if (i == column) factor[i] = sum.low() * (0 - inverse_);
        sum.add_product(factor[i], modulus_[column - i]);
      }
      high[column % kSize] = sum.next();
    }
    subtract_wrapping(a, high, modulus_, sum.low());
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
