// A set of hands that may be asked about thousands of times in one position, nearly always in vain.
#pragma once

#include <cstdint>
#include <vector>

#include "rules/pack.hpp"

namespace sosu::bots {

/// Two Bloom filters: a small one that stays in the cache and turns most hands away, and a sharp one behind
/// it. Together they let about one stranger in a million through.
class HandFilter {
 public:
  /// With room for this many hands.
  explicit HandFilter(std::size_t hands = 0) : coarse_(hands / 4 + 1), fine_(hands / 2 + 1) {}

  void add(Pack hand) {
    const std::uint64_t hash = stirred(hand);
    coarse_[word_for(hash, coarse_)] |= bits_for<kCoarseBits>(hash);
    fine_[word_for(stirred(hash), fine_)] |= bits_for<kFineBits>(stirred(hash));
  }

  bool may_hold(Pack hand) const {
    const std::uint64_t hash = stirred(hand);
    return marked<kCoarseBits>(coarse_, hash) && marked<kFineBits>(fine_, stirred(hash));
  }

 private:
  using Words = std::vector<std::uint64_t>;
  static constexpr int kCoarseBits = 4;
  static constexpr int kFineBits = 6;

  static std::uint64_t stirred(std::uint64_t hash) {
    hash *= 0x9e3779b97f4a7c15U;
    hash = (hash ^ hash >> 32) * 0xbf58476d1ce4e5b9U;
    return hash ^ hash >> 32;
  }
  static std::size_t word_for(std::uint64_t hash, const Words& words) {
    return static_cast<std::size_t>((hash >> 38) * words.size() >> 26);
  }
  template <int kBits>
  static std::uint64_t bits_for(std::uint64_t hash) {
    if constexpr (kBits == 0) {
      return 0;
    } else {
      return std::uint64_t{1} << (hash & 63) | bits_for<kBits - 1>(hash >> 6);
    }
  }
  template <int kBits>
  static bool marked(const Words& words, std::uint64_t hash) {
    return (bits_for<kBits>(hash) & ~words[word_for(hash, words)]) == 0;
  }

  Words coarse_;
  Words fine_;
};

}  // namespace sosu::bots
