// What only the value is told: the other hands, and how they stand against the seat's.
#include "bots/network/sight.hpp"

namespace sosu::bots {
namespace {

/// The strongest play of each size that somebody holds.
class Ceilings {
 public:
  void raise(const Survey& survey) {
    for (int slot = 0; slot < kSurveyedSizes; ++slot) {
      const Row* top = survey.sizes[slot].top;
      if (top != nullptr && (tops_[slot] == nullptr || top->strength > tops_[slot]->strength))
        tops_[slot] = top;
    }
  }
  const Row* top(int slot) const { return tops_[slot]; }
  bool beat(const Row& row) const {
    const Row* top = tops_[Survey::slot(row.size)];
    return top != nullptr && top->size == row.size && top->strength > row.strength;
  }

 private:
  std::array<const Row*, kSurveyedSizes> tops_{};
};

/// 0 for a row that hardly any hand of 14 cards beats, up to 3 for one that most do.
int rough_risk(const Row& row) {
  const int risk = row.risk[6];
  return risk < 10 ? 0 : risk < 50 ? 1 : risk < 150 ? 2 : 3;
}

/// What a hand's trumps can do against hands that are known.
struct Hold {
  Hold(const Survey& survey, const Plays& plays, Pack hand, const Ceilings& against) {
    // Every one that holds ranks before any that does not.
    constexpr float kBeaten = 0.4F;
    const Trumps trumps(survey, [&](const Row& row) {
      return against.beat(row) ? kBeaten + usual_risk(row) / 2 : usual_risk(row) / 4;
    });
    if (const auto found = trumps.chain(plays, hand)) chain = {found->front().row, found->back().row};
    spent = trumps.spend(hand, kBeaten * 0.9F);
  }

  std::array<const Row*, 2> chain{};
  Trumps::Spent spent;
};

void describe_plans(const Survey& survey, const Hold& hold, const Ceilings& against, InputRun run,
                    Inputs& inputs) {
  // 1 for a plan that can be stopped, and 2 for one that cannot.
  const auto standing = [&](const Row* row) { return row == nullptr ? 0 : against.beat(*row) ? 1 : 2; };
  std::array<int, 3> best{0, 0, std::min(standing(hold.chain[0]), standing(hold.chain[1]))};
  for (const Survey::OfSize& size : survey.sizes) {
    best[0] = std::max(best[0], standing(size.closer));
    best[1] = std::max(best[1], standing(size.counter));
  }
  inputs.set_if(survey.ready, run);
  for (int plan = 0; plan < 3; ++plan) inputs.set_if(best[plan] > 0, run, 2 * plan + best[plan]);
}

void describe_contest(const Survey& own, const Hold& hold, const Ceilings& rivals, const State& state,
                      Inputs& inputs) {
  constexpr int kNone = 4;
  const auto unbeaten = [&](const Row* row) {
    return row == nullptr || rivals.beat(*row) ? kNone : rough_risk(*row);
  };
  std::array<int, 5> best{kNone, kNone, std::max(unbeaten(hold.chain[0]), unbeaten(hold.chain[1])), kNone,
                          kNone};
  for (int slot = 0; slot < kSurveyedSizes; ++slot) {
    const Survey::OfSize& size = own.sizes[slot];
    best[0] = std::min(best[0], unbeaten(size.closer));
    best[1] = std::min(best[1], unbeaten(size.counter));
    if (size.top == nullptr && rivals.top(slot) == nullptr) continue;
    const int duel = rivals.top(slot) == nullptr ? 0
                     : size.top == nullptr       ? 1
                     : rivals.beat(*size.top)    ? 3
                                                 : 2;
    inputs.set(hidden::kDuel.part(slot, 4), duel);
  }
  if (state.field_size > 0) {
    const Survey::OfSize& size = own.sizes[Survey::slot(state.field_size)];
    const auto answer = [&](const Row* row) {
      return row != nullptr && row->size == state.field_size && row->strength > state.field_strength
                 ? row
                 : nullptr;
    };
    best[3] = unbeaten(answer(size.top));
    best[4] = unbeaten(answer(size.closer));
  }
  for (int plan = 0; plan < 5; ++plan)
    inputs.set_if(best[plan] < kNone, hidden::kUnbeaten.part(plan, 4), best[plan]);
}

}  // namespace

Inputs hidden_inputs(Surveyor& surveyor, const State& state, const Cast& cast) {
  Inputs inputs;
  const Seat seat = state.to_act();
  const Plays& own_plays = surveyor.plays(*cast[seat], state.reversed);
  const Survey own = surveyor.survey(own_plays, state.players[seat].hand);
  Ceilings own_tops;
  own_tops.raise(own);

  Ceilings rivals;
  const Seat next = state.playing_from(seat + 1);
  for (Seat other = next; other != seat; other = state.playing_from(other + 1)) {
    const Plays& plays = surveyor.plays(*cast[other], state.reversed);
    const Pack hand = state.players[other].hand;
    const Survey& survey = surveyor.survey(plays, hand);
    const Hold hold(survey, plays, hand, own_tops);
    rivals.raise(survey);
    describe_plans(survey, hold, own_tops, other == next ? hidden::kNextPlans : hidden::kOthersPlans, inputs);
    if (other != next) {
      inputs.set_if(jokers_in(hand) > 0, hidden::kOthersJokers, jokers_in(hand) - 1);
      continue;
    }
    describe_hand(hand, state.reversed, hidden::kNextCards, hidden::kNextShape, inputs);
    describe_mind(*cast[other], hidden::kNextLearning, hidden::kNextGuessing, inputs);
    describe_spent(hold.spent, hidden::kNextSpent, inputs);
    for (int slot = 0; slot < kSurveyedSizes; ++slot) {
      if (const Row* top = survey.sizes[slot].top)
        inputs.set(hidden::kNextTopRisk.part(slot, 4), rough_risk(*top));
    }
    if (state.stock.empty() || !state.stock[0].known_by(seat)) continue;
    inputs.set_if(plays.ready(hand + one(rank_of(state.stock[0].card))), hidden::kNextKnownDraw);
  }
  const Hold hold(own, own_plays, state.players[seat].hand, rivals);
  describe_contest(own, hold, rivals, state, inputs);
  describe_spent(hold.spent, hidden::kSpent, inputs);
  return inputs;
}

}  // namespace sosu::bots
