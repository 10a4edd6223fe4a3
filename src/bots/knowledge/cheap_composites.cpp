#include "bots/knowledge/cheap_composites.hpp"

#include <algorithm>
#include <set>

#include "rules/card.hpp"

namespace sosu::bots {
namespace {

/// The fewest cards that spell it; more than any hand has if it takes a joker.
int cards_to_spell(std::uint64_t value) {
  int cards = 0;
  // From the right, since a 0 has to take the 1 before it.
  for (; value > 0; ++cards) {
    const bool court = value % 100 >= 10 && value % 100 <= kTopRank;
    if (!court && value % 10 == 0) return kMaxCards;
    value /= court ? 100 : 10;
  }
  return cards;
}

/// 0 for a prime.
int factor_cards(std::uint64_t value) {
  int cards = 0;
  for (std::uint64_t prime = 2; prime * prime <= value; ++prime) {
    int exponent = 0;
    for (; value % prime == 0; value /= prime) ++exponent;
    if (exponent > 0) cards += cards_to_spell(prime) + (exponent > 1 ? cards_to_spell(exponent) : 0);
  }
  return cards == 0 ? 0 : cards + cards_to_spell(value == 1 ? 0 : value);
}

}  // namespace

std::vector<std::uint64_t> cheap_composites(int count) {
  constexpr std::uint64_t kLargestOfThreeCards = 131'313;
  constexpr std::uint64_t kLargestOfFiveCards = 1'313'131'313;
  std::vector<std::uint64_t> values{1};
  for (const std::uint64_t prime : {2, 3, 5, 7, 11, 13}) {
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (values[i] * prime <= kLargestOfFiveCards) values.push_back(values[i] * prime);
    }
  }
  std::erase_if(values, [](std::uint64_t value) { return cards_to_spell(value) > 5; });
  for (std::uint64_t value = 4; value <= kLargestOfThreeCards; ++value) {
    if (cards_to_spell(value) <= 3) values.push_back(value);
  }
  std::set<std::pair<int, std::uint64_t>> by_cards;
  for (const std::uint64_t value : values) {
    const int factors = factor_cards(value);
    if (factors > 0 && factors < kMaxCards) by_cards.emplace(cards_to_spell(value) + factors, value);
  }
  values.clear();
  for (auto next = by_cards.begin(); next != by_cards.end() && count-- > 0; ++next)
    values.push_back(next->second);
  return values;
}

}  // namespace sosu::bots
