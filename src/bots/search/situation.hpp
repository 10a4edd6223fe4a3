// Questions that the tree and the prover both ask of a state.
#pragma once

#include <optional>

#include "rules/state.hpp"

namespace sosu::bots {

/// Whether the seat is the next to go out, once that is decided.
inline std::optional<bool> comes_first(const State& state, Seat seat) {
  if (!state.finished.empty()) return state.finished[0] == seat;
  if (!state.players[seat].playing()) return false;
  if (state.over()) return state.ranking()[0] == seat;
  return std::nullopt;
}

/// Two players are left, and each knows the other's hand.
inline bool hands_open(const State& state) {
  const Seat seat = state.to_act();
  const Seat other = state.playing_from(seat + 1);
  return state.known(seat, other) == state.players[seat].hand &&
         state.known(other, seat) == state.players[other].hand && state.playing_from(other + 1) == seat;
}

/// Both also know the order of the stock.
inline bool all_open(const State& state) {
  const Seat seat = state.to_act();
  const Seat other = state.playing_from(seat + 1);
  return hands_open(state) &&
         std::all_of(state.stock.begin(), state.stock.end(),
                     [&](const StockCard& place) { return place.known_by(seat) && place.known_by(other); });
}

/// A hash of what the seat to act can see.
inline std::uint64_t key_of(const State& state) {
  const Seat seat = state.to_act();
  std::uint64_t key = mix(state.players[seat].hand) + state.field_strength;
  for (Seat other = 0; other < state.seats(); ++other) {
    const Player& player = state.players[other];
    const int idle = state.rules.stalemate ? player.idle_turns : 0;
    key = mix(key + (other == seat ? 0 : state.known(other, seat))) +
          (player.cards() << 4 | idle << 1 | player.passed);
  }
  for (const StockCard& place : state.stock)
    key = key * 0x100000001b3U + (place.known_by(seat) ? rank_of(place.card) : 0) + 1;
  const int owner = state.field_size > 0 ? state.field_owner : 0;
  return mix(mix(key) + (state.to_discard() << 16 | state.field_size << 8 | owner << 5 | seat << 2 |
                         state.can_draw() << 1 | state.reversed));
}

}  // namespace sosu::bots
