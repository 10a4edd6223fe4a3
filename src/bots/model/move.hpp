// A play as search handles it: a set of cards and a strength, with no order until it is really made.
#pragma once

#include <cstdint>

#include "bots/knowledge/book.hpp"
#include "rules/state.hpp"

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

  static Move of(PlayKind play, int size, Pack cards, Strength strength, const Row* row = nullptr) {
    constexpr std::array kKinds{Kind::Number, Kind::Number, Kind::Cut, Kind::Revolution, Kind::Joker};
    return {kKinds[static_cast<int>(play)], size, cards, strength, 1, row};
  }
  static Move of(const Row& row, Pack cards) {
    return row.kind == PlayKind::Joker ? lone_joker() : of(row.kind, row.size, cards, row.strength, &row);
  }
  static Move lone_joker() { return {Kind::Joker, 1, kJoker}; }

  /// For a move that lays cards.
  PlayKind play_kind() const {
    if (kind == Kind::Number) return size_of(cards) > size ? PlayKind::Composite : PlayKind::Prime;
    return kind == Kind::Cut ? PlayKind::Cut : kind == Kind::Joker ? PlayKind::Joker : PlayKind::Revolution;
  }
  bool keeps_lead() const { return kind == Kind::Cut || kind == Kind::Joker; }
  bool lays_cards() const { return kind == Kind::Number || kind == Kind::Revolution || keeps_lead(); }
  bool is_guess() const { return chance > 0 && chance < 1; }
  /// Whether it is the same choice of cards, whatever their order.
  bool same_cards(const Move& other) const {
    return kind == other.kind && size == other.size && cards == other.cards;
  }

  friend bool operator==(const Move&, const Move&) = default;
};

/// `stands` is false for a guess that turns out a foul.
void apply(State& state, const Move& move, bool stands, Random& random);

/// Shuffles the cards of the stock whose place nobody knows.
void shuffle_unseen_stock(State& state, Random& random);

}  // namespace sosu::bots
