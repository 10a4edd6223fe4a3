#include "bots/knowledge/repertoire.hpp"

#include <algorithm>
#include <set>

#include "bots/knowledge/cheap_composites.hpp"
#include "bots/knowledge/spellings.hpp"
#include "number/factoring.hpp"
#include "support/random.hpp"

namespace sosu::bots {
namespace {

constexpr int kShortestStudied = 3;
constexpr int kSuits = 4;
constexpr int kRepeatsRarerBy = 8;

/// Visits each set of `count` more cards, of ranks `lowest` to `highest`, that one deck holds.
void for_each_set(Pack chosen, int count, int lowest, int highest, const std::function<void(Pack)>& visit) {
  if (count == 0) return visit(chosen);
  for (int rank = highest; rank >= lowest; --rank) {
    if (copies(chosen, rank) < kSuits) for_each_set(chosen + one(rank), count - 1, lowest, rank, visit);
  }
}

std::uint64_t side_by_side(std::uint64_t left, int rank) {
  return left * (rank < 10 ? 10 : 100) + rank;
}

class Student {
 public:
  explicit Student(const NumberTest& prime) : prime_(prime) {}

  void learn_small(std::uint64_t up_to) {
    for (std::uint64_t value = 2; value <= up_to; ++value) {
      if (prime_(value)) list_.primes.emplace_back(value);
    }
    for (int last = 1; last <= kTopRank; ++last) {
      for (int first = 0; first <= kTopRank; ++first) {
        const std::uint64_t value = side_by_side(first, last);
        if (prime_(value)) list_.primes.emplace_back(value);
      }
    }
  }

  /// The class of `cards` cards of which `short_cards` have one digit.
  void learn_tops(int cards, int short_cards, int count) {
    std::vector<std::pair<Natural, Pack>> sets;
    for_each_set(0, short_cards, 1, 9, [&](Pack low) {
      for_each_set(low, cards - short_cards, 10, kTopRank,
                   [&](Pack set) { sets.emplace_back(value_of(strongest_order(set, false)), set); });
    });
    std::sort(sets.rbegin(), sets.rend());
    for (auto set = sets.begin(); set != sets.end() && count > 0; ++set)
      count -= learn_set(set->second) ? 1 : 0;
  }

  /// Each set is one card that can end a prime, and others of `ranks`. A spread set, with few pairs, is held
  /// more often.
  void learn_dealt(int cards, int count, const std::vector<int>& ranks, bool spread, Random random) {
    static const std::vector<int> kEnderRanks = {1, 3, 7, 9, 11, 13};
    for (int deals = 20 * count; deals > 0 && count > 0; --deals) {
      Pack set = 0;
      while (size_of(set) < cards) {
        const std::vector<int>& from = set == 0 ? kEnderRanks : ranks;
        const int rank = from[random.below(static_cast<int>(from.size()))];
        const bool repeats = spread && copies(set, rank) > 0 && random.below(kRepeatsRarerBy) != 0;
        if (!repeats && random.below(kSuits) >= copies(set, rank)) set += one(rank);
      }
      count -= learn_set(set) ? 1 : 0;
    }
  }

  /// The first whose stem needs no joker.
  void learn_quadruplets(int count) {
    for (std::uint64_t stem = 10; count > 0; stem += 3) {
      const std::array<std::uint64_t, 4> four = {10 * stem + 1, 10 * stem + 3, 10 * stem + 7, 10 * stem + 9};
      if (!std::all_of(four.begin(), four.end(), prime_) || fewest_cards(spell_number(stem)) == 0) continue;
      list_.primes.insert(list_.primes.end(), four.begin(), four.end());
      --count;
    }
  }

  void learn_lows(int count) {
    for (std::uint64_t value = 1111; count > 0; value += 2) {
      if (value / 10 % 10 == 0 || !prime_(value)) continue;
      list_.primes.emplace_back(value);
      --count;
    }
  }

  /// Half are two-card trumps, a quarter three-card trumps and a quarter prime powers.
  void learn_composites(int count) {
    std::vector<std::uint64_t> pairs;
    std::vector<std::uint64_t> triples;
    for (int first = kTopRank; first >= 5; --first) {
      for (int second = kTopRank; second >= 10; --second) {
        pairs.push_back(side_by_side(first, second));
        for (int third = kTopRank; third >= 10; --third) triples.push_back(side_by_side(pairs.back(), third));
      }
    }
    std::vector<std::uint64_t> powers;
    for (const std::uint64_t base : {2, 3, 5, 7}) {
      for (std::uint64_t power = base; power < 10'000'000; power *= base) {
        if (power > 200) powers.push_back(power);
      }
    }
    std::sort(powers.begin(), powers.end());
    learn_factorisations(pairs, count / 2, 7);
    learn_factorisations(triples, count / 4, 9);
    learn_factorisations(powers, count / 4, 10);
  }

