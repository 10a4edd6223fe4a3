#include "bots/policy/risks.hpp"

#include "bots/knowledge/worth.hpp"

namespace sosu::bots {
namespace {

/// Of a card in a full deck, in either direction.
constexpr float kUsualTrumpWeight = 40.0F / 54;

}  // namespace

Risks::Knot Risks::Knot::at(float cards) {
  int below = 0;
  while (below + 2 < static_cast<int>(kRiskSizes.size()) &&
         static_cast<float>(kRiskSizes[below + 1]) <= cards)
    ++below;
  const auto gap = static_cast<float>(kRiskSizes[below + 1] - kRiskSizes[below]);
  return {below, std::min(1.0F, (cards - static_cast<float>(kRiskSizes[below])) / gap)};
}

Risks::Risks(const Book& book, const Outlook& outlook, const Tuning& tuning)
    : tuning_(tuning),
      shelf_(book.shelf(outlook.reversed)),
      kinds_(allowed_kinds(outlook.rules)),
      threat_count_(outlook.rival_count) {
  const auto unseen = static_cast<float>(std::max(1, size_of(outlook.unseen)));
  const float richness =
      static_cast<float>(trump_weight(outlook.unseen, outlook.reversed)) / unseen / kUsualTrumpWeight;
  const float card_counts_as = 1 + tuning_.richness * (richness - 1);
  for (int i = 0; i < threat_count_; ++i) {
    Threat& threat = threats_[i];
    const bool draws = i < outlook.stock_size();
    threat.cards = outlook.rivals[i].cards + (draws ? 1 : 0);
    threat.known = outlook.rivals[i].known + (draws && outlook.stock[i] != 0 ? one(outlook.stock[i]) : 0);
    const auto known = static_cast<float>(size_of(threat.known));
    const float hidden = static_cast<float>(threat.cards) - known;
    threat.possible = threat.known + (hidden > 0 ? outlook.unseen : 0);
    threat.known_knot = Knot::at(known);
    threat.hand_knot = Knot::at(known + hidden * card_counts_as);
    threat.joker_chance = jokers_in(threat.known) > 0 ? 1 : 0;
    for (int n = jokers_in(outlook.unseen); n > 0; --n)
      threat.joker_chance += (1 - threat.joker_chance) * hidden / unseen;
    if ((kinds_ & bit_of(PlayKind::Joker)) == 0) threat.joker_chance = 0;
    threat.bounded = 0;
    if (threat.cards <= largest_) continue;
    largest_ = threat.cards;
    rough_knot_ = threat.hand_knot.below + (threat.hand_knot.part > 0.5F ? 1 : 0);
  }
}

float Risks::of(const Move& move) {
  if (move.keeps_lead()) return 0;
  const Row* row = move.row != nullptr ? move.row : shelf_.nearest(move.size, move.strength);
  float holds = 1;
  for (int i = 0; i < threat_count_; ++i) {
    if (move.size <= threats_[i].cards) holds *= 1 - from(threats_[i], move, row);
  }
  return 1 - holds;
}

float Risks::from(Threat& threat, const Move& move, const Row* row) const {
  // The rival may know a number that this book lacks, or guess one; above all with their whole hand.
  float other = move.size + 1 >= threat.cards ? tuning_.all_out_risk : tuning_.other_risk;
  if (move.size <= 2) other = move.size == 1 ? threat.joker_chance : 0;
  if (row == nullptr || move.size >= kBoundedSizes) return other;

  Bounds& bounds = threat.bounds[move.size];
  if ((threat.bounded >> move.size & 1) == 0) {
    threat.bounded |= 1U << move.size;
    bounds.sure =
        size_of(threat.known) < move.size ? nullptr : shelf_.strongest(threat.known, move.size, kinds_);
    bounds.possible =
        threat.possible == threat.known ? bounds.sure : shelf_.strongest(threat.possible, move.size, kinds_);
  }
  if (bounds.sure != nullptr && bounds.sure->strength > move.strength) return tuning_.sure_risk;
  if (bounds.possible == nullptr || bounds.possible->strength <= move.strength) return other;

  // The measured risk, given that neither the known cards alone nor any impossible play does it.
  const float ruled_out = std::max(threat.hand_knot.read(*bounds.possible), threat.known_knot.read(*row));
  const float risk = std::max(0.02F, threat.hand_knot.read(*row) - ruled_out) / (1.02F - ruled_out);
  return other + (1 - other) * risk * tuning_.risk_scale;
}

}  // namespace sosu::bots
