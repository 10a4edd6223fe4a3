// Montgomery arithmetic with a different modulus in each lane of a vector.
//
// Include this only where an instruction set has been switched on by pragma, after every other header. All of
// it is a template of that set, so nothing compiled for one can stand in for portable code at link time, as
// could happen to the standard library's inline functions if a whole file were compiled with -mavx2.
//
// An instruction set provides Vector, kLanes, kRadix (the bits in a limb) and:
//   add_low_product(sum, a, b)      sum + (a * b mod 2^kRadix)
//   add_product(low, high, a, b)    adds a * b to low + high * 2^kRadix, split as it likes
//   cancel(low, high, q, n)         the same where low + q * n is a multiple of 2^kRadix: all goes to high
//   signs(v)                        the top bit of each lane
//   gather(words, width, index)     words[index[lane] * width] in each lane
#pragma once

namespace sosu::kernels {

template <class Isa, int Limbs>
struct LaneArithmetic {
  using Vector = typename Isa::Vector;
  static constexpr int kRadix = Isa::kRadix;
  static constexpr std::uint64_t kMask = (std::uint64_t{1} << kRadix) - 1;
  /// With four bits to spare, residues may stay anywhere below 4n, and a product needs no final subtraction.
  static constexpr int kBits = Limbs * kRadix - 4;

  /// Functions that return one must be inlined: GCC 12 clears the upper lanes of a one-limb result.
  struct Number {
    Vector limb[Limbs];
  };

  struct Modulus {
    Number n;
    /// -1/n modulo 2^kRadix.
    Vector inverse;
  };

  static Vector splat(std::uint64_t value) { return Vector{} + value; }
  /// All ones in the lanes where they agree.
  static Vector equal(Vector a, Vector b) { return reinterpret_cast<Vector>(a == b); }
  static Vector select(Vector mask, Vector yes, Vector no) { return (yes & mask) | (no & ~mask); }
  static Vector bit(const Number& x, unsigned index) {
    return x.limb[index / kRadix] >> splat(index % kRadix) & 1;
  }

  static Vector equal(const Number& a, const Number& b) {
    Vector difference{};
#pragma GCC unroll 16
    for (int i = 0; i < Limbs; ++i) difference |= a.limb[i] ^ b.limb[i];
    return equal(difference, Vector{});
  }

  [[gnu::always_inline]] static Number select(Vector mask, const Number& yes, const Number& no) {
    Number chosen;
#pragma GCC unroll 16
    for (int i = 0; i < Limbs; ++i) chosen.limb[i] = select(mask, yes.limb[i], no.limb[i]);
    return chosen;
  }

  static Vector negated_inverse(Vector odd) {
    Vector inverse = (odd + odd + odd) ^ 2;
    for (int bits = 5; bits < kRadix; bits *= 2) {
      inverse = Isa::add_low_product(Vector{}, inverse, 2 - Isa::add_low_product(Vector{}, odd, inverse));
    }
    return -inverse & kMask;
  }

  /// Brings every limb but the top one below 2^kRadix.
  [[gnu::always_inline]] static Number carried(Number x) {
#pragma GCC unroll 16
    for (int i = 1; i < Limbs; ++i) {
      x.limb[i] += x.limb[i - 1] >> kRadix;
      x.limb[i - 1] &= kMask;
    }
    return x;
  }

  [[gnu::always_inline]] static Number add(const Number& a, const Number& b) {
    Number sum;
#pragma GCC unroll 16
    for (int i = 0; i < Limbs; ++i) sum.limb[i] = a.limb[i] + b.limb[i];
    return carried(sum);
  }

  /// The top limb is negative where b is the greater.
  [[gnu::always_inline]] static Number subtract(const Number& a, const Number& b) {
    Number difference;
    Vector borrow{};
#pragma GCC unroll 16
    for (int i = 0; i < Limbs; ++i) {
      const Vector limb = a.limb[i] - b.limb[i] - borrow;
      borrow = limb >> 63;
      difference.limb[i] = i + 1 < Limbs ? limb & kMask : limb;
    }
    return difference;
  }

  /// From below 2n to below n.
  [[gnu::always_inline]] static Number wrapped(const Number& x, const Number& n) {
    const Number less = subtract(x, n);
    return select(-(less.limb[Limbs - 1] >> 63), x, less);
  }

  /// Divides by 2^(Limbs * kRadix) modulo n. The result is below 2n, and has yet to be carried.
  [[gnu::always_inline]] static Number reduce(Vector (&wide)[2 * Limbs], const Modulus& modulus) {
#pragma GCC unroll 16
    for (int i = 0; i < Limbs; ++i) {
      const Vector q = Isa::add_low_product(Vector{}, wide[i], modulus.inverse);
      Isa::cancel(wide[i], wide[i + 1], q, modulus.n.limb[0]);
#pragma GCC unroll 16
      for (int j = 1; j < Limbs; ++j) Isa::add_product(wide[i + j], wide[i + j + 1], q, modulus.n.limb[j]);
    }
    Number result;
#pragma GCC unroll 16
    for (int i = 0; i < Limbs; ++i) result.limb[i] = wide[Limbs + i];
    return result;
  }

  [[gnu::always_inline]] static Number multiply(const Number& a, const Number& b, const Modulus& modulus) {
    Vector wide[2 * Limbs]{};
#pragma GCC unroll 16
    for (int i = 0; i < Limbs; ++i) {
#pragma GCC unroll 16
      for (int j = 0; j < Limbs; ++j) Isa::add_product(wide[i + j], wide[i + j + 1], a.limb[i], b.limb[j]);
    }
    return reduce(wide, modulus);
  }

  [[gnu::always_inline]] static Number square(const Number& a, const Modulus& modulus) {
    Vector wide[2 * Limbs]{};
#pragma GCC unroll 16
    for (int i = 0; i < Limbs; ++i) {
#pragma GCC unroll 16
      for (int j = 0; j < i; ++j) Isa::add_product(wide[i + j], wide[i + j + 1], a.limb[i], a.limb[j]);
    }
#pragma GCC unroll 16
    for (int i = 0; i < Limbs; ++i) {
      wide[2 * i] += wide[2 * i];
      wide[2 * i + 1] += wide[2 * i + 1];
      Isa::add_product(wide[2 * i], wide[2 * i + 1], a.limb[i], a.limb[i]);
    }
    return reduce(wide, modulus);
  }

  /// The ordinary number, below n, that a residue stands for.
  [[gnu::always_inline]] static Number plain(const Number& x, const Modulus& modulus) {
    Vector wide[2 * Limbs]{};
#pragma GCC unroll 16
    for (int i = 0; i < Limbs; ++i) wide[i] = x.limb[i];
    return wrapped(carried(reduce(wide, modulus)), modulus.n);
  }
};

}  // namespace sosu::kernels
