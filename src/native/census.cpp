#include "native/census.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <mutex>
#include <optional>
#include <primesieve/iterator.hpp>
#include <span>
#include <vector>

#include "native/parallel.hpp"
#include "solver/playable.hpp"

namespace sosu {
namespace {

/// Each piece must first sieve up to the square root, so it should be much longer than that.
std::uint64_t piece_count(CensusRange range) {
  const double length = std::clamp(1000 * std::sqrt(static_cast<double>(range.end)), 1e7, 2e10);
  return 1 + (range.end - range.first) / static_cast<std::uint64_t>(length);
}

Census count_piece(CensusRange piece, PlayableCounter& counter) {
  Census census;
  primesieve::iterator sieve(piece.first, piece.end);
  for (bool more = true; more;) {
    // primesieve's documented way to read its buffer whole, rather than a prime at a time.
    sieve.generate_next_primes();
    std::span<const std::uint64_t> primes(sieve.primes_, sieve.size_);
    more = primes.back() < piece.end;
    if (!more) primes = {primes.begin(), std::lower_bound(primes.begin(), primes.end(), piece.end)};
    census.primes += primes.size();
    census.playable += counter.count(primes);
  }
  return census;
}

}  // namespace

CensusRange CensusRange::of_digits(int digits) {
  assert(digits >= 1 && digits <= kMaxCensusDigits);
  std::uint64_t first = 1;
  for (int i = 1; i < digits; ++i) first *= 10;
  return {first, 10 * first};
}

CensusRange CensusRange::part(std::uint64_t index, std::uint64_t count) const {
  const auto boundary = [&](std::uint64_t i) {
    return first + static_cast<std::uint64_t>(static_cast<__uint128_t>(end - first) * i / count);
  };
  return {boundary(index), boundary(index + 1)};
}

Census take_census(CensusRange range, const Rules& rules, int threads,
                   const std::function<void(double)>& progress) {
  const std::uint64_t pieces = piece_count(range);
  std::vector<std::optional<PlayableCounter>> counters(threads);
  std::mutex mutex;
  Census total;
  std::uint64_t done = 0;
  parallel_for(pieces, threads, [&](std::size_t piece, int worker) {
    if (!counters[worker]) counters[worker].emplace(rules);
    const Census census = count_piece(range.part(piece, pieces), *counters[worker]);
    const std::lock_guard lock(mutex);
    total.primes += census.primes;
    total.playable += census.playable;
    if (progress) progress(static_cast<double>(++done) / static_cast<double>(pieces));
  });
  return total;
}

}  // namespace sosu
