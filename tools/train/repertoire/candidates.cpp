#include "candidates.hpp"

#include <algorithm>

#include "bots/knowledge/repertoire.hpp"
#include "bots/knowledge/spellings.hpp"
#include "number/factoring.hpp"
#include "number/primality.hpp"
#include "rich_order.hpp"

namespace sosu::train {
namespace {

constexpr int kFewestCards = 3;
constexpr int kOfARank = 4;
/// Up to this many cards, the order can decide whether a prime holds the field.
constexpr int kLongestTrump = 5;

bool prime(const Natural& value) {
  return is_prime(value);
}

/// Of the spelling with the fewest.
Pack cards_of(const Natural& value) {
  const std::vector<bots::Spelling> spellings = bots::spell_number(value);
  const auto fewer = [](const bots::Spelling& a, const bots::Spelling& b) { return a.size < b.size; };
  return spellings.empty() ? 0 : std::min_element(spellings.begin(), spellings.end(), fewer)->faces;
}

/// With a card taken out, a card put in, or both.
Pack neighbour_of(Pack cards, Random& random) {
  const int change = random.below(4);
  cards -= copies(cards, 0) * one(0);
  if (change != 0 && cards != 0) {
    const Cards spread = hand_of(cards).cards();
    cards -= one(rank_of(spread[random.below(static_cast<int>(spread.size()))]));
  }
  return change == 1 ? cards : cards + one(1 + random.below(kTopRank));
}

}  // namespace

Candidates::Candidates(int most_cards) : most_cards_(most_cards) {
  const bots::Syllabus wide{1000, {40, 50, 40, 30, 20, 10}, {}, {}, 0, 12, 160, 300};
  syllabus_ = numbers_of(bots::generate_repertoire(wide, prime));
  std::erase_if(syllabus_, [&](const Natural& value) { return size_of(cards_of(value)) > most_cards; });
  Random(most_cards).shuffle(syllabus_);
}

Pack Candidates::dealt(Random& random) const {
  // Any cards; those that are hard to shed; and those that trumps are made of.
  static const std::array<std::vector<int>, 3> kKinds = {
      {{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13},
       {2, 2, 4, 4, 5, 5, 6, 6, 8, 8, 10, 10, 12, 12, 1, 3, 7, 9},
       {8, 9, 10, 10, 11, 11, 12, 12, 13, 13}}};
  const std::vector<int>& ranks = kKinds[random.below(5) / 2];
  const int sizes = most_cards_ - kFewestCards + 1;
  const int size = kFewestCards + random.below(1 + random.below(sizes));
  Pack cards = 0;
  for (int tries = 0; size_of(cards) < size && tries < 100 * size; ++tries) {
    const int rank = ranks[random.below(static_cast<int>(ranks.size()))];
    // A set with few pairs is held more often.
    if (random.below(1 << (2 * copies(cards, rank))) == 0) cards += one(rank);
  }
  return cards;
}

std::vector<Natural> Candidates::next(std::size_t count, const std::vector<Natural>& favourites,
                                      Random& random) {
  std::vector<Natural> numbers;
  for (; numbers.size() < count / 2 && !syllabus_.empty(); syllabus_.pop_back())
    numbers.push_back(syllabus_.back());
  for (std::size_t tries = 0; numbers.size() < count && tries < 20 * count; ++tries) {
    const bool near = !favourites.empty() && random.below(2) == 0;
    const Pack cards =
        near ? neighbour_of(cards_of(favourites[random.below(static_cast<int>(favourites.size()))]), random)
             : dealt(random);
    if (size_of(cards) < kFewestCards || size_of(cards) > most_cards_ ||
        !holds(of_each_rank(kOfARank), cards) || !tried_.insert(cards).second)
      continue;
    if (size_of(cards) <= kLongestTrump && random.below(2) == 0) {
      if (const auto order = bots::find_order(cards, {}, prime)) numbers.push_back(value_of(*order));
    } else if (const auto rich = richest_prime(cards, random)) {
      numbers.push_back(*rich);
    }
  }
  return numbers;
}

PrimeList list_of(std::vector<Natural> numbers) {
  std::sort(numbers.begin(), numbers.end());
  PrimeList list;
  for (const Natural& value : numbers) {
    if (is_prime(value)) {
      list.primes.push_back(value);
    } else {
      Budget budget;
      list.factors[value] = factor(value, budget).primes;
      list.composites.push_back(value);
    }
  }
  return list;
}

std::vector<Natural> numbers_of(const PrimeList& list) {
  std::vector<Natural> numbers = list.primes;
  numbers.insert(numbers.end(), list.composites.begin(), list.composites.end());
  return numbers;
}

}  // namespace sosu::train
