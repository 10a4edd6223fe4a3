// A two-player position as the player to move knows it: what a sure win has to hold against.
#pragma once

#include <optional>

#include "rules/judge.hpp"
#include "rules/seat_view.hpp"
#include "support/result.hpp"

namespace sosu {

struct Situation {
  Rules rules;
  Hand hand;
  Field field;
  /// In the order that they will go under the stock.
  Cards field_cards;
  /// Card::Hidden for each card that is not known.
  Hand opponent;
  /// Top first, with Card::Hidden where the card is not known.
  Cards stock;
  /// The cards that fill the hidden places, in any order.
  Hand unseen;
};

/// Nothing unless the viewer is to play or pass, and has exactly one opponent left.
std::optional<Situation> situation_of(const SeatView& view);

struct SituationError {
  /// The cards beyond what the deck has; Card::Hidden for the unknown ones that it cannot supply.
  Hand extra;
};

/// Completes a situation whose `stock` lists only its known bottom: the rest of the deck is unseen, and
/// what the opponent does not hold of it lies on top.
Result<Situation, SituationError> with_rest_in_stock(Situation situation);

}  // namespace sosu
