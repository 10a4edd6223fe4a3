// Randomness that gives the same result everywhere: the standard distributions and std::shuffle do not.
// Saved games replay from their seeds, so the output for a seed must never change.
#pragma once

#include <cstdint>
#include <functional>
#include <iterator>
#include <utility>

namespace sosu {

/// SplitMix64's finaliser. Also the way to hash, or to derive one seed from another.
constexpr std::uint64_t mix(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
  x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
  return x ^ (x >> 31);
}

/// A position in a stream of random words. A copy goes on to give the same words.
class Random {
 public:
  /// Gives the word at an index, and the same one each time it is asked.
  using Stream = std::function<std::uint64_t(std::uint64_t index)>;

  /// Fast and repeatable, but not secret.
  explicit Random(std::uint64_t seed) : seed_(mix(seed)) {}
  /// For a host that has a cryptographic generator.
  explicit Random(Stream stream) : stream_(std::move(stream)) {}

  std::uint64_t next() {
    ++index_;
    return stream_ ? stream_(index_) : mix(seed_ + index_ * 0x9e3779b97f4a7c15U);
  }

  /// Uniform over 0 to bound - 1.
  int below(int bound);

  template <class Sequence>
  void shuffle(Sequence& items) {
    for (int i = static_cast<int>(std::size(items)); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  Stream stream_;
  std::uint64_t seed_ = 0;
  std::uint64_t index_ = 0;
};

}  // namespace sosu
