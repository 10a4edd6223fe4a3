// The ways to lay a given number with the cards of a hand: 1213 is QK, QA3, A2K or A2A3.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "number/natural.hpp"
#include "rules/card.hpp"
#include "rules/play.hpp"
#include "solver/digit_tally.hpp"

namespace sosu {

/// A joker cannot be the whole of a play's number, but can be the whole of a factor or an exponent.
enum class Spelled { AsNumber, AsFactor };

/// Keep one for a number that is tried against many hands: a refusal then costs some ten nanoseconds.
/// A joker stands only for a card that the hand has run out of.
class Speller {
 public:
  explicit Speller(const Natural& value, Spelled role = Spelled::AsNumber);

  /// Nothing if the hand cannot spell the number.
  std::optional<int> fewest_jokers(const Hand& hand, CardCount cards = {}) const;
  /// A spelling with the fewest jokers.
  std::optional<Numeral> spell(const Hand& hand, CardCount cards = {}) const;
  /// Up to `most` ways to cut the digits into cards, shortest first.
  std::vector<Numeral> spellings(const Hand& hand, std::size_t most, CardCount cards = {}) const;

 private:
  CardCount without_lone_joker(const Hand& hand, CardCount cards) const;

  std::string digits_;
  DigitTally tally_;
  Spelled role_;
};

/// `spell(1213, hand, 3)` is QA3 or A2K, if the hand has them.
inline std::optional<Numeral> spell(const Natural& value, const Hand& hand, CardCount cards = {}) {
  return Speller(value).spell(hand, cards);
}

}  // namespace sosu
