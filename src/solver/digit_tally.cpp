#include "solver/digit_tally.hpp"

#include <algorithm>

namespace sosu {
namespace {

int lacking(const Hand& hand, int rank, int needed) {
  return std::max(0, needed - hand.count(card_of(rank)));
}

}  // namespace

DigitTally::DigitTally(std::string_view digits) {
  for (const char digit : digits) append(digit - '0');
}

void DigitTally::append(int digit) {
  ++size_;
  ++counts_[digit];
  if (digit == 1) {
    if (ones_ == Ones::Odd) ++elevens_;
    ones_ = ones_ == Ones::Odd ? Ones::Even : Ones::Odd;
    return;
  }
  if (digit <= 3 && ones_ == Ones::Odd) ++pairs_[digit].free;
  if (digit <= 3 && ones_ == Ones::Even) ++pairs_[digit].costly;
  ones_ = Ones::None;
}

int DigitTally::jokers_for_4_to_9(const Hand& hand) const {
  int jokers = 0;
  for (int digit = 4; digit <= 9; ++digit) jokers += lacking(hand, digit, counts_[digit]);
  return jokers;
}

int DigitTally::jokers_for_0_to_3(const Hand& hand, CardCount cards) const {
  const auto available = [&](int digit) { return pairs_[digit].free + pairs_[digit].costly; };
  const auto elevens_lost = [&](int digit, int taken) { return std::max(0, taken - pairs_[digit].free); };
  const auto jokers_for = [&](int digit, int taken) {
    const int alone = counts_[digit] - taken;
    return lacking(hand, 10 + digit, taken) + (digit == 0 ? alone : lacking(hand, digit, alone));
  };

  int best = hand.count(Card::Joker) + 1;
  for (int tens = available(0); tens >= 0; --tens) {
    const int after_tens = jokers_for(0, tens);
    for (int queens = available(2); queens >= 0 && after_tens < best; --queens) {
      const int after_queens = after_tens + jokers_for(2, queens);
      for (int kings = available(3); kings >= 0 && after_queens < best; --kings) {
        const int after_kings = after_queens + jokers_for(3, kings);
        const int taken = tens + queens + kings;
        const int elevens =
            elevens_ - elevens_lost(0, tens) - elevens_lost(2, queens) - elevens_lost(3, kings);
        const int fewest_jacks = std::max(0, size_ - taken - cards.most);
        for (int jacks = std::min(elevens, size_ - taken - cards.least);
             jacks >= fewest_jacks && after_kings < best; --jacks) {
          const int aces = counts_[1] - taken - 2 * jacks;
          best = std::min(best, after_kings + lacking(hand, 11, jacks) + lacking(hand, 1, aces));
        }
      }
    }
  }
  return best;
}

bool DigitTally::fits(const Hand& hand, CardCount cards) const {
  const int spare = hand.count(Card::Joker) - jokers_for_4_to_9(hand);
  return spare >= 0 && jokers_for_0_to_3(hand, cards) <= spare;
}

}  // namespace sosu
