#include "solver/situation.hpp"

namespace sosu {

std::optional<Situation> situation_of(const SeatView& view) {
  if (view.end || view.seat != view.to_act || view.to_discard > 0) return std::nullopt;
  std::optional<Hand> opponent;
  for (Seat seat = 0; seat < static_cast<Seat>(view.players.size()); ++seat) {
    const PlayerView& player = view.players[seat];
    if (seat == view.seat || player.standing != Standing::Playing) continue;
    if (opponent) return std::nullopt;
    opponent = player.known;
    opponent->add(Card::Hidden, player.cards - player.known.size());
  }
  if (!opponent) return std::nullopt;
  return Situation{view.rules, view.hand,  view.field,   cards_on_field(view.trick, view.rules),
                   *opponent,  view.stock, view.unseen()};
}

Result<Situation, SituationError> with_rest_in_stock(Situation situation) {
  // Summed one part at a time, since four parts of kMaxCards each would overflow a Hand.
  Hand rest = situation.rules.deck();
  for (Hand part : {situation.hand, Hand(situation.field_cards), situation.opponent, Hand(situation.stock)}) {
    part.remove(Card::Hidden, part.count(Card::Hidden));
    if (!rest.contains(part)) return SituationError{part - rest};
    rest -= part;
  }
  const int on_top =
      rest.size() - situation.opponent.count(Card::Hidden) - Hand(situation.stock).count(Card::Hidden);
  if (on_top < 0) {
    SituationError error;
    error.extra.add(Card::Hidden, -on_top);
    return error;
  }
  situation.stock.insert(situation.stock.begin(), on_top, Card::Hidden);
  situation.unseen = rest;
  return situation;
}

}  // namespace sosu
