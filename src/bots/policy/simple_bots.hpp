// The bots that do not search.
#pragma once

#include <memory>

#include "bots/bot.hpp"
#include "bots/knowledge/mind.hpp"
#include "bots/policy/planner.hpp"

namespace sosu::bots {

/// Any play that it knows.
std::shared_ptr<const Bot> make_random_bot(Mind mind);
/// A beginner: it has no plan, and now and then takes 91 or 119 for a prime.
std::shared_ptr<const Bot> make_weak_bot(Mind mind);
std::shared_ptr<const Bot> make_planning_bot(Mind mind, const Style& style);

/// The planner's choice, or its next best if that is a gamble that cannot be spelled.
Action planned_action(const Mind& mind, const Style& style, const SeatView& view,
                      std::span<const Event> history);

}  // namespace sosu::bots
