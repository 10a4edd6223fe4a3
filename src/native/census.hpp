// Counts the primes of a range, and those of them that a deck can play.
#pragma once

#include <cstdint>
#include <functional>

#include "rules/rules.hpp"

namespace sosu {

/// The most for which every number fits in 64 bits.
inline constexpr int kMaxCensusDigits = 19;

/// From `first` up to, but not including, `end`.
struct CensusRange {
  std::uint64_t first;
  std::uint64_t end;

  static CensusRange of_digits(int digits);
  /// One of `count` nearly equal parts that together are the whole, counting from 0.
  CensusRange part(std::uint64_t index, std::uint64_t count) const;
};

struct Census {
  std::uint64_t primes = 0;
  std::uint64_t playable = 0;

  friend bool operator==(const Census&, const Census&) = default;
};

/// `progress` is told the share that is done, from any of the threads but from one at a time.
Census take_census(CensusRange range, const Rules& rules, int threads,
                   const std::function<void(double share)>& progress = {});

}  // namespace sosu
