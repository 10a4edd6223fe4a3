#include "study/stats/played_numbers.hpp"

#include <algorithm>

#include "rules/permits.hpp"

namespace sosu {

const Play* number_laid(const RecordedTurn& turn, const Rules& rules) {
  const Play* play = turn.move.as<Play>();
  if (play == nullptr || turn.move.penalty) return nullptr;
  const PlayKind kind = kind_of(*play, rules);
  return kind == PlayKind::Prime || kind == PlayKind::Composite ? play : nullptr;
}

void learn(PrimeList& list, const Play& play) {
  std::vector<Natural>& ascending = play.factors.empty() ? list.primes : list.composites;
  const Natural value = value_of(play.number);
  const auto place = std::lower_bound(ascending.begin(), ascending.end(), value);
  if (place != ascending.end() && *place == value) return;
  ascending.insert(place, value);

  std::vector<Natural> factors;
  for (const Power& power : play.factors) {
    const Natural base = value_of(power.front());
    const Natural whole = product_of({power}).value_or(base);
    for (Natural rest = whole; rest > 1; rest = divide(rest, base).quotient) factors.push_back(base);
  }
  std::sort(factors.begin(), factors.end());
  if (!factors.empty()) list.factors[value] = std::move(factors);
}

void PlayedNumbers::add(const RecordedGame& game, Seat seat) {
  ++games_;
  seats_ |= 1U << seat;
  const auto jokers = [](const Play& play) { return play.cards().count(Card::Joker); };
  for (const RecordedTurn& turn : game.turns) {
    const Play* play = turn.seat == seat ? number_laid(turn, game.rules) : nullptr;
    if (play == nullptr) continue;
    Number& number = numbers_[value_of(play->number)];
    if (number.games == 0 || jokers(*play) < jokers(number.play)) number.play = *play;
    if (number.games == 0 || number.last_game != game.number) ++number.games;
    number.last_game = game.number;
  }
}

std::vector<PlayedNumbers::Number> PlayedNumbers::by_use() const {
  std::vector<Number> numbers;
  numbers.reserve(numbers_.size());
  for (const auto& [value, number] : numbers_) numbers.push_back(number);
  std::reverse(numbers.begin(), numbers.end());
  std::stable_sort(numbers.begin(), numbers.end(),
                   [](const Number& a, const Number& b) { return a.games > b.games; });
  return numbers;
}

std::vector<PlayedNumbers::Number> PlayedNumbers::favourites() const {
  constexpr std::size_t kMostFavourites = 12;
  std::vector<Number> numbers = by_use();
  std::erase_if(numbers, [](const Number& number) { return number.games < 2 || number.play.size() < 2; });
  if (numbers.size() > kMostFavourites) numbers.resize(kMostFavourites);
  return numbers;
}

PrimeList PlayedNumbers::list(std::int64_t but_game) const {
  PrimeList list;
  for (const auto& [value, number] : numbers_) {
    if (number.games > 1 || number.last_game != but_game) learn(list, number.play);
  }
  return list;
}

bool PlayedNumbers::names_a_seat() const {
  constexpr int kPastChance = 10;
  return games_ >= kPastChance && (seats_ & (seats_ - 1)) == 0;
}

}  // namespace sosu
