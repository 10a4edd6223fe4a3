#include "study/board/advice.hpp"

#include <algorithm>

#include "bots/knowledge/mind.hpp"
#include "study/puzzles/plan_search.hpp"

namespace sosu::study {
namespace {

constexpr std::size_t kChoicesAdvised = 4;
constexpr std::uint64_t kProofWorkASimulation = 300;
constexpr std::uint64_t kLeastAdviceProofWork = 200'000;
constexpr std::uint64_t kMostAdviceProofWork = 100'000'000;
/// The search's values are never certainties, however near they come.
constexpr float kSurestUnproved = 0.999F;

/// To a player, one foul on purpose is much like another, and so is one guess of a size.
bool is_like(const Candidate& a, const Candidate& b) {
  const auto* first = std::get_if<Play>(&a.action);
  const auto* second = std::get_if<Play>(&b.action);
  if (first == nullptr || second == nullptr) return a.action == b.action;
  if (a.legal_chance == 0 || b.legal_chance == 0) return a.legal_chance == b.legal_chance;
  return first->size() == second->size() &&
         (first->cards() == second->cards() || (a.legal_chance < 1 && b.legal_chance < 1));
}

}  // namespace

std::optional<Analyst> make_adviser(BotConfig config) {
  if (!config.list && config.name == kUsualAdviceLevel) config.checks = bots::kMostFactorised;
  return Analyst::make(config);
}

std::optional<Candidate> proved_choice(const Analyst& analyst, const SeatView& view,
                                       const AnalysisOptions& options) {
  const std::optional<Situation> situation = situation_of(view);
  if (!situation) return std::nullopt;
  const std::uint64_t work = std::min(options.work, kMostAdviceProofWork / kProofWorkASimulation);
  const bots::Mind& mind = analyst.mind(view.rules);
  const PrimeList numbers = mind.known_numbers();
  const SureWin win =
      find_winning_plan(*situation,
                        {options.rivals_play_composites ? Answers::Any : Answers::Primes,
                         mind.faculties().knows_every_prime ? nullptr : &numbers},
                        std::max(work * kProofWorkASimulation, kLeastAdviceProofWork), options.stop);
  if (win.status != SearchStatus::Found) return std::nullopt;
  return Candidate{win.line.front(), 1, 1, win.line, true};
}

BestChoices advise(const Analyst& analyst, const SeatView& view, std::span<const Event> history,
                   AnalysisOptions options, OtherHands others) {
  BestChoices advice;
  std::optional<Candidate> proof = proved_choice(analyst, view, options);
  if (proof && (others == OtherHands::Counted || proof->plan.size() == 1)) {
    advice = {{*std::move(proof)}, true};
    if (advice.choices.front().plan.size() == 1) return advice;
  } else if (view.can_draw && !reaches_hand_limit(view.rules, view.hand.size() + 1)) {
    options.also = Draw{};
  }
  Analysis analysis = analyst.analyse(view, history, options);
  for (Candidate& candidate : analysis.candidates) {
    const bool wanted = advice.choices.size() < kChoicesAdvised || candidate.action == options.also;
    const auto like_it = [&](const Candidate& choice) { return is_like(choice, candidate); };
    if (!wanted || std::any_of(advice.choices.begin(), advice.choices.end(), like_it)) continue;
    candidate.win_chance = std::min(candidate.win_chance, kSurestUnproved);
    advice.choices.push_back(std::move(candidate));
  }
  const std::size_t proved = advice.sure ? 1 : 0;
  analyst.unfold({advice.choices.data() + proved, advice.choices.size() - proved}, view, history, options);
  return advice;
}

}  // namespace sosu::study
