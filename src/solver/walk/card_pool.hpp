// A hand packed into one word, for the inner loops of the searches.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>

#include "rules/card.hpp"
#include "rules/play.hpp"

namespace sosu {

/// Four bits a rank. A joker is spent only on a value whose own card has run out, which loses no number:
/// whatever the card could spell later, the joker can.
class CardPool {
 public:
  CardPool() = default;
  explicit CardPool(const Hand& hand) {
    for (int rank = 1; rank <= kJokerRank; ++rank) {
      assert(hand.count(card_of(rank)) < 16);
      bits_ += hand.count(card_of(rank)) * one(rank);
    }
  }

  /// Of the value 0, which only a joker spells, there are none.
  int count(int rank) const { return static_cast<int>(bits_ >> (4 * rank) & 15); }
  int jokers() const { return count(kJokerRank); }
  int size() const { return total(bits_); }
  /// Cards of one digit, and of two; jokers are in neither.
  int singles() const { return total(bits_ & (one(10) - 1)); }
  int doubles() const { return total(bits_ & (one(kJokerRank) - one(10))); }
  std::uint64_t bits() const { return bits_; }

  bool can_spell(int value) const { return count(value) > 0 || jokers() > 0; }
  /// These two need can_spell(value).
  Face face(int value) const { return count(value) > 0 ? Face::of(card_of(value)) : Face::joker(value); }
  CardPool without(int value) const { return CardPool(bits_ - one(count(value) > 0 ? value : kJokerRank)); }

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
  explicit CardPool(std::uint64_t bits) : bits_(bits) {}

  static constexpr std::uint64_t one(int rank) { return std::uint64_t{1} << (4 * rank); }
  static int total(std::uint64_t nibbles) {
    constexpr std::uint64_t kLow = 0x0f0f0f0f0f0f0f0fU;
    return static_cast<int>(((nibbles & kLow) + (nibbles >> 4 & kLow)) * 0x0101010101010101U >> 56);
  }

  std::uint64_t bits_ = 0;
};

}  // namespace sosu
