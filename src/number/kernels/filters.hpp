// What a vector kernel offers: the three stages of Baillie-PSW, each as a filter that thins a list of
// candidates, so that every lane of the next stage has useful work.
#pragma once

#include <cstdint>
#include <span>

#if defined(__x86_64__) && defined(__GNUC__)
#define SOSU_X86_KERNELS
#endif

namespace sosu::kernels {

/// Odd numbers, all above the primes of trial division.
struct Candidates {
  /// Enough that the few primes among them still fill some vectors.
  static constexpr int kMost = 2048;
  static constexpr int kMostLanes = 8;

  /// Number i has `width` words from words + i * width on, least significant first.
  const std::uint64_t* words;
  int width;
  int least_bits;
  int most_bits;
  int count;
  /// Which numbers are left. A filter pads the end to fill its last vector.
  std::uint16_t index[kMost + kMostLanes];
  /// The lucas_parameter() of each that is left, for the last filter.
  std::uint32_t parameter[kMost + kMostLanes];
};

struct Filters {
  /// For numbers of up to this many bits.
  int bits;
  void (*trial_division)(Candidates&);
  void (*base_two)(Candidates&);
  void (*lucas)(Candidates&);
};

/// One set of filters for each number of limbs, narrowest first.
using FilterTable = std::span<const Filters>;

#ifdef SOSU_X86_KERNELS
extern const FilterTable kAvx2Filters;
extern const FilterTable kIfmaFilters;
#endif

}  // namespace sosu::kernels
