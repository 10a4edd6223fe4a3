#include "study/drills/split.hpp"

#include <algorithm>
#include <array>

#include "rules/game.hpp"

namespace sosu::study {
namespace {

constexpr std::uint64_t kSplitSearchWork = 2500;
constexpr std::uint64_t kSplitDeals = 800;
constexpr std::size_t kSplitsTried = 6;
constexpr std::size_t kSplitsShown = 3;

SplitMark mark_for_loss(float loss) {
  if (loss <= 0.03F) return SplitMark::Best;
  if (loss <= 0.08F) return SplitMark::Good;
  return loss <= 0.18F ? SplitMark::Weak : SplitMark::Poor;
}

std::vector<Candidate> engines_splits(const SeatView& view, const Analyst& analyst, const StopCheck& stop) {
  std::vector<Candidate> splits =
      analyst.analyse(view, {}, {.work = kSplitSearchWork, .stop = stop}).candidates;
  std::erase_if(splits, [](const Candidate& split) { return split.plan.empty() || split.legal_chance < 1; });
  if (splits.size() > kSplitsTried) splits.resize(kSplitsTried);
  analyst.unfold({splits.data(), splits.size()}, view, {}, {.stop = stop});
  // The network plays on freely after a plan that stops short, so such a plan is no match for a whole split.
  const auto stops_short = [](const Candidate& split) { return !split.plan_goes_out; };
  if (!std::all_of(splits.begin(), splits.end(), stops_short)) std::erase_if(splits, stops_short);
  return splits;
}

}  // namespace

SeatView deal_for_split(int cards, std::uint64_t seed) {
  const Rules rules;
  Random random(seed);
  Cards deck = rules.deck().cards();
  random.shuffle(deck);
  const std::span<const Card> dealt(deck.data(), deck.size());
  const Setup setup{{Hand(dealt.first(cards)), Hand(dealt.last(rules.hand_size(2)))}};
  SeatView view = Game(rules, *set_up(rules, setup, random), random).view(0);
  view.can_draw = false;
  return view;
}

std::string_view code(SplitMark mark) {
  constexpr std::array<std::string_view, 6> kCodes{"best", "good", "weak", "poor", "foul", "gave_up"};
  return kCodes[static_cast<std::size_t>(mark)];
}

SplitMarking mark_split(const SeatView& view, std::span<const Play> plan, const Analyst& analyst,
                        const StopCheck& stop) {
  SplitMarking marking;
  Hand hand = view.hand;
  Field field = view.field;
  for (const Play& play : plan) {
    marking.verdict = judge(play, field, view.rules, hand);
    if (!marking.verdict.legal()) break;
    hand -= play.cards();
    field.reversed = field.reversed != reverses(marking.verdict.kind);
    marking.own.plan.push_back(play);
  }
  marking.own.goes_out = hand.empty();

  const std::vector<Candidate> splits = engines_splits(view, analyst, stop);
  std::vector<std::vector<Play>> plans{marking.own.plan};
  for (const Candidate& split : splits) plans.insert(plans.end(), split.plan);
  const std::vector<float> chances =
      analyst.try_plans({plans.data(), plans.size()}, view, {}, {.work = kSplitDeals, .stop = stop});
  marking.own.win_chance = chances.front();
  marking.models.reserve(splits.size());
  for (std::size_t i = 0; i < splits.size(); ++i)
    marking.models.push_back({splits[i].plan, splits[i].plan_goes_out, chances[i + 1]});
  std::stable_sort(marking.models.begin(), marking.models.end(),
                   [](const TriedSplit& a, const TriedSplit& b) { return a.win_chance > b.win_chance; });
  if (marking.models.size() > kSplitsShown) marking.models.resize(kSplitsShown);

  const float best = marking.models.empty() ? 0 : marking.models.front().win_chance;
  if (marking.own.plan.size() < plan.size()) {
    marking.mark = SplitMark::Foul;
  } else if (!plan.empty()) {
    marking.mark = mark_for_loss(best - marking.own.win_chance);
    // The network plays the cards left over, which is no credit to the player.
    if (!marking.own.goes_out && !marking.models.empty() && marking.models.front().goes_out)
      marking.mark = std::max(marking.mark, SplitMark::Weak);
  }
  return marking;
}

}  // namespace sosu::study
