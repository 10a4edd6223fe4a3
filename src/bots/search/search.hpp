// The root of the search: picks the moves worth a look, tries each on the same deals, and halves the field
// until one is left.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "bots/network/evaluator.hpp"
#include "bots/search/rivals.hpp"
#include "support/budget.hpp"

namespace sosu::bots {

/// All that a search needs beyond the position.
struct Thinker {
  const Mind& mind;
  const Rivals& rivals;
  const Network& network;
};

struct Inquiry {
  const SeatView& view;
  std::span<const Event> history;
  /// Simulations.
  std::uint64_t work;
  std::uint64_t seed;
  StopCheck stop;
  /// Whether the values matter, and not only which is the greatest. If not, a clear choice ends the search.
  bool wants_values = false;
  /// Is tried on every deal, however poor.
  std::optional<Move> also;
};

struct Estimate {
  Move move;
  /// The chance of being the next to go out.
  float value = 0;
  /// The deals that it was tried on.
  int deals = 0;
};

struct Thought {
  /// Best first, and never empty.
  std::vector<Estimate> estimates;
  std::uint64_t simulations = 0;
  /// Holds the rows of the numbers that it has only seen laid, which the moves may point at.
  std::shared_ptr<const Evaluator> evaluator;
};

Thought search(const Thinker& thinker, const Inquiry& inquiry);

}  // namespace sosu::bots
