// How long each player without a connection has kept the others waiting. Only their own turns count, so a
// phone that locks while its owner waits costs nothing. Times are on the room's clock.
#pragma once

#include <array>
#include <optional>

#include "rules/action.hpp"
#include "table/settings.hpp"

namespace sosu {

class Absences {
 public:
  /// `awaited` is the seat to act, if it has no connection. True if that has changed.
  bool update(std::optional<Seat> awaited, Millis time) {
    if (awaited == awaited_) return false;
    if (awaited_) spent_[*awaited_] = time - began_;
    if (awaited) began_ = time - spent_[*awaited];
    awaited_ = awaited;
    return true;
  }

  void forgive(Seat seat) { spent_[seat] = 0; }

  /// When the wait for the awaited seat would have begun, had it all been in one piece.
  std::optional<Millis> began() const { return awaited_ ? std::optional(began_) : std::nullopt; }

 private:
  std::array<Millis, kMaxPlayers> spent_{};
  std::optional<Seat> awaited_;
  Millis began_ = 0;
};

}  // namespace sosu
