// A query is a message that changes nothing and gets one `answer`. To add one, write a function that reads
// the message and returns the answer's fields, and list it in query_types.cpp. The Service does the rest.
#pragma once

#include <span>
#include <string_view>

#include "protocol/json/encode.hpp"
#include "protocol/json/reader.hpp"
#include "rules/seat_view.hpp"
#include "support/budget.hpp"

namespace sosu {

enum class QueryAccess {
  Anyone,
  /// Anyone but a player in the middle of a room's game with assist off: whatever could tell what is prime.
  Study,
  /// A player who is being shown a hand.
  Seated,
  /// The same, with assist on.
  Assist,
};

enum class QueryPace {
  /// Within a few milliseconds, on the thread that serves the moves.
  Instant,
  /// As a job on another thread, which may be cancelled or run out of time.
  Job,
};

struct Query {
  /// Read every field, and then return `{}` if message.error() is set. To refuse, call message.fail().
  JsonReader message;
  bool online;
  /// For QueryAccess::Seated and Assist; `history` is for a job only.
  SeatView view;
  Events history;

  // For a job only.
  /// Pass it to the Budget, and answer with what there is once it says stop.
  StopCheck stop;
};

struct QueryType {
  std::string_view name;
  QueryAccess access;
  QueryPace pace;
  Json (*answer)(const Query& query);
};

std::span<const QueryType> query_types();

}  // namespace sosu
