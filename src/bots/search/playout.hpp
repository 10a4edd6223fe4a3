// Plays a dealt world to its end, each seat seeing only its own outlook.
#pragma once

#include <array>
#include <cstdint>

#include "bots/model/world.hpp"
#include "bots/policy/planner.hpp"

namespace sosu::bots {

/// By seat: the chance of being the next to go out.
using Shares = std::array<float, kMaxPlayers>;

struct Cast {
  std::array<const Mind*, kMaxPlayers> minds;
  Style style;
};

/// A guess is settled by its chance and by `luck`, never by testing a number.
Shares play_out(World world, const Cast& cast, std::uint64_t luck);

}  // namespace sosu::bots
