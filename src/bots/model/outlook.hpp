// What one seat knows, packed. A policy is given this and nothing else, inside a playout as well as outside.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "bots/model/move.hpp"
#include "rules/rules.hpp"

namespace sosu::bots {

struct Rival {
  int cards = 0;
  Pack known = 0;
};

struct Outlook {
  const Rules* rules = nullptr;
  Pack hand = 0;
  /// The cards that fill the unknown places.
  Pack unseen = 0;
  /// The others still playing, in turn order.
  std::array<Rival, kMaxPlayers - 1> rivals{};
  int rival_count = 0;
  /// Ranks, top first; 0 where unknown.
  std::span<const std::uint8_t> stock;

  /// 0 when the field is empty.
  int field_size = 0;
  Strength field_strength = 0;
  bool reversed = false;
  bool can_draw = false;
  int to_discard = 0;

  bool leading() const { return field_size == 0; }
  int stock_size() const { return static_cast<int>(stock.size()); }
  int most_cards() const { return rules->max_cards.value_or(kMaxCards); }
  bool fits(int size, Strength strength) const {
    return leading() ? size <= most_cards() : size == field_size && strength > field_strength;
  }
  /// The kinds of row that the rules allow.
  unsigned kinds() const {
    return bit_of(PlayKind::Prime) | (rules->composites ? bit_of(PlayKind::Composite) : 0) |
           (rules->cut ? bit_of(PlayKind::Cut) : 0) | (rules->revolution ? bit_of(PlayKind::Revolution) : 0);
  }
  bool may_finish_on(const Move& move) const {
    return !move.special() || rules->special_finish == SpecialFinish::Allowed;
  }
};

/// Cards to draw if this move turns out a foul.
inline int penalty_of(const Move& move, const Rules& rules) {
  return rules.penalty == Penalty::All     ? size_of(move.cards)
         : rules.penalty == Penalty::Shown ? move.size
                                           : 1;
}

/// Calls `visit(move)` for each move in the book that the seat can make now, and for a lone joker.
template <class Visit>
void for_each_known_move(const Book& book, const Outlook& outlook, Visit visit) {
  const auto offer = [&](const Move& move) {
    if (move.cards != outlook.hand || outlook.may_finish_on(move)) visit(move);
  };
  const int most =
      outlook.leading() ? std::min(size_of(outlook.hand), outlook.most_cards()) : outlook.field_size;
  book.shelf(outlook.reversed)
      .scan(outlook.hand, {std::max(1, outlook.field_size), most, outlook.kinds()},
            [&](const Row& row, Pack cards) {
              if (outlook.fits(row.size, row.strength)) offer(Move::of(row, cards));
              return true;
            });
  if (outlook.field_size <= 1 && jokers_in(outlook.hand) > 0) offer(Move::lone_joker());
}

}  // namespace sosu::bots
