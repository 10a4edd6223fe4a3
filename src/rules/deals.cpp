#include "rules/deals.hpp"

#include <utility>

namespace sosu {
namespace {

void resume_discards(State& state, const SeatView& view, std::span<const Event> history) {
  state.turn = state.playing_from(view.to_act + 1);
  state.shortfall = view.to_discard;
  for (const Event& event : history) {
    const auto* fouled = std::get_if<Fouled>(&event);
    if (fouled == nullptr || fouled->seat == view.to_act || !state.players[fouled->seat].playing()) continue;
    state.turn = fouled->seat;
    // Whoever discards a whole hand is told only its size.
    if (view.to_discard == view.players[view.to_act].cards)
      state.shortfall = std::max(view.to_discard, fouled->shortfall);
  }
  for (Seat seat = view.to_act; seat != state.turn; seat = state.playing_from(seat + 1))
    state.discarders |= 1U << seat;
}

}  // namespace

Deals::Deals(const SeatView& view, std::span<const Event> history, std::span<const Hand> hands)
    : blank_{.rules = view.rules,
             .reversed = view.field.reversed,
             .first = view.first,
             .turn = view.to_act,
             .drew = !view.can_draw,
             .turns = view.turns} {
  Hand loose = view.unseen();
  const Seat seats = static_cast<Seat>(view.players.size());
  for (Seat seat = 0; seat < seats; ++seat) {
    const PlayerView& seen = view.players[seat];
    const Hand& hand = seat == view.seat ? view.hand : hands.empty() ? seen.known : hands[seat];
    if (seat != view.seat) loose -= hand - seen.known;
    missing_[seat] = seen.cards - hand.size();
    blank_.players.push_back({.hand = pack_of(hand),
                              .standing = seen.standing,
                              .passed = seen.passed,
                              .idle_turns = static_cast<std::int16_t>(seen.idle_turns)});
    std::fill_n(blank_.players[seat].known_to.begin(), seats, pack_of(seen.known));
  }
  for (const Card card : loose.cards()) loose_.push_back(card);
  for (const Card card : view.stock)
    blank_.stock.push_back({card, card == Card::Hidden ? std::uint8_t{0} : StockCard::kEveryone});
  for (const Card card : cards_on_field(view.trick, view.rules)) blank_.field_cards.push_back(card);
  if (!view.field.empty()) {
    blank_.field_size = view.field.cards;
    blank_.field_strength = strength_of(view.field.value, view.field.reversed);
    blank_.field_owner = view.trick.back().seat;
  }
  if (view.to_discard > 0) resume_discards(blank_, view, history);
}

State Deals::sample(Random& random) const {
  State state = blank_;
  FixedList<Card, kMaxCards> cards = loose_;
  int left = static_cast<int>(cards.size());
  const auto next = [&] {
    const int place = random.below(left);
    return std::exchange(cards[place], cards[--left]);
  };
  for (Seat seat = 0; seat < state.seats(); ++seat) {
    for (int i = 0; i < missing_[seat]; ++i) state.players[seat].hand += one(rank_of(next()));
  }
  for (StockCard& place : state.stock) {
    if (place.card == Card::Hidden) place.card = next();
  }
  state.deduce();
  return state;
}

}  // namespace sosu
