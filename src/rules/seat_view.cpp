#include "rules/seat_view.hpp"

namespace sosu {

Cards cards_on_field(const std::vector<FieldPlay>& trick, const Rules& rules) {
  Cards cards;
  for (const FieldPlay& lying : trick) {
    for (const Face face : lying.play.number) cards.push_back(face.card);
    if (rules.factors != FactorReturn::WithField) continue;
    for (const Card card : lying.play.factor_cards()) cards.push_back(card);
  }
  return cards;
}

Hand SeatView::unseen() const {
  Hand cards = rules.deck() - hand - Hand(stock) - Hand(cards_on_field(trick, rules));
  for (Seat other = 0; other < static_cast<Seat>(players.size()); ++other) {
    if (other != seat) cards -= players[other].known;
  }
  return cards;
}

}  // namespace sosu
