#include "bots/analysis.hpp"

#include "bots/levels.hpp"
#include "bots/policy/actions.hpp"
#include "bots/search/searching_bot.hpp"
#include "rules/deals.hpp"

namespace sosu {
namespace {

Candidate candidate_of(const bots::Estimate& estimate, const bots::Mind& mind, const bots::Outlook& outlook) {
  Candidate candidate{estimate.action, estimate.value, estimate.move.chance};
  candidate.deals = estimate.deals;

  Pack left = outlook.hand;
  for (const bots::Move& move : bots::Planner(mind, bots::kLearnedStyle, outlook).line(estimate.move)) {
    candidate.plan.push_back(candidate.plan.empty() ? *std::get_if<Play>(&estimate.action)
                                                    : bots::spell_move(move, mind.book()));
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
  const bots::SearchingBot& bot = bots_->under(view.rules);
  std::optional<bots::Mind> room;
  const bots::Mind& mind = bot.mind_at(view, options.stop, room);
  const bots::Inquiry inquiry{view,         history, options.work, options.seed,
                              options.stop, true,    options.also, options.also_was_known};
  const bots::Outlook outlook = bots::outlook_of(view, history);
  Analysis analysis;
  for (const bots::Estimate& estimate : bots::search(mind, bot.rivals(), inquiry)) {
    if (!analysis.also && estimate.action == options.also) analysis.also = analysis.candidates.size();
    analysis.candidates.push_back(candidate_of(estimate, mind, outlook));
  }
  return analysis;
}

const bots::Mind& Analyst::mind(const Rules& rules) const {
  return bots_->under(rules).mind();
}

float Analyst::chance_prime(const Natural& value, const Rules& rules) const {
  return mind(rules).chance_prime(value);
}

std::vector<float> Analyst::win_chances(const SeatView& view, std::span<const Hand> hands,
                                        std::span<const Event> history,
                                        const AnalysisOptions& options) const {
  const bots::SearchingBot& bot = bots_->under(view.rules);
  const Deals open(view, history, hands);
  std::vector<float> chances(hands.size());
  Random random(options.seed);
  std::uint64_t deals = 0;
  do {
    const State state = open.sample(random);
    // Players with one list would play one line every time, and make a position look surer than it is.
    bots::Cast cast{};
    for (Seat seat = 0; seat < state.seats(); ++seat) {
      const int kind = random.below(bots::Rivals::kKinds + 1);
      const bool own = kind == bots::Rivals::kKinds || bot.mind().faculties().knows_every_prime;
      cast[seat].mind = own ? &bot.mind() : &bot.rivals().mind(static_cast<bots::Rivals::Kind>(kind));
    }
    const bots::Shares shares = bots::play_out(state, cast, random.next());
    for (Seat seat = 0; seat < state.seats(); ++seat) chances[seat] += shares[seat];
  } while (++deals < options.work && !(options.stop && options.stop()));
  for (float& chance : chances) chance /= static_cast<float>(deals);
  return chances;
}

}  // namespace sosu
