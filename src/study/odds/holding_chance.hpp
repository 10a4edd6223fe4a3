// The exact chance that cards dealt at random include one of some sets.
#pragma once

#include <optional>
#include <vector>

#include "rules/pack.hpp"
#include "support/budget.hpp"

namespace sosu::study {

/// A hand of the `known` cards, and `hidden` more that are any of the `unseen` with equal chance.
struct RandomHand {
  Pack known = 0;
  Pack unseen = 0;
  int hidden = 0;
};

/// Nothing if the budget runs out.
[[nodiscard]] std::optional<double> holding_chance(const RandomHand& hand, std::vector<Pack> sets,
                                                   Budget& budget);

}  // namespace sosu::study
