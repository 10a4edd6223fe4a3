// Four lanes of 28-bit limbs. AVX2 multiplies 32 bits by 32, and the spare bits let sums wait for one carry.
#include <cstdint>

#include "number/kernels/filters.hpp"
#include "number/small_primes.hpp"

#ifdef SOSU_X86_KERNELS
#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2")
#endif

#include "number/kernels/lane_filters.hpp"

namespace sosu::kernels {
namespace {

struct Avx2 {
  using Vector = std::uint64_t __attribute__((vector_size(32)));
  static constexpr int kLanes = 4;
  static constexpr int kRadix = 28;

  static Vector product(Vector a, Vector b) {
    return reinterpret_cast<Vector>(
        _mm256_mul_epu32(reinterpret_cast<__m256i>(a), reinterpret_cast<__m256i>(b)));
  }

  static Vector add_low_product(Vector sum, Vector a, Vector b) {
    return sum + (product(a, b) & ((std::uint64_t{1} << kRadix) - 1));
  }
  static void add_product(Vector& low, Vector& /*high*/, Vector a, Vector b) { low += product(a, b); }
  static void cancel(Vector low, Vector& high, Vector q, Vector n) {
    high += (low + product(q, n)) >> kRadix;
  }
  static unsigned signs(Vector v) { return _mm256_movemask_pd(reinterpret_cast<__m256d>(v)); }
  static Vector gather(const std::uint64_t* words, std::size_t width, const std::uint16_t* index) {
    return Vector{words[index[0] * width], words[index[1] * width], words[index[2] * width],
                  words[index[3] * width]};
  }
};

constexpr Filters kAvx2ByWidth[] = {LaneFilters<Avx2, 2>::kFilters, LaneFilters<Avx2, 3>::kFilters,
                                    LaneFilters<Avx2, 5>::kFilters, LaneFilters<Avx2, 7>::kFilters,
                                    LaneFilters<Avx2, 9>::kFilters};

}  // namespace

const FilterTable kAvx2Filters = kAvx2ByWidth;

}  // namespace sosu::kernels

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif
#endif
