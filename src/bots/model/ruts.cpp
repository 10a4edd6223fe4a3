#include "bots/model/ruts.hpp"

namespace sosu::bots {

Ruts::Ruts(const SeatView& view, std::span<const Event> history) : hand_(pack_of(view.hand)) {
  constexpr int kDrawsAFoul = 4;
  Pack hand = hand_;
  int fewest = size_of(hand);
  int draws = 0;
  int draws_since_fewest = 0;
  for (std::size_t i = history.size(); i-- > 0;) {
    const Event& event = history[i];
    if (const auto* drew = std::get_if<Drew>(&event); drew != nullptr && drew->seat == view.seat) {
      hand -= one(rank_of(drew->card));
      ++draws;
    } else if (const auto* gone = std::get_if<Discarded>(&event);
               gone != nullptr && gone->seat == view.seat) {
      hand += pack_of(gone->cards);
    } else if (const auto* foul = std::get_if<Fouled>(&event); foul != nullptr && foul->seat == view.seat) {
      hand -= pack_of(foul->penalty);
      fouls_ += hand == hand_ ? 1 : 0;
      draws += kDrawsAFoul;
    } else if (const auto* played = std::get_if<Played>(&event);
               played != nullptr && played->seat == view.seat) {
      const Pack cards = pack_of(played->play.cards());
      hand += cards;
      if (hand == hand_) laid_.push_back(cards);
    }
    if (size_of(hand) > fewest) continue;
    fewest = size_of(hand);
    draws_since_fewest = draws;
  }
  // Where a play is a card or two, some hands can never be emptied, and a stalemate is the only end.
  drawn_enough_ = draws_since_fewest >= (most_cards(view.rules) <= 2 ? 20 : 120);
}

bool Ruts::repeats(const Move& move) const {
  constexpr int kEnough = 2;
  if (move.kind == Move::Kind::Draw) return drawn_enough_;
  if (move.cards == hand_ && move.chance > 0) return false;
  if (move.chance < 1 && (fouls_ >= kEnough || drawn_enough_)) return true;
  return move.lays_cards() && std::count(laid_.begin(), laid_.end(), move.cards) >= kEnough;
}

}  // namespace sosu::bots
