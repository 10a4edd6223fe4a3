// Cards as they are laid down: a number, and perhaps the factors that justify it.
#pragma once

#include <cstdint>
#include <vector>

#include "number/natural.hpp"
#include "rules/card.hpp"

namespace sosu {

/// A card and what it reads as: its rank, or for a joker the declared 0 to 13.
struct Face {
  static constexpr std::int8_t kUndeclared = -1;

  Card card = Card::Joker;
  std::int8_t value = kUndeclared;

  static constexpr Face of(Card card) {
    return {card, card == Card::Joker ? kUndeclared : static_cast<std::int8_t>(card)};
  }
  static constexpr Face joker(int value) { return {Card::Joker, static_cast<std::int8_t>(value)}; }

  bool declared() const { return value != kUndeclared; }

  friend bool operator==(const Face&, const Face&) = default;
};

/// Cards side by side, read as one decimal number.
using Numeral = std::vector<Face>;

/// A base, then its exponents: 2^3^2 is {2, 3, 2}.
using Power = std::vector<Numeral>;

int digit_count(const Numeral& numeral);
/// Needs every joker declared, and at most Natural::kMaxDigits digits.
Natural value_of(const Numeral& numeral);

struct Play {
  Numeral number;
  std::vector<Power> factors;

  /// The "n" of an n-card play: factor cards do not count.
  int size() const { return static_cast<int>(number.size()); }
  /// One joker in place of the number.
  bool lone_joker() const { return number.size() == 1 && number[0].card == Card::Joker; }
  /// Left to right.
  Cards number_cards() const;
  Cards factor_cards() const;
  Cards cards_in_order() const;
  /// Every card laid, factor cards included.
  Hand cards() const;
  int card_count() const;

  friend bool operator==(const Play&, const Play&) = default;
};

/// Whether the hand has every card of the play, each serving once.
bool holds(const Hand& hand, const Play& play);

/// Visits the number, then each base and exponent, left to right. Takes a const or a mutable play.
template <class AnyPlay, class Visit>
void for_each_numeral(AnyPlay& play, Visit visit) {
  visit(play.number);
  for (auto& power : play.factors) {
    for (auto& numeral : power) visit(numeral);
  }
}

}  // namespace sosu
