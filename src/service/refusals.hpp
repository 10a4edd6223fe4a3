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

inline ProtocolError run_by_event() {
  return {"not_owner", "this table is run by its event"};
}

inline ProtocolError match_is_over() {
  return {"match_over", "the match is over"};
}

inline ProtocolError deal_sealed() {
  return {"sealed", "a duplicate deal is not shown until every table has finished it"};
}

inline ProtocolError storage_failed() {
  return {"storage", "the server cannot write to its disk, so nothing has changed"};
}

inline ProtocolError over_quota() {
  return {"quota", "the server stores as much as it may, for this address or in all"};
}

inline ProtocolError offline_refusal() {
  return {"no_rooms", "rooms need a server"};
}

inline ProtocolError rate_limited(Millis wait) {
  return {"rate_limited", "too many of these; try again later", {{"retry", wait}}};
}

}  // namespace sosu
