#include "bots/analysis.hpp"

#include "bots/levels.hpp"
#include "bots/policy/actions.hpp"
#include "bots/policy/planner.hpp"
#include "bots/search/searching_bot.hpp"
#include "bots/search/situation.hpp"
#include "bots/search/tree.hpp"
#include "bots/search/unfolder.hpp"

namespace sosu {
namespace {

/// What a bot thinks with for one request.
class Sitting {
 public:
  Sitting(const bots::SearchingBot& bot, const SeatView& view, const AnalysisOptions& options)
      : usual_(bot.thinker_at(view, options.stop, room_)) {
    if (!options.rivals_play_composites) rivals_ = usual_.rivals.without_composites();
  }

  bots::Thinker thinker() const { return {usual_.mind, rivals_ ? *rivals_ : usual_.rivals, usual_.network}; }

 private:
  std::optional<bots::Mind> room_;
  bots::Thinker usual_;
  std::optional<bots::Rivals> rivals_;
};

Candidate candidate_of(const bots::Estimate& estimate, Action action, const bots::Mind& mind,
                       const bots::Outlook& outlook) {
  Candidate candidate{std::move(action), estimate.value, estimate.move.chance};
  candidate.deals = estimate.deals;

  Pack left = outlook.hand;
  for (const bots::Move& move : bots::Planner(mind, bots::kPlannerStyle, outlook).line(estimate.move)) {
    candidate.plan.push_back(candidate.plan.empty() ? *std::get_if<Play>(&candidate.action)
                                                    : bots::spell_move(move));
    left -= move.cards;
  }
  candidate.plan_goes_out = left == 0;
  return candidate;
}

}  // namespace

std::optional<Analyst> Analyst::make(const BotConfig& config) {
  const bots::Level* level = bots::find_level(config.name);
  if (level == nullptr) return std::nullopt;
  return Analyst(std::make_shared<Bots>([level, config](bots::Discipline discipline) {
    return std::make_shared<bots::SearchingBot>(bots::make_mind(*level, config, discipline), level->work);
  }));
}

Analysis Analyst::analyse(const SeatView& view, std::span<const Event> history,
                          const AnalysisOptions& options) const {
  const Sitting sitting(bots_->under(view.rules), view, options);
  const bots::Thinker thinker = sitting.thinker();
  std::optional<bots::Move> also;
  if (options.also) also = bots::move_for(*options.also, thinker.mind, view, history);
  if (also && also->chance > 0 && options.also_was_known) also->chance = 1;
  const bots::Thought thought =
      bots::search(thinker, {view, history, options.work, options.seed, options.stop, true, also});

  const bots::Outlook outlook = bots::outlook_of(view, history);
  Analysis analysis;
  for (const bots::Estimate& estimate : thought.estimates) {
    const bool is_also =
        also && !analysis.also && also->same_cards(estimate.move) && also->strength == estimate.move.strength;
    auto action = is_also ? options.also : bots::action_for(estimate.move, thinker.mind, view, history);
    if (!action || (!is_also && action == options.also)) continue;
    if (is_also) analysis.also = analysis.candidates.size();
    analysis.candidates.push_back(candidate_of(estimate, std::move(*action), thinker.mind, outlook));
  }
  if (analysis.candidates.empty()) analysis.candidates.push_back({Pass{}});
  return analysis;
}

void Analyst::unfold(std::span<Candidate> candidates, const SeatView& view, std::span<const Event> history,
                     const AnalysisOptions& options) const {
  const Sitting sitting(bots_->under(view.rules), view, options);
  bots::Unfolder unfolder(sitting.thinker(), view, history, options.seed);
  for (Candidate& candidate : candidates) {
    if (std::holds_alternative<Play>(candidate.action) && candidate.legal_chance > 0)
      unfolder.unfold(candidate);
  }
}

std::vector<float> Analyst::try_plans(std::span<const std::vector<Play>> plans, const SeatView& view,
                                      std::span<const Event> history, const AnalysisOptions& options) const {
  const Sitting sitting(bots_->under(view.rules), view, options);
  bots::Unfolder unfolder(sitting.thinker(), view, history, options.seed);
  std::vector<float> chances;
  chances.reserve(plans.size());
  for (const std::vector<Play>& plan : plans) chances.push_back(unfolder.try_plan(plan, options.work));
  return chances;
}

const bots::Mind& Analyst::mind(const Rules& rules) const {
  return bots_->under(rules).mind();
}

float Analyst::chance_prime(const Natural& value, const Rules& rules) const {
  return mind(rules).chance_prime(value);
}

}  // namespace sosu
