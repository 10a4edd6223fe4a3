// The machine's widest digit, and arithmetic on it with carries.
#pragma once

#include <cstdint>
#include <utility>

#ifdef __x86_64__
#include <immintrin.h>
#endif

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

// Compilers do not keep a carry in the flag from one C++ statement to the next. On x86-64, saying so in
// instructions that every such processor has makes a primality test about a third faster.

/// a - b - borrow, where `borrow` is 0 or 1, before and after.
[[gnu::always_inline]] inline Limb subtract_with_borrow(Limb a, Limb b, unsigned char& borrow) {
#ifdef __x86_64__
  unsigned long long difference;
  borrow = _subborrow_u64(borrow, a, b, &difference);
  return difference;
#else
  const DoubleLimb difference = DoubleLimb{a} - b - borrow;
  borrow = (difference >> kLimbBits) & 1;
  return static_cast<Limb>(difference);
#endif
}

[[gnu::always_inline]] inline Limb add_with_carry(Limb a, Limb b, unsigned char& carry) {
#ifdef __x86_64__
  unsigned long long sum;
  carry = _addcarry_u64(carry, a, b, &sum);
  return sum;
#else
  const DoubleLimb sum = DoubleLimb{a} + b + carry;
  carry = static_cast<unsigned char>(sum >> kLimbBits);
  return static_cast<Limb>(sum);
#endif
}

/// The running sum of one column of a long multiplication.
class ColumnSum {
 public:
  /// Adds a * b, once or twice.
  template <int Times = 1>
  [[gnu::always_inline]] void add_product(Limb a, Limb b) {
#ifdef __x86_64__
    Limb upper;
    asm("mulq %2" : "+a"(a), "=d"(upper) : "rm"(b) : "cc");
    for (int i = 0; i < Times; ++i) {
      asm("addq %3, %0; adcq %4, %1; adcq $0, %2"
          : "+&r"(low_), "+&r"(middle_), "+r"(high_)
          : "r"(a), "r"(upper)
          : "cc");
    }
#else
    const DoubleLimb product = DoubleLimb{a} * b;
    for (int i = 0; i < Times; ++i) {
      const DoubleLimb sum = (DoubleLimb{middle_} << kLimbBits | low_) + product;
      high_ += sum < product;
      middle_ = static_cast<Limb>(sum >> kLimbBits);
      low_ = static_cast<Limb>(sum);
    }
#endif
  }

  Limb low() const { return low_; }

  /// Moves on to the next column, and returns the limb that this one leaves.
  [[gnu::always_inline]] Limb next() {
    return std::exchange(low_, std::exchange(middle_, std::exchange(high_, 0)));
  }

 private:
  Limb low_ = 0;
  Limb middle_ = 0;
  Limb high_ = 0;
};

}  // namespace sosu
