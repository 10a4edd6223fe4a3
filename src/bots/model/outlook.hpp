// What one seat knows, packed. A policy is given this and nothing else, inside a search as well as outside.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "bots/model/move.hpp"

namespace sosu::bots {

struct Rival {
  int cards = 0;
  Pack known = 0;
  /// Has laid the play on top, or let it pass: the field clears once that is true of everyone.
  bool content = false;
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
  /// Turns of its own towards a stalemate.
  int idle_turns = 0;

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

}  // namespace sosu::bots
