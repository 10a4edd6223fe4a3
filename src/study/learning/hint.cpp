#include "study/learning/hint.hpp"

#include "solver/primes.hpp"
#include "study/board/advice.hpp"
#include "study/learning/syllabus.hpp"
#include "study/review/knowledge.hpp"
#include "study/stats/played_numbers.hpp"

namespace sosu::study {
namespace {

constexpr std::uint64_t kReorderingWork = 200'000;
/// A little under what a review calls an inaccuracy.
constexpr float kClearlyBetter = 0.07F;

std::optional<Play> prime_order_of(const Play& guess, const Field& field) {
  Budget budget(kReorderingWork);
  return find_prime(
             {guess.cards(), guess.size(), ValueRange::beating(field), strongest_first(field.reversed)},
             budget)
      .play;
}

/// The finish may be any prime of three cards, which would otherwise be valued as a guess.
Analyst beginner_keeping(const std::optional<Play>& finish) {
  PrimeList list = united({checked_in_the_head(kEasyPrimesBelow).primes}, known_at(1));
  if (finish && finish->size() == kEasyCards) learn(list, *finish);
  return *Analyst::make({.name = "normal", .list = std::move(list), .list_has_short_primes = true});
}

}  // namespace

Candidate hint(const Analyst& analyst, const SeatView& view, std::span<const Event> history,
               const StopCheck& stop) {
  const AnalysisOptions options{.stop = stop};
  if (auto proof = proved_choice(analyst, view, options)) return *std::move(proof);
  Analysis analysis = analyst.analyse(view, history, options);
  for (Candidate& candidate : analysis.candidates) {
    auto* play = std::get_if<Play>(&candidate.action);
    if (play != nullptr && candidate.legal_chance > 0 && candidate.legal_chance < 1) {
      const std::optional<Play> prime = prime_order_of(*play, view.field);
      if (!prime) continue;
      *play = *prime;
      if (!candidate.plan.empty()) candidate.plan.front() = *prime;
    }
    return std::move(candidate);
  }
  return {Pass{}};
}

EasyMove beginners_hint(const SeatView& view, std::span<const Event> history, const StopCheck& stop) {
  EasyMove taught = easy_move(view);
  if (taught.why == EasyReason::GoesOut) return taught;
  const Analysis analysis =
      beginner_keeping(taught.finish)
          .analyse(view, history, {.stop = stop, .also = taught.action, .also_was_known = true});
  const float to_beat = analysis.candidates[*analysis.also].win_chance + kClearlyBetter;
  for (const Candidate& candidate : analysis.candidates) {
    if (candidate.win_chance < to_beat) continue;
    if (auto easy = as_easy_move(candidate.action, view)) return *std::move(easy);
  }
  return taught;
}

}  // namespace sosu::study
