#include "rules/seat_view.hpp"

#include "rules/permits.hpp"

namespace sosu {

Cards cards_on_field(const std::vector<FieldPlay>& trick, const Rules& rules) {
  Cards cards;
  for (const FieldPlay& lying : trick) {
    for (const Card card : spread_of(lying.play, rules).field) cards.push_back(card);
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
