// Deals the unseen cards many ways, plays every candidate out on the same deals, and drops those that fall
// behind.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "bots/search/playout.hpp"
#include "bots/search/rivals.hpp"
#include "support/budget.hpp"

namespace sosu::bots {

struct Estimate {
  Move move;
  Action action;
  /// The chance of being the next to go out.
  float value = 0;
  /// The deals that it was played out on.
  int deals = 0;
};

struct Inquiry {
  const SeatView& view;
  std::span<const Event> history;
  std::uint64_t work;
  std::uint64_t seed;
  StopCheck stop;
  /// Whether the values matter, and not only which is the greatest. If not, a clear choice ends the search.
  bool wants_values = false;
  /// Is played out on every deal, however poor.
  std::optional<Action> also;
  /// Whether to take `also` for legal if the mind only thinks that it may be.
  bool also_was_known = false;
};

/// Best first, and never empty.
std::vector<Estimate> search(const Mind& mind, const Rivals& rivals, const Inquiry& inquiry);

}  // namespace sosu::bots
