// The errors that more than one kind of message can meet.
#pragma once

#include "protocol/json/protocol_error.hpp"
#include "table/settings.hpp"

namespace sosu {

inline ProtocolError unknown_table() {
  return {"unknown_table", "there is no such table"};
}

inline ProtocolError no_table() {
  return {"no_table", "this connection is not at a table"};
}

inline ProtocolError not_seated() {
  return {"not_seated", "a spectator cannot do this"};
}

inline ProtocolError not_started() {
  return {"not_started", "the game has not started"};
}

inline ProtocolError game_not_over() {
  return {"game_not_over", "the game is not over"};
}

inline ProtocolError hand_covered() {
  return {"covered", "the hand has not been revealed"};
}

inline ProtocolError offline_refusal() {
  return {"no_rooms", "rooms need a server"};
}

inline ProtocolError rate_limited(Millis wait) {
  return {"rate_limited", "too many of these; try again later", {{"retry", wait}}};
}

}  // namespace sosu
