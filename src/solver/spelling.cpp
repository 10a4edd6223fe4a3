#include "solver/spelling.hpp"

#include <algorithm>
#include <string_view>

namespace sosu {
namespace {

/// Walks the spellings from the left, a two-digit card first, and enters no branch that has none.
struct SpellingWalk {
  Hand hand;
  std::size_t most;
  Numeral laid;
  std::vector<Numeral> found;

  /// The hand can spell `digits`.
  void extend(std::string_view digits, CardCount cards) {
    if (digits.empty()) {
      found.push_back(laid);
      return;
    }
    const bool choice = digits.size() >= 2 && digits[0] == '1' && digits[1] <= '3';
    if (choice) lay(10 + digits[1] - '0', digits.substr(2), cards, choice);
    lay(digits[0] - '0', digits.substr(1), cards, choice);
  }

  void lay(int value, std::string_view rest, CardCount cards, bool may_fail) {
    const bool held = value != 0 && hand.count(card_of(value)) > 0;
    const Face face = held ? Face::of(card_of(value)) : Face::joker(value);
    if (found.size() >= most || hand.count(face.card) == 0) return;
    const CardCount left(cards.least - 1, cards.most - 1);
    hand.remove(face.card);
    laid.push_back(face);
    if (!may_fail || DigitTally(rest).fits(hand, left)) extend(rest, left);
    laid.pop_back();
    hand.add(face.card);
  }
};

}  // namespace

Speller::Speller(const Natural& value, Spelled role)
    : digits_(value.to_string()), tally_(digits_), role_(role) {}

CardCount Speller::without_lone_joker(const Hand& hand, CardCount cards) const {
  if (role_ == Spelled::AsFactor || digits_.size() > 2) return cards;
  const int value = digits_.size() == 1 ? digits_[0] - '0' : 10 * (digits_[0] - '0') + digits_[1] - '0';
  if (value <= kTopRank && hand.count(card_of(value)) == 0) cards.least = std::max(cards.least, 2);
  return cards;
}

std::optional<int> Speller::fewest_jokers(const Hand& hand, CardCount cards) const {
  const int held = hand.count(Card::Joker);
  int jokers = tally_.jokers_for_4_to_9(hand);
  if (jokers > held || digits_[0] == '0') return std::nullopt;
  jokers += tally_.jokers_for_0_to_3(hand, without_lone_joker(hand, cards));
  return jokers <= held ? std::optional(jokers) : std::nullopt;
}

std::optional<Numeral> Speller::spell(const Hand& hand, CardCount cards) const {
  const std::optional<int> jokers = fewest_jokers(hand, cards);
  if (!jokers) return std::nullopt;
  SpellingWalk walk{hand, 1};
  walk.hand.remove(Card::Joker, hand.count(Card::Joker) - *jokers);
  walk.laid.reserve(digits_.size());
  walk.extend(digits_, without_lone_joker(hand, cards));
  return std::move(walk.found.front());
}

std::vector<Numeral> Speller::spellings(const Hand& hand, std::size_t most, CardCount cards) const {
  SpellingWalk walk{hand, most};
  const int digits = static_cast<int>(digits_.size());
  for (int count = std::max(cards.least, digits / 2); count <= std::min(cards.most, digits); ++count) {
    if (fewest_jokers(hand, count)) walk.extend(digits_, count);
  }
  return std::move(walk.found);
}

}  // namespace sosu
