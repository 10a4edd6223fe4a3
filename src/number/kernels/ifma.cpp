// Eight lanes of 52-bit limbs. AVX-512 IFMA adds either half of a product to a sum in one instruction.
#include <cstdint>

#include "number/kernels/filters.hpp"
#include "number/small_primes.hpp"

#ifdef SOSU_X86_KERNELS
#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx512f,avx512dq,avx512ifma"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx512f,avx512dq,avx512ifma")
#endif

#include "number/kernels/lane_filters.hpp"

namespace sosu::kernels {
namespace {

struct Ifma {
  using Vector = std::uint64_t __attribute__((vector_size(64)));
  static constexpr int kLanes = 8;
  static constexpr int kRadix = 52;

  static __m512i raw(Vector v) { return reinterpret_cast<__m512i>(v); }

  static Vector add_low_product(Vector sum, Vector a, Vector b) {
    return reinterpret_cast<Vector>(_mm512_madd52lo_epu64(raw(sum), raw(a), raw(b)));
  }
  static Vector add_high_product(Vector sum, Vector a, Vector b) {
    return reinterpret_cast<Vector>(_mm512_madd52hi_epu64(raw(sum), raw(a), raw(b)));
  }
  static void add_product(Vector& low, Vector& high, Vector a, Vector b) {
    low = add_low_product(low, a, b);
    high = add_high_product(high, a, b);
  }
  static void cancel(Vector low, Vector& high, Vector q, Vector n) {
    // The low half can only round `low` up to a whole limb, so it need not be multiplied out.
    high = add_high_product(high + ((low + ((std::uint64_t{1} << kRadix) - 1)) >> kRadix), q, n);
  }
  static unsigned signs(Vector v) { return _mm512_movepi64_mask(raw(v)); }
  static Vector gather(const std::uint64_t* words, std::size_t width, const std::uint16_t* index) {
    return Vector{words[index[0] * width], words[index[1] * width], words[index[2] * width],
                  words[index[3] * width], words[index[4] * width], words[index[5] * width],
                  words[index[6] * width], words[index[7] * width]};
  }
};

constexpr Filters kIfmaByWidth[] = {LaneFilters<Ifma, 1>::kFilters, LaneFilters<Ifma, 2>::kFilters,
                                    LaneFilters<Ifma, 3>::kFilters, LaneFilters<Ifma, 4>::kFilters,
                                    LaneFilters<Ifma, 5>::kFilters};

}  // namespace

const FilterTable kIfmaFilters = kIfmaByWidth;

}  // namespace sosu::kernels

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif
#endif
