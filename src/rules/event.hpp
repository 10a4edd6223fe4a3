// What happened in a game, in order. Logs, records and clients are all built from these.
#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "rules/action.hpp"
#include "rules/judge.hpp"

namespace sosu {

/// Watches without a seat, and sees only what is public.
inline constexpr Seat kSpectator = -1;

enum class EndReason { LastPlayer, Stalemate, Time, TurnLimit };

std::string_view code(EndReason reason);

struct Drew {
  Seat seat;
  Card card;
  friend bool operator==(const Drew&, const Drew&) = default;
};

struct Passed {
  Seat seat;
  bool timed_out;
  friend bool operator==(const Passed&, const Passed&) = default;
};

struct Played {
  Seat seat;
  Play play;
  PlayKind kind;
  friend bool operator==(const Played&, const Played&) = default;
};

struct Fouled {
  Seat seat;
  Play play;
  Verdict verdict;
  /// In the order drawn.
  Cards penalty;
  /// How many more the stock would have had to hold.
  int shortfall;
  friend bool operator==(const Fouled&, const Fouled&) = default;
};

struct Discarded {
  Seat seat;
  Cards cards;
  friend bool operator==(const Discarded&, const Discarded&) = default;
};

struct Cleared {
  Seat leader;
  friend bool operator==(const Cleared&, const Cleared&) = default;
};

struct WentOut {
  Seat seat;
  /// From 1.
  int place;
  friend bool operator==(const WentOut&, const WentOut&) = default;
};

struct Left {
  Seat seat;
  LeaveReason reason;
  friend bool operator==(const Left&, const Left&) = default;
};

struct Ended {
  EndReason reason;
  /// Every seat, best first.
  std::vector<Seat> ranking;
  friend bool operator==(const Ended&, const Ended&) = default;
};

using Event = std::variant<Drew, Passed, Played, Fouled, Discarded, Cleared, WentOut, Left, Ended>;
using Events = std::vector<Event>;

/// The event with Card::Hidden in place of each card that another seat drew or discarded.
[[nodiscard]] Event seen_by(Seat viewer, Event event);

}  // namespace sosu
