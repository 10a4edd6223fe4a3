#include "bots/model/outlook.hpp"

#include "rules/deals.hpp"

namespace sosu::bots {

Outlook outlook_of(const State& state, Seat seat) {
  Outlook outlook{state.rules, state.players[seat].hand};
  for (Seat other = state.playing_from(seat + 1); other != seat; other = state.playing_from(other + 1)) {
    const Pack known = state.known(other, seat);
    const bool content = state.field_size > 0 && (state.players[other].passed || other == state.field_owner);
    outlook.rivals[outlook.rival_count++] = {state.players[other].cards(), known, content};
    outlook.unseen += state.players[other].hand - known;
  }
  Pack buried = 0;
  std::uint8_t* rank = outlook.stock.begin();
  for (const StockCard& place : state.stock) {
    if (place.known_by(seat)) {
      *rank = rank_of(place.card);
    } else {
      buried += one(rank_of(place.card));
    }
    ++rank;
  }
  outlook.stock.resize(state.stock.size());
  outlook.unseen += buried;
  outlook.field_size = state.field_size;
  outlook.field_strength = state.field_strength;
  outlook.reversed = state.reversed;
  outlook.can_draw = state.can_draw() && !reaches_hand_limit(state.rules, size_of(outlook.hand) + 1);
  outlook.to_discard = state.to_discard();
  outlook.idle_turns = state.players[seat].idle_turns;
  return outlook;
}

Outlook outlook_of(const SeatView& view, std::span<const Event> history) {
  // Every deal looks the same from the viewer's seat.
  Random any(0);
  return outlook_of(Deals(view, history).sample(any), view.seat);
}

}  // namespace sosu::bots
