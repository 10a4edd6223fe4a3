// A computer player. It is handed a seat's view and nothing else.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "rules/action.hpp"
#include "rules/event.hpp"
#include "rules/seat_view.hpp"
#include "support/budget.hpp"

namespace sosu {

/// Keeps nothing between moves, so one bot can serve many seats and threads, and a restart loses nothing.
class Bot {
 public:
  virtual ~Bot() = default;

  /// The next action of `view.seat`, which is to act: never one that the game rejects. After a Draw, ask
  /// again. `history` is the game's events as that seat saw them. Unless `stop` cuts the thinking short, the
  /// same arguments give the same action on every machine.
  [[nodiscard]] virtual Action choose(const SeatView& view, std::span<const Event> history,
                                      std::uint64_t seed, const StopCheck& stop) const = 0;
};

/// The levels that front ends offer, weakest first.
std::span<const std::string_view> bot_levels();

/// Null if no bot has this name. The first call for a name builds its repertoire, so keep the result.
std::shared_ptr<const Bot> make_bot(std::string_view name);

}  // namespace sosu
