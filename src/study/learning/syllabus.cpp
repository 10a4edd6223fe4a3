#include "study/learning/syllabus.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <tuple>

#include "number/factoring.hpp"
#include "number/primality.hpp"

namespace sosu::study {
namespace {

std::vector<std::uint64_t> rows_of(int cards, int lowest_rank) {
  std::vector<std::uint64_t> rows = {0};
  for (int i = 0; i < cards; ++i) {
    std::vector<std::uint64_t> longer;
    for (const std::uint64_t row : rows) {
      for (int rank = lowest_rank; rank <= kTopRank; ++rank)
        longer.push_back(row * (rank < 10 ? 10 : 100) + rank);
    }
    rows = std::move(longer);
  }
  std::sort(rows.begin(), rows.end());
  rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
  return rows;
}

class Lessons {
 public:
  void primes(const std::vector<std::uint64_t>& values) { add(values, true); }
  void composites(const std::vector<std::uint64_t>& values) { add(values, false); }

  void quadruplets(int cards) {
    for (const std::uint64_t stem : numbers_of(cards - 1)) {
      if (is_quadruplet(stem)) primes({10 * stem + 1, 10 * stem + 3, 10 * stem + 7, 10 * stem + 9});
    }
  }

  PrimeList list() const {
    PrimeList list;
    for (const std::uint64_t value : values_) {
      if (is_prime(value)) {
        list.primes.emplace_back(value);
      } else {
        list.composites.emplace_back(value);
        list.factors[value] = prime_factors(value);
      }
    }
    return list;
  }

 private:
  void add(const std::vector<std::uint64_t>& values, bool prime) {
    for (const std::uint64_t value : values) {
      if (value > 1 && is_prime(value) == prime) values_.insert(value);
    }
  }

  std::set<std::uint64_t> values_;
};

std::vector<std::uint64_t> numbers_below(std::uint64_t end) {
  std::vector<std::uint64_t> values;
  for (std::uint64_t value = 2; value < end; ++value) values.push_back(value);
  return values;
}

}  // namespace

PrimeList known_at(int grade) {
  constexpr int kLowestPicture = 10;
  Lessons lessons;
  lessons.primes(numbers_of(1));
  lessons.primes(numbers_of(2));
  if (grade >= 2) {
    lessons.primes(numbers_below(200));
    lessons.composites(numbers_below(50));
  }
  if (grade >= 3) {
    lessons.primes(rows_of(3, kLowestPicture));
    lessons.quadruplets(3);
    lessons.composites(numbers_below(100));
    lessons.composites({128, 256, 512, 1024, 1312, 1313});
  }
  if (grade >= 4) {
    lessons.primes(numbers_below(1000));
    lessons.primes(rows_of(4, kLowestPicture + 1));
  }
  if (grade >= 5) {
    lessons.primes(numbers_of(3));
    lessons.quadruplets(4);
    lessons.composites(numbers_of(2));
  }
  return lessons.list();
}

PrimeList united(const PrimeList& one, const PrimeList& other) {
  PrimeList both{.factors = one.factors};
  for (const auto numbers : {&PrimeList::primes, &PrimeList::composites}) {
    std::set_union((one.*numbers).begin(), (one.*numbers).end(), (other.*numbers).begin(),
                   (other.*numbers).end(), std::back_inserter(both.*numbers));
  }
  both.factors.insert(other.factors.begin(), other.factors.end());
  return both;
}

bool has_plain_divisor(const Natural& value) {
  return value.remainder(2) == 0 || value.remainder(3) == 0 || value.remainder(5) == 0;
}

std::vector<std::uint64_t> numbers_of(int cards) {
  return rows_of(cards, 1);
}

bool is_quadruplet(std::uint64_t stem) {
  return is_prime(10 * stem + 1) && is_prime(10 * stem + 3) && is_prime(10 * stem + 7) &&
         is_prime(10 * stem + 9);
}

Hand plain_deck() {
  Rules rules;
  rules.jokers = 0;
  return rules.deck();
}

std::vector<Natural> prime_factors(const Natural& value) {
  Budget budget(kQuickFactoringWork);
  Factors factors = factor(value, budget);
  if (!factors.complete()) return {};
  return std::move(factors.primes);
}

std::vector<Play> plain_plays(const Natural& value, std::span<const Natural> factors, PlaySize size) {
  // A long number, or a high power, has more layouts than anyone wants.
  constexpr std::uint64_t kWork = 20'000;
  constexpr std::size_t kEnough = 200;
  std::vector<std::tuple<int, int, std::string, std::size_t>> order;
  std::vector<Play> found;
  Budget budget(kWork);
  for_each_layout(value, factors, plain_deck(), size, budget, [&](const Play& play) {
    order.emplace_back(play.size(), play.card_count(), to_string(play), found.size());
    found.push_back(play);
    return found.size() == kEnough;
  });
  std::sort(order.begin(), order.end());
  std::vector<Play> plays;
  plays.reserve(found.size());
  for (const auto& entry : order) plays.push_back(std::move(found[std::get<3>(entry)]));
  return plays;
}

std::vector<Play> composite_plays(const Natural& value, const PrimeList& list, PlaySize size) {
  const auto written = list.factors.find(value);
  const std::vector<Natural> factors = written != list.factors.end() ? written->second : prime_factors(value);
  if (factors.empty()) return {};
  return plain_plays(value, factors, size);
}

}  // namespace sosu::study
