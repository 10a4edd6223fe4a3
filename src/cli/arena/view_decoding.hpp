// A seat's view and its events, read back from the bot protocol. As with the table's decoders, what these
// return is good only if the reader has no error afterwards.
#pragma once

#include "protocol/json/reader.hpp"
#include "rules/seat_view.hpp"

namespace sosu::cli {

/// Also checks that the seat is to act and that the cards add up to the deck, since a bot relies on both.
SeatView decode_bot_view(const JsonReader& json, const Rules& rules);

Event decode_seen_event(const JsonReader& json, const SeatView& view);

}  // namespace sosu::cli
