#include "bots/search/playout.hpp"

namespace sosu::bots {

Shares play_out(State state, const Cast& cast, std::uint64_t luck, const Trust& trust) {
  Shares shares{};
  Random random(luck);
  float undecided = 1;
  for (int turns = 0; !decided(state);) {
    const Seat seat = state.to_act();
    const Mind& mind = *cast[seat].mind;
    const Outlook outlook = outlook_of(state, seat);
    const Choice choice = Planner(mind, *cast[seat].style, outlook).choose();
    const Move& move = choice.move;
    if (move.kind != Move::Kind::Draw && ++turns > trust.turns_played) {
      const float settled = undecided < trust.least ? undecided : undecided * trust.rate;
      const float mine = std::clamp(choice.value, 0.0F, 1.0F);
      for (Seat other = 0; other < state.seats(); ++other) {
        const float share = other == seat ? mine : (1 - mine) / static_cast<float>(outlook.rival_count);
        if (state.players[other].playing()) shares[other] += settled * share;
      }
      undecided -= settled;
      if (undecided == 0) return shares;
    }

    bool stands = true;
    if (move.kind == Move::Kind::Number && move.chance < 1) {
      // A guess that would end the game is counted both ways, which takes its luck out of the estimate.
      const bool all_out = move.cards == outlook.hand;
      stands = !all_out && static_cast<float>(random.below(1024)) < 1024 * move.chance;
      if (all_out) {
        shares[seat] += undecided * move.chance;
        undecided *= 1 - move.chance;
      }
    }
    apply(state, move, stands, mind.book(), random);
  }
  shares[state.ranking()[0]] += undecided;
  return shares;
}

}  // namespace sosu::bots
