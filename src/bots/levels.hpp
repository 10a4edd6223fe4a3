// The one table of bots: what each knows, and how it thinks.
#pragma once

#include <cstdint>
#include <string_view>

#include "bots/bot_config.hpp"
#include "bots/knowledge/mind.hpp"
#include "bots/knowledge/repertoire.hpp"

namespace sosu::bots {

enum class Method { Random, Beginner, CarefulPlan, Plan, Search };

struct Level {
  std::string_view name;
  Learning learning;
  Faculties faculties;
  Method method;
  /// Simulations for each decision.
  std::uint64_t work = 0;
};

/// Null if no bot has this name.
const Level* find_level(std::string_view name);

/// The level's mind, with the changes that the configuration asks for.
Mind make_mind(const Level& level, const BotConfig& config, Discipline discipline = Discipline::Usual);

}  // namespace sosu::bots
