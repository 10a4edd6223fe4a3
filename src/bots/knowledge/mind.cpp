#include "bots/knowledge/mind.hpp"

#include <algorithm>

#include "number/factoring.hpp"
#include "number/primality.hpp"

namespace sosu::bots {
namespace {

constexpr std::array<std::uint32_t, 10> kScreens = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29};

PrimeList with_unaided(PrimeList list, const Faculties& faculties) {
  for (std::uint64_t n = 2; n <= faculties.checks; ++n) {
    if (is_prime(n)) {
      list.primes.emplace_back(n);
    } else if (n <= kMostFactorised) {
      list.composites.emplace_back(n);
    }
  }
  if (!faculties.plays_composites) return {std::move(list.primes)};
  for (const Natural& composite : list.composites) {
    if (list.factors.count(composite) != 0) continue;
    Budget budget(kQuickFactoringWork);
    Factors factors = factor(composite, budget);
    if (factors.complete()) list.factors[composite] = std::move(factors.primes);
  }
  return list;
}

}  // namespace

Mind::Mind(PrimeList repertoire, const Faculties& faculties)
    : repertoire_(std::move(repertoire)),
      faculties_(faculties),
      book_(with_unaided(repertoire_, faculties),
            faculties.discipline == Discipline::Usual ? ~0U : bit_of(PlayKind::Composite)),
      checked_(strength_of(faculties.checks, false)) {
  for (const std::uint32_t prime : kScreens) {
    if (prime <= faculties.screen)
      screening_gain_ *= static_cast<float>(prime) / static_cast<float>(prime - 1);
  }
}

PrimeList Mind::known_numbers() const {
  PrimeList list = with_unaided(repertoire_, faculties_);
  for (std::vector<Natural>* numbers : {&list.primes, &list.composites}) {
    std::sort(numbers->begin(), numbers->end());
    numbers->erase(std::unique(numbers->begin(), numbers->end()), numbers->end());
  }
  return list;
}

float Mind::chance_prime(const Natural& value) const {
  if (faculties_.knows_every_prime || value <= faculties_.checks) return is_prime(value) ? 1 : 0;
  if (std::binary_search(repertoire_.primes.begin(), repertoire_.primes.end(), value)) return 1;
  if (std::binary_search(repertoire_.composites.begin(), repertoire_.composites.end(), value)) return 0;
  if (value < 2) return 0;
  for (const std::uint32_t prime : kScreens) {
    if (prime <= faculties_.screen && value.remainder(prime) == 0) return value == prime ? 1 : 0;
  }
  return share_of_primes(static_cast<int>(value.to_string().size()));
}

float Mind::guess_chance(int cards, Strength strength, bool reversed) const {
  const Strength rising = reversed ? ~strength : strength;
  if (cards < faculties_.shortest_guess || rising <= checked_) return 0;
  // Past four cards, nearly every set that passes the screen has a prime order.
  if (faculties_.knows_every_prime) return cards > 4 ? 0.98F : 0.7F;
  return share_of_primes(static_cast<int>(rising >> 56));
}

float Mind::share_of_primes(int digits) const {
  // The prime number theorem, for a number that starts with a 5.
  const float logarithm = 2.3026F * (static_cast<float>(digits) - 0.3F);
  return std::min(0.9F, screening_gain_ / logarithm);
}

}  // namespace sosu::bots
