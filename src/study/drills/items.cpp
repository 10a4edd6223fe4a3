#include "study/drills/items.hpp"

#include <algorithm>
#include <set>

#include "bots/knowledge/cheap_composites.hpp"
#include "number/primality.hpp"
#include "solver/spelling.hpp"
#include "study/drills/drill.hpp"
#include "study/learning/syllabus.hpp"

namespace sosu::study {
namespace {

/// Keeps the order in which items first come.
class Deck {
 public:
  void add(const Natural& value) { add(value.to_string()); }
  void add(std::string name) {
    if (seen_.insert(name).second) items_.push_back(std::move(name));
  }
  std::vector<std::string> items() && { return std::move(items_); }

 private:
  std::set<std::string> seen_;
  std::vector<std::string> items_;
};

/// The player's own list, or else the syllabus grade by grade.
std::vector<PrimeList> lists_to_learn(const PrimeList* list) {
  if (list != nullptr) return {*list};
  std::vector<PrimeList> lists;
  for (int grade = 1; grade <= kGrades; ++grade) lists.push_back(known_at(grade));
  return lists;
}

void add_primes(Deck& deck, const PrimeList* own) {
  for (const PrimeList& list : lists_to_learn(own)) {
    for (const Natural& prime : list.primes) {
      const std::optional<Numeral> number = drill_spelling(prime);
      if (!number) continue;
      if (own != nullptr || (number->size() <= 3 && Play{*number}.cards().count(Card::Joker) == 0))
        deck.add(prime);
    }
  }
}

void add_lookalikes(Deck& deck, const PrimeList* list) {
  if (list == nullptr) {
    constexpr std::uint64_t kWorthKnowingBelow = 500;
    for (const int cards : {2, 3}) {
      for (const std::uint64_t value : numbers_of(cards)) {
        if (only_looks_prime(value) && (cards == 2 || value < kWorthKnowingBelow)) deck.add(value);
      }
    }
    return;
  }
  // What a prime turns into when two of its cards are remembered the wrong way round.
  for (const Natural& prime : list->primes) {
    const Numeral number = drill_spelling(prime).value_or(Numeral{});
    for (std::size_t i = 1; i < number.size(); ++i) {
      Numeral slip = number;
      std::swap(slip[i - 1], slip[i]);
      if (slip.front().value == 0 || !only_looks_prime(value_of(slip))) continue;
      deck.add(value_of(slip));
      break;
    }
  }
}

void add_checks(Deck& deck) {
  // The divisor checked for, and the number of cards.
  for (const Skill skill : {Skill{3, 3},
                            {3, 4},
                            {1001, 2},
                            {3, 6},
                            {1001, 3},
                            {3, 8},
                            {1001, 4},
                            {3, 11},
                            {1001, 5},
                            {1001, 7},
                            {1001, 9}}) {
    deck.add(skill.name());
  }
}

void add_quadruplets(Deck& deck, const PrimeList* list) {
  if (list == nullptr) {
    for (const int cards : {1, 2, 3}) {
      for (const std::uint64_t stem : numbers_of(cards)) {
        if (is_quadruplet(stem)) deck.add(stem);
      }
    }
    return;
  }
  const std::vector<Natural>& primes = list->primes;
  for (std::size_t i = 0; i + 3 < primes.size(); ++i) {
    const std::uint64_t first = primes[i].low_u64();
    const bool whole = primes[i + 3].fits_u64() && first % 10 == 1 && primes[i + 3].low_u64() == first + 8;
    if (whole && drill_spelling(first / 10, 1)) deck.add(first / 10);
  }
}

void add_largest(Deck& deck, const PrimeList* list) {
  // The cards to lay, and the cards dealt.
  if (list == nullptr) {
    for (const Skill skill :
         {Skill{2, 3}, {2, 4}, {2, 5}, {3, 3}, {2, 7}, {3, 4}, {2, 11}, {3, 5}, {3, 7}, {4, 4}, {3, 11}}) {
      deck.add(skill.name());
    }
    return;
  }
  constexpr int kLongest = 12;
  const Hand cards = plain_deck();
  for (int size = 2; size <= kLongest; ++size) {
    const auto fits = [&](const Natural& prime) {
      return Speller(prime).fewest_jokers(cards, size).has_value();
    };
    if (std::none_of(list->primes.begin(), list->primes.end(), fits)) continue;
    for (const int extra : {1, 3, 6}) deck.add(Skill{size, size + extra}.name());
  }
}

void add_composites(Deck& deck, const PrimeList* own) {
  for (const PrimeList& list : lists_to_learn(own)) {
    for (const Natural& value : list.composites) {
      if (!composite_plays(value, list, {{}, {1, kMostCompositeCards}}).empty()) deck.add(value);
    }
  }
}

void add_finishes(Deck& deck, const PrimeList* list) {
  constexpr int kWorthKnowing = 600;
  if (list != nullptr) return add_composites(deck, list);
  for (const std::uint64_t value : bots::cheap_composites(kWorthKnowing)) {
    if (!composite_plays(value, {}, {{}, {1, kMostCompositeCards}}).empty()) deck.add(value);
  }
}

}  // namespace

std::optional<Skill> Skill::named(std::string_view name) {
  constexpr std::uint64_t kLargest = 1001;
  const std::size_t slash = name.find('/');
  if (slash == std::string_view::npos) return std::nullopt;
  const auto first = Natural::parse(name.substr(0, slash));
  const auto second = Natural::parse(name.substr(slash + 1));
  if (!first || !second || *first > kLargest || *second > kLargest) return std::nullopt;
  return Skill{static_cast<int>(first->low_u64()), static_cast<int>(second->low_u64())};
}

std::optional<Numeral> drill_spelling(const Natural& value, int least) {
  const Speller speller(value);
  for (const Hand& deck : {plain_deck(), Rules{}.deck()}) {
    std::vector<Numeral> shortest = speller.spellings(deck, 1, {least, kMaxCards});
    if (!shortest.empty()) return std::move(shortest.front());
  }
  return std::nullopt;
}

bool only_looks_prime(const Natural& value) {
  return value > 1 && value.remainder(2) != 0 && value.remainder(3) != 0 && value.remainder(5) != 0 &&
         !is_prime(value);
}

std::vector<std::string> drill_items(Drill drill, const PrimeList* list) {
  Deck deck;
  switch (drill) {
    case Drill::Primes: add_primes(deck, list); break;
    case Drill::Lookalikes: add_lookalikes(deck, list); break;
    case Drill::Checks: add_checks(deck); break;
    case Drill::Quadruplets: add_quadruplets(deck, list); break;
    case Drill::Largest: add_largest(deck, list); break;
    case Drill::Composites: add_composites(deck, list); break;
    case Drill::Finishes: add_finishes(deck, list); break;
  }
  return std::move(deck).items();
}

}  // namespace sosu::study
