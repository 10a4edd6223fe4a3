// Numbers that are worth a trial: those of a wide syllabus, those of random cards, and the neighbours of
// those that have done well.
#pragma once

#include <set>
#include <vector>

#include "notation/prime_list.hpp"
#include "rules/pack.hpp"
#include "support/random.hpp"

namespace sosu::train {

class Candidates {
 public:
  /// No prime takes more cards than this.
  explicit Candidates(int most_cards);

  /// Up to `count` that it has not offered before. `favourites` are primes.
  std::vector<Natural> next(std::size_t count, const std::vector<Natural>& favourites, Random& random);

 private:
  Pack dealt(Random& random) const;

  int most_cards_;
  std::vector<Natural> syllabus_;
  std::set<Pack> tried_;
};

/// These numbers, with the factors of those that are composite.
PrimeList list_of(std::vector<Natural> numbers);
std::vector<Natural> numbers_of(const PrimeList& list);

}  // namespace sosu::train
