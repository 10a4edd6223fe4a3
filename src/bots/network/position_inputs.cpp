// What the network is told of a position, as the seat to act sees it.
#include "bots/knowledge/worth.hpp"
#include "bots/network/sight.hpp"

namespace sosu::bots {
namespace {

/// Only the risks' part is used. A play that is sure to be beaten gets a step of its own.
constexpr Tuning kSightTuning{
    .richness = 0.55F, .all_out_risk = 0.08F, .other_risk = 0.015F, .sure_risk = 1, .risk_scale = 0.93F};

void describe_cards(Pack cards, InputRun run, int steps, Inputs& inputs) {
  for (int rank = 1; rank <= kJokerRank; ++rank)
    inputs.set_if(copies(cards, rank) > 0, run.part(rank - 1, steps), copies(cards, rank) - 1);
}

void describe_rules(const Outlook& outlook, Inputs& inputs) {
  const Rules& rules = outlook.rules;
  const std::array<bool, seen::kSwitches.count> switches = {discards_for(rules, 1) > 0,
                                                            rules.penalty == Penalty::Shown,
                                                            rules.penalty == Penalty::One,
                                                            rules.returns != Returns::Ordered,
                                                            !allows(rules, PlayKind::Prime),
                                                            !rules.composites,
                                                            !rules.cut,
                                                            rules.special_finish == SpecialFinish::Foul,
                                                            rules.decks > 1,
                                                            rules.evens < 4,
                                                            !rules.stalemate};
  for (int i = 0; i < seen::kSwitches.count; ++i) inputs.set_if(switches[i], seen::kSwitches, i);
  inputs.set_if(outlook.most_cards() <= seen::kMostCards.count, seen::kMostCards, outlook.most_cards() - 1);
  if (!rules.hand_limit) return;
  const int room = (*rules.hand_limit - size_of(outlook.hand)) / 2;
  inputs.set_if(room < seen::kRoomInHand.count, seen::kRoomInHand, room);
}

}  // namespace

void describe_hand(Pack hand, bool reversed, InputRun cards, InputRun shape, Inputs& inputs) {
  describe_cards(hand, cards.part(reversed ? 1 : 0, cards.count / 2), 4, inputs);
  inputs.set(shape, shape_of(hand));
}

void describe_mind(const Mind& mind, InputRun learning, InputRun guessing, Inputs& inputs) {
  int doublings = 0;
  for (std::size_t rows = mind.book().shelf(false).rows(); rows >= 96; rows /= 2) ++doublings;
  inputs.set(learning, doublings);
  const Faculties& faculties = mind.faculties();
  inputs.set(guessing, faculties.knows_every_prime ? 3
                       : faculties.screen < 11     ? 0
                       : faculties.screen < 19     ? 1
                                                   : 2);
}

void describe_spent(const Trumps::Spent& spent, InputRun run, Inputs& inputs) {
  if (spent.tricks == 0) return;
  inputs.set({run.first, kTrickSteps}, spent.tricks - 1);
  inputs.set({run.first + kTrickSteps, run.count - kTrickSteps}, spent.cards_left / 2);
}

Sight::Sight(Surveyor& surveyor, const Mind& mind, const Outlook& outlook)
    : mind_(mind),
      outlook_(outlook),
      plays_(surveyor.plays(mind, outlook.reversed)),
      survey_(surveyor.survey(plays_, outlook.hand)),
      risks_(mind.book(), outlook, kSightTuning),
      trumps_(survey_, [&](const Row& row) { return risk_of(row); }) {}

Inputs Sight::inputs() {
  Inputs inputs;
  inputs.set(seen::kDirection, outlook_.reversed ? 1 : 0);
  describe_hand(outlook_.hand, outlook_.reversed, seen::kOwnCards, seen::kOwnShape, inputs);
  inputs.set(seen::kOwnCount, count_step(size_of(outlook_.hand)));
  describe_table(inputs);
  describe_stock(inputs);
  describe_rules(outlook_, inputs);
  describe_mind(mind_, seen::kLearning, seen::kGuessing, inputs);
  describe_book(inputs);
  return inputs;
}

void Sight::describe_table(Inputs& inputs) const {
  const Rival& next = outlook_.rivals[0];
  const int hidden = next.cards - size_of(next.known);
  describe_cards(next.known, seen::kNextKnownCards, 3, inputs);
  inputs.set(seen::kNextCount, count_step(next.cards));
  inputs.set(seen::kNextHidden, count_step(hidden));
  if (hidden == 0) inputs.set(seen::kNextReady, plays_.ready(next.known) ? 1 : 0);

  int fewest = kMaxCards;
  int most = 0;
  int to_answer = next.content ? 0 : 1;
  for (int i = 1; i < outlook_.rival_count; ++i) {
    fewest = std::min(fewest, outlook_.rivals[i].cards);
    most = std::max(most, outlook_.rivals[i].cards);
    to_answer += outlook_.rivals[i].content ? 0 : 1;
  }
  inputs.set(seen::kRivals, outlook_.rival_count - 1);
  if (outlook_.rival_count > 1) {
    inputs.set(seen::kOthersFewest, fewest - 1);
    inputs.set(seen::kOthersMost, most / 4);
    inputs.set_if(!outlook_.leading(), seen::kStillToAnswer, to_answer);
  }
  int place = 0;
  for (const int rank : {1, 10, 11, 12, 13, kJokerRank})
    inputs.set(seen::kUnseenCards.part(place++, 5), copies(outlook_.unseen, rank));

  inputs.set(seen::kFieldSize, outlook_.field_size);
  inputs.set_if(outlook_.can_draw, seen::kCanDraw);
  inputs.set_if(outlook_.to_discard > 0, seen::kToDiscard,
                (size_of(outlook_.hand) - outlook_.to_discard) / 2);
  inputs.set_if(outlook_.rules.stalemate && outlook_.idle_turns > 1, seen::kIdleTurns,
                outlook_.idle_turns - 2);
}

void Sight::describe_stock(Inputs& inputs) const {
  const auto& stock = outlook_.stock;
  inputs.set(seen::kStockCount, count_step(outlook_.stock_size()));
  if (stock.empty()) return;
  inputs.set(seen::kStockUnknown, count_step(static_cast<int>(std::count(stock.begin(), stock.end(), 0))));
  inputs.set_if(stock[0] != 0, seen::kStockTop, stock[0] - 1);
  if (stock.size() > 1 && stock[1] != 0)
    inputs.set(seen::kStockSecond, stock[1] == kJokerRank ? 2 : copies(kEnders, stock[1]) > 0 ? 1 : 0);
  const std::uint8_t* joker = std::find(stock.begin(), stock.end(), kJokerRank);
  inputs.set_if(joker != stock.end(), seen::kJokerDepth, count_step(static_cast<int>(joker - stock.begin())));
  Pack in_reach = 0;
  for (const int rank : stock.first(std::min(size_of(outlook_.hand), outlook_.stock_size())))
    in_reach += rank == 0 ? 0 : one(rank);
  inputs.set_if(in_reach != 0, seen::kTrumpsInReach, trump_weight(in_reach, outlook_.reversed) / 4);
}

void Sight::describe_book(Inputs& inputs) {
  constexpr float kNone = 2;
  const auto risk = [&](const Row* row) { return row == nullptr ? kNone : risk_of(*row); };
  const auto set_risk = [&](InputRun run, float chance) {
    inputs.set_if(chance < kNone, run, chance_step(chance));
  };
  float closer = kNone;
  float counter = kNone;
  for (int slot = 0; slot < kSurveyedSizes; ++slot) {
    const Survey::OfSize& size = survey_.sizes[slot];
    if (size.top == nullptr) continue;
    inputs.set(seen::kTopRisk.part(slot, kChanceSteps / 2), chance_step(risk(size.top)) / 2);
    inputs.set_if(size.plays > 1, seen::kPlayCount.part(slot, 3),
                  size.plays < 4    ? 0
                  : size.plays < 12 ? 1
                                    : 2);
    closer = std::min(closer, risk(size.closer));
    counter = std::min(counter, risk(size.counter));
  }
  inputs.set_if(survey_.ready, seen::kReady);
  set_risk(seen::kCloserRisk, closer);
  set_risk(seen::kCounterRisk, counter);
  if (const auto chain = trumps_.chain(plays_, outlook_.hand))
    set_risk(seen::kChainRisk, 1 - (1 - chain->front().risk) * (1 - chain->back().risk));
  constexpr float kSafe = 0.2F;
  describe_spent(trumps_.spend(outlook_.hand, kSafe), seen::kSpent, inputs);

  if (!outlook_.leading()) {
    const Survey::OfSize& size = survey_.sizes[Survey::slot(outlook_.field_size)];
    const auto answers = [&](const Row* row) {
      return row != nullptr && outlook_.fits(row->size, row->strength);
    };
    if (answers(size.top)) set_risk(seen::kAnswerRisk, risk(size.top));
    if (answers(size.closer)) set_risk(seen::kClosingAnswerRisk, risk(size.closer));
  }
  if (!outlook_.can_draw || outlook_.stock[0] == 0) return;
  const Pack drawn = outlook_.hand + one(outlook_.stock[0]);
  const bool ready = plays_.ready(drawn);
  inputs.set(seen::kKnownDraw, !ready                                                               ? 0
                               : plays_.finish(drawn, outlook_.field_size, outlook_.field_strength) ? 2
                                                                                                    : 1);
}

}  // namespace sosu::bots
