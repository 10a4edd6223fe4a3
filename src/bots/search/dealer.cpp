#include "bots/search/dealer.hpp"

#include <numeric>

namespace sosu::bots {

Dealer::Dealer(const Mind& mind, const Rivals& rivals, const SeatView& view, std::span<const Event> history,
               std::uint64_t seed)
    : deals_(view, history),
      mind_(mind),
      rivals_(rivals),
      seat_(view.seat),
      clue_(Clue::find(view, history)),
      random_(seed) {
  for (Seat seat = 0; seat < static_cast<Seat>(view.players.size()); ++seat)
    odds_[seat] = Rivals::odds(seat, history, mind);
}

Deal Dealer::next() {
  // Rejection sampling, which ends soon because a likelihood has a floor.
  for (;;) {
    const Deal deal = any_deal();
    if (!clue_ || static_cast<float>(random_.below(1024)) < 1024 * clue_->likelihood(deal.state, deal.cast))
      return deal;
  }
}

Deal Dealer::any_deal() {
  const std::uint64_t luck = random_.next();
  Deal deal{deals_.sample(random_), {}, luck};
  for (Seat seat = 0; seat < deal.state.seats(); ++seat) {
    const Rivals::Odds& odds = odds_[seat];
    int kind = 0;
    for (int lot = random_.below(std::accumulate(odds.begin(), odds.end(), 0)); lot >= odds[kind];)
      lot -= odds[kind++];
    deal.cast[seat].mind = seat == seat_ ? &mind_ : &rivals_.mind(static_cast<Rivals::Kind>(kind));
  }
  return deal;
}

}  // namespace sosu::bots
