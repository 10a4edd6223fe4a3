// Matches between networks, for the learning curve.
#pragma once

#include <optional>
#include <string>

#include "bots/arena/standings.hpp"
#include "bots/network/network.hpp"
#include "notation/prime_list.hpp"
#include "variety.hpp"

namespace sosu::train {

struct Entrant {
  /// Null for `planner`.
  const bots::Network* network = nullptr;
  /// With none it plays the policy's first choice.
  std::uint64_t work = 0;
  /// The level whose mind it has.
  std::string level = "planner";
  std::optional<PrimeList> list;
};

/// One `subject` against a `rival` in each other seat.
Standings gauge(const Entrant& subject, const Entrant& rival, const Setting& setting, int games,
                std::uint64_t seed);

}  // namespace sosu::train
