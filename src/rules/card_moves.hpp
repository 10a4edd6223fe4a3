// Moves cards between the hands, the field and the stock, and keeps track of who has seen which.
// What a viewer knows is only ever updated from what that viewer saw, so it cannot leak a card.
#pragma once

#include "rules/position.hpp"

namespace sosu {

/// Takes up to `count` cards from the stock into the hand.
Cards draw_cards(Position& position, Seat seat, int count);

/// Lays a legal play on the field.
void lay_cards(Position& position, Seat seat, const Play& play, const Rules& rules);

/// The cards of a foul, which everyone sees before they go back to the hand.
void show_cards(Position& position, Seat seat, const Hand& cards);

/// Puts cards from the hand under the stock, face down and in order.
void discard_cards(Position& position, Seat seat, const Cards& cards);

/// Puts a leaver's hand under the stock, shuffled.
void give_up_hand(Position& position, Seat seat, Random& random);

/// Puts the trick under the stock.
void return_trick(Position& position, const Rules& rules, Random& random);

}  // namespace sosu
