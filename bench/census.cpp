// The census against primesieve doing nothing but step through the same primes.
#include "native/census.hpp"

#include <primesieve/iterator.hpp>

#include "measure.hpp"

namespace sosu::bench {

void census_rows() {
  const CensusRange range = CensusRange::of_digits(10);
  const auto ours = [&](int threads) { return [=] { return take_census(range, Rules(), threads).primes; }; };
  const auto iterate = [&] {
    std::uint64_t count = 0;
    for (primesieve::iterator primes(range.first, range.end); primes.next_prime() < range.end;) ++count;
    return count;
  };
  const std::vector<double> times = race(3, Clock::Processor, {ours(1), iterate});
  print_ratio("census --digits 10", times[0], "primesieve, iterating", times[1], 0.5);
  const std::vector<double> scaling = race(3, Clock::Wall, {ours(2), ours(1)});
  print_ratio("the same on two threads", scaling[0], "one thread", scaling[1], 1.7);
}

}  // namespace sosu::bench
