// A packed hand, as the searches spend it on the values of a number.
#pragma once

#include <algorithm>
#include <cstdint>

#include "rules/pack.hpp"
#include "rules/play.hpp"

namespace sosu {

/// A joker is spent only on a value whose own card has run out, which loses no number:
/// whatever the card could spell later, the joker can.
class CardPool {
 public:
  CardPool() = default;
  explicit CardPool(const Hand& hand) : bits_(pack_of(hand)) {}

  /// Of the value 0, which only a joker spells, there are none.
  int count(int rank) const { return copies(bits_, rank); }
  int jokers() const { return count(kJokerRank); }
  int size() const { return size_of(bits_); }
  /// Cards of one digit, and of two; jokers are in neither.
  int singles() const { return size_of(bits_ & (one(10) - 1)); }
  int doubles() const { return size_of(bits_ & (one(kJokerRank) - one(10))); }
  Pack bits() const { return bits_; }

  bool can_spell(int value) const { return count(value) > 0 || jokers() > 0; }
  /// These two need can_spell(value).
  Face face(int value) const { return count(value) > 0 ? Face::of(card_of(value)) : Face::joker(value); }
  CardPool without(int value) const { return CardPool(bits_ - one(count(value) > 0 ? value : kJokerRank)); }

  /// The same for several values at once, counted as in a Pack.
  bool can_spell_all(Pack values) const { return jokers_in(laid_for(values, bits_)) <= jokers(); }
  CardPool without_all(Pack values) const { return CardPool(bits_ - laid_for(values, bits_)); }

  /// The digits that all the cards spell: a joker is one digit, or two.
  int fewest_digits() const { return size() + doubles(); }
  int most_digits() const { return fewest_digits() + jokers(); }

  bool can_supply(int one_digit, int two_digit) const {
    return std::max(0, one_digit - singles()) + std::max(0, two_digit - doubles()) <= jokers();
  }
  CardPool with_jokers(int kept) const { return CardPool(bits_ - (jokers() - kept) * one(kJokerRank)); }
  /// The cards that a number of this many cards is spelled from: a joker alone is not a number.
  CardPool for_number_of(int cards) const { return cards == 1 ? with_jokers(0) : *this; }

  /// Roughly the number of ways to lay `cards` values in a row. It stops growing past 2^40.
  std::uint64_t arrangements(int cards) const {
    int kinds = 0;
    for (int rank = 1; rank <= kTopRank; ++rank) kinds += count(rank) > 0 ? 1 : 0;
    const int plain = size() - jokers();
    std::uint64_t ways = 1;
    for (int i = 0; i < cards && ways >> 40 == 0; ++i) {
      ways *= i < jokers() ? kTopRank + 1 : std::max(1, std::min(plain + 2 * jokers() - i, kinds + jokers()));
    }
    return ways;
  }

  friend bool operator==(const CardPool&, const CardPool&) = default;

 private:
  explicit CardPool(Pack bits) : bits_(bits) {}

  Pack bits_ = 0;
};

}  // namespace sosu
