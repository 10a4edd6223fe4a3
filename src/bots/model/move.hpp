// A play as search handles it: a set of cards and a strength, with no order until it is really made.
#pragma once

#include <cstdint>

#include "bots/knowledge/book.hpp"

namespace sosu::bots {

struct Move {
  enum class Kind : std::uint8_t {
    Pass,
    Draw,
    Discard,
    /// A prime or a composite that stays on the field, if `chance` allows.
    Number,
    Cut,
    Revolution,
    Joker,
    /// A foul on purpose, with false factors if it has more cards than its size.
    Foul,
  };

  Kind kind = Kind::Pass;
  /// Cards in the number.
  int size = 0;
  Pack cards = 0;
  Strength strength = 0;
  /// That it is legal: below 1 for a guess.
  float chance = 1;
  /// Null unless it comes from a book.
  const Row* row = nullptr;

  static Move of(const Row& row, Pack cards) {
    const Kind kind = row.kind == PlayKind::Cut          ? Kind::Cut
                      : row.kind == PlayKind::Revolution ? Kind::Revolution
                                                         : Kind::Number;
    return {kind, row.size, cards, row.strength, 1, &row};
  }
  static Move lone_joker() { return {Kind::Joker, 1, kJoker}; }

  bool keeps_lead() const { return kind == Kind::Cut || kind == Kind::Joker; }
  bool special() const { return keeps_lead() || kind == Kind::Revolution; }
  bool lays_cards() const { return kind == Kind::Number || special(); }

  friend bool operator==(const Move&, const Move&) = default;
};

}  // namespace sosu::bots
