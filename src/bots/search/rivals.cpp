#include "bots/search/rivals.hpp"

#include <algorithm>
#include <map>

#include "bots/knowledge/repertoire.hpp"
#include "support/random.hpp"

namespace sosu::bots {
namespace {

/// A fixed fraction from 0 to 1 for each number and purpose.
float lot_of(const Natural& value, std::uint64_t purpose) {
  return static_cast<float>(mix(value.low_u64() + mix(purpose)) >> 48) / 65536;
}

/// Spelled with T, J, Q and K alone: the trumps, which every player learns first.
bool all_court_cards(const std::string& digits) {
  for (std::size_t i = 0; i < digits.size(); i += 2) {
    if (i + 1 == digits.size() || digits[i] != '1' || digits[i + 1] > '3') return false;
  }
  return true;
}

PrimeList imagined_list(const Mind& own) {
  std::map<std::size_t, Natural> top_trumps;
  for (const Natural& prime : own.repertoire().primes) {
    const std::string digits = prime.to_string();
    if (all_court_cards(digits)) top_trumps[digits.size()] = prime;
  }
  const std::size_t size = own.repertoire().primes.size();
  Syllabus syllabus = syllabus_of(size < 400    ? Learning::Normal
                                  : size < 1200 ? Learning::Strong
                                                : Learning::Master);
  syllabus.seed = kCutNumber;
  syllabus.quadruplets = syllabus.lows = syllabus.composites = 0;
  return generate_repertoire(syllabus, [&](const Natural& value) {
    const float chance = own.chance_prime(value);
    if (lot_of(value, 0) >= chance) return false;
    // Whoever learns a top trump learns that it is the top.
    const std::string digits = value.to_string();
    const auto top = top_trumps.find(digits.size());
    return chance == 1 || top == top_trumps.end() || value < top->second || !all_court_cards(digits);
  });
}

Mind blend(const Mind& own, float own_share, const PrimeList& imagined, float imagined_share) {
  constexpr std::uint64_t kLargestTwoCardPrime = 1213;
  constexpr std::uint32_t kUsualScreen = 13;
  PrimeList list{{}, own.repertoire().composites, own.repertoire().factors};
  const auto take = [&](const PrimeList& from, float share) {
    for (const Natural& prime : from.primes) {
      const bool basic = prime <= kLargestTwoCardPrime || all_court_cards(prime.to_string());
      if (basic || lot_of(prime, 1) < share) list.primes.push_back(prime);
    }
  };
  take(own.repertoire(), own_share);
  take(imagined, imagined_share);
  std::sort(list.primes.begin(), list.primes.end());
  list.primes.erase(std::unique(list.primes.begin(), list.primes.end()), list.primes.end());
  return {std::move(list),
          {std::min(own.faculties().checks, kMostFactorised), std::min(own.faculties().screen, kUsualScreen),
           Faculties{}.shortest_guess, false, own.faculties().discipline}};
}

}  // namespace

Rivals::Rivals(const Mind& own) {
  // Composites cannot be guessed at, so there is nothing to imagine.
  if (own.faculties().discipline == Discipline::Composite) {
    minds_.push_back(blend(own, 1, {}, 0));
    return;
  }
  const PrimeList imagined = imagined_list(own);
  // Three copies of a very long list would take too much memory.
  constexpr std::size_t kLongList = 5000;
  if (own.repertoire().primes.size() > kLongList) {
    minds_.push_back(blend(own, 1, imagined, 1));
    return;
  }
  // A list shorter than a casual player's is no guide to how much the others know.
  const bool short_list = own.repertoire().primes.size() < 150;
  minds_.push_back(blend(own, 0.3F, imagined, short_list ? 0.4F : 0.05F));
  minds_.push_back(blend(own, 0.85F, imagined, short_list ? 0.8F : 0.15F));
  minds_.push_back(blend(own, 1, imagined, 1));
}

Rivals Rivals::without_composites() const {
  Rivals rivals = *this;
  for (Mind& mind : rivals.minds_) {
    Faculties faculties = mind.faculties();
    faculties.plays_composites = false;
    mind = Mind(mind.repertoire(), faculties);
  }
  return rivals;
}

Rivals::Odds Rivals::odds(Seat seat, std::span<const Event> history, const Mind& own) {
  int unfamiliar = 0;
  for (const Event& event : history) {
    const auto* played = std::get_if<Played>(&event);
    if (played == nullptr || played->seat != seat || played->kind != PlayKind::Prime) continue;
    if (own.chance_prime(value_of(played->play.number)) < 1) ++unfamiliar;
  }
  return {2, 7, 1 + 3 * std::min(unfamiliar, 4)};
}

}  // namespace sosu::bots
