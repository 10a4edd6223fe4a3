#include "rules/event.hpp"

#include <algorithm>

namespace sosu {

Event seen_by(Seat viewer, Event event) {
  const auto hide = [](Cards& cards) { std::fill(cards.begin(), cards.end(), Card::Hidden); };
  if (auto* drew = std::get_if<Drew>(&event); drew && drew->seat != viewer) drew->card = Card::Hidden;
  if (auto* foul = std::get_if<Fouled>(&event); foul && foul->seat != viewer) hide(foul->penalty);
  if (auto* discard = std::get_if<Discarded>(&event); discard && discard->seat != viewer)
    hide(discard->cards);
  return event;
}

}  // namespace sosu
