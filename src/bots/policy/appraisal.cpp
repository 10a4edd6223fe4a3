#include "bots/policy/appraisal.hpp"

#include "bots/knowledge/worth.hpp"
#include "bots/policy/tuning.hpp"

namespace sosu::bots {
namespace {

constexpr std::array<int, 7> kSizeKnots = {1, 3, 6, 11, 16, 24, 36};

float along_sizes(const float* values, int cards) {
  if (cards >= kSizeKnots.back()) return values[kSizeKnots.size() - 1];
  int knot = 0;
  while (kSizeKnots[knot + 1] <= cards) ++knot;
  const float part = static_cast<float>(cards - kSizeKnots[knot]) /
                     static_cast<float>(kSizeKnots[knot + 1] - kSizeKnots[knot]);
  return values[knot] + part * (values[knot + 1] - values[knot]);
}

}  // namespace

Appraisal::Appraisal(const Outlook& outlook) {
  const Rival& rival = outlook.rivals[0];
  const float share = static_cast<float>(rival.cards - size_of(rival.known)) /
                      static_cast<float>(std::max(1, size_of(outlook.unseen)));
  for (const bool reversed : {false, true}) {
    const float worth = worth_of(rival.known, reversed) + share * worth_of(outlook.unseen, reversed);
    rival_card_worth_[reversed ? 1 : 0] = worth / static_cast<float>(rival.cards);
  }
}

float Appraisal::of(const Prospect& prospect) const {
  const int cards = size_of(prospect.hand);
  float log_odds = prospect.leads ? T[kLeadBias] : T[kBehindBias];
  log_odds +=
      T[kWorthScale] * worth_of(prospect.hand, prospect.reversed) + T[kExtraJoker] * jokers_in(prospect.hand);
  log_odds -= T[kRivalWorth] * rival_card_worth_[prospect.reversed ? 1 : 0] *
              static_cast<float>(prospect.rival_cards);
  log_odds += along_sizes(T + kMine1, cards) - along_sizes(T + kHis1, prospect.rival_cards);
  if ((prospect.hand & kEnders) == 0) log_odds -= T[kNoEnder];
  if (prospect.ready) log_odds += T[kFinishBonus];
  // A short hand can follow few leads.
  if (!prospect.leads && cards < 6) log_odds -= T[kSmallBehind];
  return chance_of(log_odds);
}

}  // namespace sosu::bots
