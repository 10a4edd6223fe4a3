// What one seat knows, packed. A policy is given this and nothing else, inside a playout as well as outside.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "bots/model/move.hpp"

namespace sosu::bots {

struct Rival {
  int cards = 0;
  Pack known = 0;
};

struct Outlook {
  Rules rules;
  Pack hand = 0;
  /// The cards that fill the unknown places.
  Pack unseen = 0;
  /// The others still playing, in turn order.
  std::array<Rival, kMaxPlayers - 1> rivals{};
  int rival_count = 0;
  /// Ranks, top first; 0 where unknown.
  FixedList<std::uint8_t, kMaxCards> stock;

  /// 0 when the field is empty.
  int field_size = 0;
  Strength field_strength = 0;
  bool reversed = false;
  /// And stay in the game.
  bool can_draw = false;
  int to_discard = 0;

  bool leading() const { return field_size == 0; }
  int stock_size() const { return static_cast<int>(stock.size()); }
  int most_cards() const { return sosu::most_cards(rules); }
  bool fits(int size, Strength strength) const {
    return leading() ? size <= most_cards() : size == field_size && strength > field_strength;
  }
  /// Whether the rules let the seat lay this from these cards.
  bool allows(const Move& move, Pack from) const {
    return sosu::allows(rules, move.play_kind(), move.size, move.cards == from);
  }
  FoulCost cost_of(const Move& foul) const {
    return foul_cost(rules, foul.size, size_of(foul.cards), size_of(hand), stock_size());
  }
};

/// As if it were that seat's turn.
Outlook outlook_of(const State& state, Seat seat);
Outlook outlook_of(const SeatView& view, std::span<const Event> history);

/// Calls `visit(move)` for each move in the book that the seat can make now, and for a lone joker.
template <class Visit>
void for_each_known_move(const Book& book, const Outlook& outlook, Visit visit) {
  const auto offer = [&](const Move& move) {
    if (outlook.allows(move, outlook.hand)) visit(move);
  };
  const int most =
      outlook.leading() ? std::min(size_of(outlook.hand), outlook.most_cards()) : outlook.field_size;
  book.shelf(outlook.reversed)
      .scan(outlook.hand, {std::max(1, outlook.field_size), most}, [&](const Row& row, Pack cards) {
        if (outlook.fits(row.size, row.strength)) offer(Move::of(row, cards));
        return true;
      });
  if (outlook.field_size <= 1 && jokers_in(outlook.hand) > 0) offer(Move::lone_joker());
}

}  // namespace sosu::bots