  void learn_cheap(int count) {
    if (count > 0) learn_factorisations(cheap_composites(count), count, kMaxCards);
  }

  PrimeList finish() && {
    for (auto* numbers : {&list_.primes, &list_.composites}) {
      std::sort(numbers->begin(), numbers->end());
      numbers->erase(std::unique(numbers->begin(), numbers->end()), numbers->end());
    }
    return std::move(list_);
  }

 private:
  /// Without jokers; 0 if there is no such spelling.
  static int fewest_cards(const std::vector<Spelling>& spellings) {
    for (const Spelling& spelling : spellings) {
      if (holds(kSuits * (kNibbleOnes - one(0)), spelling.faces)) return size_of(spelling.faces);
    }
    return 0;
  }

  bool learn_set(Pack set) {
    if (!studied_.insert(set).second) return false;
    const auto order = find_order(set, {}, prime_);
    if (order) list_.primes.push_back(value_of(*order));
    return order.has_value();
  }

  void learn_factorisations(const std::vector<std::uint64_t>& values, int count, int most_cards) {
    for (auto value = values.begin(); value != values.end() && count > 0; ++value) {
      Budget budget;
      const std::vector<Natural> factors = factor(*value, budget).primes;
      const int cards = fewest_cards(spell_composite(*value, factors));
      if (factors.size() < 2 || cards == 0 || cards > most_cards) continue;
      list_.composites.emplace_back(*value);
      list_.factors[*value] = factors;
      --count;
    }
  }

  const NumberTest& prime_;
  PrimeList list_;
  std::set<Pack> studied_;
};

Syllabus usual_syllabus(Learning learning) {
  switch (learning) {
    case Learning::Least: return {};
    case Learning::Weak: return {0, {}, {}, {12}};
    case Learning::Normal: return {500, {4, 4, 2}, {20, 16, 8}, {}, 4, 2, 12};
    case Learning::Strong:
      return {1000, {12, 12, 8, 6, 4, 3}, {40, 50, 40, 30, 20, 15, 10, 10, 10, 10}, {}, 16, 4, 28};
    case Learning::Master: break;
  }
  return {1000,
          {20, 24, 16, 10, 6, 4},
          {40, 50, 40, 30, 20, 15, 10, 10, 10, 10},
          {40, 120, 190, 230, 230, 210, 160, 110, 70, 20},
          16,
          12,
          64};
}

}  // namespace

Syllabus syllabus_of(Learning learning, Discipline discipline) {
  Syllabus syllabus = usual_syllabus(learning);
  if (discipline == Discipline::Usual) return syllabus;
  // Only a prime of up to three cards is of use, to finish.
  for (std::vector<int>* counts : {&syllabus.tops, &syllabus.evens, &syllabus.dealt}) {
    if (!counts->empty()) counts->erase(counts->begin() + 1, counts->end());
  }
  syllabus.lows = 0;
  syllabus.cheap = std::array{100, 150, 300, 600, 1800}[static_cast<int>(learning)];
  return syllabus;
}

PrimeList generate_repertoire(const Syllabus& syllabus, const NumberTest& prime) {
  Student student(prime);
  student.learn_small(syllabus.small);
  int cards = kShortestStudied;
  for (const int count : syllabus.tops) {
    for (int short_cards = 0; short_cards < (cards <= 4 ? 3 : 2); ++short_cards) {
      student.learn_tops(cards, short_cards, count);
    }
    ++cards;
  }
  const auto learn_dealt = [&](const std::vector<int>& counts, const std::vector<int>& ranks, bool spread) {
    int size = kShortestStudied;
    for (const int count : counts) {
      student.learn_dealt(size, count, ranks, spread, Random(syllabus.seed + size));
      ++size;
    }
  };
  learn_dealt(syllabus.evens, {2, 4, 6, 8, 10, 12}, false);
  learn_dealt(syllabus.dealt, {1, 2, 2, 3, 4, 4, 5, 5, 6, 6, 7, 8, 8, 9, 10, 10, 11, 12, 12, 13}, true);
  student.learn_quadruplets(syllabus.quadruplets);
  student.learn_lows(syllabus.lows);
  student.learn_composites(syllabus.composites);
  student.learn_cheap(syllabus.cheap);
  return std::move(student).finish();
}

}  // namespace sosu::bots
