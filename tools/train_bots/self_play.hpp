// Games between planners, in the bots' own fast model of the game.
#pragma once

#include <cstdint>

#include "bots/knowledge/mind.hpp"
#include "bots/model/world.hpp"
#include "bots/policy/network.hpp"
#include "bots/policy/style.hpp"

namespace sosu::training {

/// The start of a game before the deal.
class Opening {
 public:
  Opening(const Rules& rules, int players);
  Opening(const Opening&) = delete;
  Opening& operator=(const Opening&) = delete;

  bots::World deal(Random& random) const;

 private:
  SeatView view_;
  bots::World blank_;
};

/// The share of the wins that `style` takes from `other`, playing a two-player deal from both seats.
float paired_score(const bots::World& deal, const bots::Mind& mind, const bots::Style& style,
                   const bots::Style& other, std::uint64_t luck);

/// Fits a network from nothing to the results of `games` games.
bots::Network learn(int games);

/// Improves a style's tuning, and its formula if it has no network, by SPSA over `deals` paired games.
bots::Style tune(const bots::Mind& mind, bots::Style style, int deals);

}  // namespace sosu::training
