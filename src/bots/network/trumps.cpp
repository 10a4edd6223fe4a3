#include "bots/network/trumps.hpp"

namespace sosu::bots {

void Trumps::offer(const Trump& trump) {
  constexpr float kRiskiest = 0.78F;
  if (trump.risk > kRiskiest) return;
  if (kept_.size() < kMost) {
    kept_.push_back(trump);
  } else if (trump.risk >= kept_[kMost - 1].risk) {
    return;
  }
  std::size_t place = kept_.size() - 1;
  for (; place > 0 && kept_[place - 1].risk > trump.risk; --place) kept_[place] = kept_[place - 1];
  kept_[place] = trump;
}

std::optional<std::array<Trumps::Trump, 2>> Trumps::chain(const Plays& plays, Pack hand) const {
  for (std::size_t second = 1; second < kept_.size(); ++second) {
    const Pack rest = hand - kept_[second].cards;
    for (const Trump& safer : kept_.first(second)) {
      if (holds(rest, safer.cards) && plays.ready(rest - safer.cards)) return {{safer, kept_[second]}};
    }
  }
  return std::nullopt;
}

Trumps::Spent Trumps::spend(Pack hand, float riskiest) const {
  int tricks = 0;
  for (const Trump& trump : kept_) {
    if (trump.risk > riskiest || !holds(hand, trump.cards)) continue;
    hand -= trump.cards;
    ++tricks;
  }
  return {tricks, size_of(hand)};
}

}  // namespace sosu::bots
