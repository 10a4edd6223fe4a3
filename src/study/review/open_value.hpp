// Who is winning, as the network sees it when it is shown every hand. It is never shown the stock's order.
#pragma once

#include <span>
#include <vector>

#include "bots/knowledge/mind.hpp"
#include "rules/game.hpp"

namespace sosu {

/// How many of their likely_finishes() the players are supposed to know.
enum class Hunches { None, Some };
/// Playing on is slower and more accurate, and applies to two players only.
enum class Depth { Glance, PlayingOn };

/// By seat, if everyone has this mind. The game is not over, and
/// `history` is a spectator's.
std::vector<float> open_value(const Game& game, std::span<const Event> history, const bots::Mind& mind,
                              Hunches supposed, Depth depth = Depth::Glance);

}  // namespace sosu
