// Plays a dealt state to its end, each seat seeing only its own outlook.
#pragma once

#include <array>
#include <cstdint>

#include "bots/policy/planner.hpp"

namespace sosu::bots {

/// By seat: the chance of being the next to go out.
using Shares = std::array<float, kMaxPlayers>;

/// Whether it is settled who that is: the first of the state's ranking.
inline bool decided(const State& state) {
  return state.over() || !state.finished.empty();
}

struct Actor {
  const Mind* mind = nullptr;
  const Style* style = &kLearnedStyle;
};

/// By seat.
using Cast = std::array<Actor, kMaxPlayers>;

/// How a playout hands over to the planners' own estimates, which are less exact than a result but far less
/// noisy.
struct Trust {
  /// Turns played before any estimate counts. The default is reached only by a game that goes round in
  /// circles.
  int turns_played = 30;
  /// The part of what is still undecided that each later turn settles, and the remainder that one settles
  /// outright.
  float rate = 1;
  float least = 0;
};

/// A guess is settled by its chance and by `luck`, never by testing a number.
Shares play_out(State state, const Cast& cast, std::uint64_t luck, const Trust& trust = {});

}  // namespace sosu::bots
