// What a seat can do. A game is its rules, its start, its randomness and a list of these.
#pragma once

#include <string_view>
#include <variant>

#include "rules/play.hpp"

namespace sosu {

/// Counted from 0, in turn order.
using Seat = int;

/// HandLimit follows from a draw or a foul, and is never an action.
enum class LeaveReason { Resigned, Disconnected, Timeout, HandLimit };

std::string_view code(LeaveReason reason);

struct Draw {
  friend bool operator==(const Draw&, const Draw&) = default;
};

struct Pass {
  bool timed_out = false;
  friend bool operator==(const Pass&, const Pass&) = default;
};

/// The cards given up because another player's penalty found the stock short, in the order that they go under
/// it.
struct Discard {
  Cards cards;
  friend bool operator==(const Discard&, const Discard&) = default;
};

/// May come out of turn.
struct Leave {
  LeaveReason reason = LeaveReason::Resigned;
  friend bool operator==(const Leave&, const Leave&) = default;
};

/// The game's clock ran out. The table sends this, from any seat.
struct CallTime {
  friend bool operator==(const CallTime&, const CallTime&) = default;
};

using Action = std::variant<Draw, Pass, Play, Discard, Leave, CallTime>;

}  // namespace sosu
