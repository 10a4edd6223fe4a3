// Games between planners.
#pragma once

#include <cstdint>

#include "bots/knowledge/mind.hpp"
#include "bots/policy/network.hpp"
#include "bots/policy/style.hpp"
#include "rules/position.hpp"

namespace sosu::training {

/// The share of the wins that `style` takes from `other`, playing a two-player deal from both seats.
float paired_score(const State& deal, const bots::Mind& mind, const bots::Style& style,
                   const bots::Style& other, std::uint64_t luck);

/// Fits a network from nothing to the results of `games` games.
bots::Network learn(int games);

/// Improves a style's tuning, and its formula if it has no network, by SPSA over `deals` paired games.
bots::Style tune(const bots::Mind& mind, bots::Style style, int deals);

}  // namespace sosu::training
