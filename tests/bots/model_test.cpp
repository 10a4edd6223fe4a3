// Search starts from a view and plays the bots' own moves. Both must lead to the state that the game has.
#include <gtest/gtest.h>

#include <set>

#include "bots/fixtures.hpp"
#include "bots/policy/actions.hpp"
#include "bots/policy/gambles.hpp"
#include "bots/policy/planner.hpp"
#include "bots/search/recollection.hpp"
#include "rules/deals.hpp"
#include "rules/random_play.hpp"

namespace sosu::bots {
namespace {

auto sight(const Outlook& outlook) {
  std::vector<Pack> rivals;
  for (const Rival& rival : outlook.rivals) rivals.insert(rivals.end(), {Pack(rival.cards), rival.known});
  return std::tuple(outlook.hand, outlook.unseen, rivals, outlook.stock, outlook.field_size,
                    outlook.field_strength, outlook.reversed, outlook.can_draw, outlook.to_discard);
}

TEST(Model, AgreesWithTheGameOnEveryKindOfMove) {
  const Mind& mind = fixtures::mind("strong");
  Random random(1);
  std::set<Move::Kind> compared;
  for (int game = 0; game < 60 * fixtures::kScale; ++game) {
    const auto [rules, players] = random_play::table(random);
    fixtures::Sitting sitting(Game::dealt(rules, players, Random(random.next())));
    for (int step = 0; step < 60 && !sitting.game.over(); ++step) {
      const SeatView view = sitting.game.view(sitting.game.to_act());
      const Outlook outlook = outlook_of(view, sitting.histories[view.seat]);
      const State deal = Deals(view, sitting.histories[view.seat]).sample(random);
      ASSERT_TRUE(holds_whole_deck(deal));
      ASSERT_EQ(sight(outlook_of(deal, view.seat)), sight(outlook));
      ASSERT_EQ(outlook.unseen, pack_of(view.unseen()));
      ASSERT_EQ(deal.discarders, sitting.game.position().discarders);

      const std::vector<Choice> choices = Planner(mind, kPlannerStyle, outlook).choices();
      Move move = view.can_draw && random.below(3) == 0
                      ? Move{Move::Kind::Draw}
                      : choices[random.below(static_cast<int>(choices.size()))].move;
      const auto action = action_for(move, mind, view, {});
      if (!action) continue;
      if (move.kind == Move::Kind::Foul || (move.kind == Move::Kind::Number && move.row == nullptr))
        move = move_for(*action, mind, view, {});
      // The same hidden cards and the same shuffles, so that nothing at all may differ.
      State modelled = sitting.game.position();
      Random shuffles(step);
      sitting.game = Game(rules, sitting.game.position(), shuffles);
      const auto events = sitting.apply(*action);
      ASSERT_TRUE(events) << fixtures::text_of(*action);
      const bool stands = std::holds_alternative<Played>(events->front());
      if (move.lays_cards() && move.chance == 1) {
        ASSERT_TRUE(stands) << fixtures::text_of(*action);
      }
      apply(modelled, move, stands, shuffles);
      const State& real = sitting.game.position();
      if (stands && move.kind == Move::Kind::Number && move.row == nullptr) {
        // A guess has no order until it is made, so its cards lie in another.
        ASSERT_EQ(pack_of(modelled.field_cards), pack_of(real.field_cards));
        modelled.field_cards = real.field_cards;
      }
      // A lone joker that ends the game has no strength.
      if (move.kind == Move::Kind::Joker && real.over()) modelled.field_strength = real.field_strength;
      ASSERT_TRUE(modelled == real) << to_string(rules) << " " << fixtures::text_of(*action);
      compared.insert(move.kind);
    }
  }
  EXPECT_GE(compared.size(), fixtures::kFullSample ? 8U : 6U);
}

TEST(Model, AFoulOnPurposeIsAlwaysAFoul) {
  Random random(3);
  int fouls = 0;
  for (int game = 0; game < 60 * fixtures::kScale; ++game) {
    const Rules rules = shorthand::rules(game % 2 == 0 ? "hand=6" : "hand=6,start-reversed=on");
    fixtures::Sitting sitting(Game::dealt(rules, 2, Random(random.next())));
    for (int step = 0; step < 4 && !sitting.game.over(); ++step) {
      const SeatView view = sitting.game.view(sitting.game.to_act());
      for (int count = 2; count <= view.hand.size(); ++count) {
        const auto foul = foul_of_count(count, outlook_of(view, {}));
        if (!foul || foul->size != count) continue;
        const Play play = std::get<Play>(action_for(*foul, fixtures::mind("weak"), view, {}).value());
        ASSERT_FALSE(judge(play, view.field, rules, view.hand).legal()) << to_string(play);
        ASSERT_EQ(strength_of(play.number, view.field.reversed), foul->strength) << to_string(play);
        ++fouls;
      }
      ASSERT_TRUE(sitting.apply(sitting.ask(fixtures::bot("weak"), step)));
    }
  }
  EXPECT_GT(fouls, 200);
}

TEST(Model, RecallsWhatEachRivalCouldSee) {
  Random random(2);
  int compared = 0;
  for (int game = 0; game < 20 * fixtures::kScale; ++game) {
    const auto [rules, players] = random_play::table(random);
    fixtures::Sitting sitting(Game::dealt(rules, players, Random(random.next())));
    std::vector<std::pair<Seat, Outlook>> seen;
    for (int step = 0; step < 24 && !sitting.game.over() && sitting.game.to_discard() == 0; ++step) {
      const Seat seat = sitting.game.to_act();
      if (seat != 0) seen.emplace_back(seat, outlook_of(sitting.game.position(), seat));
      ASSERT_TRUE(sitting.apply(sitting.ask(fixtures::bot("planner"))));
    }
    if (!sitting.game.position().leavers.empty()) continue;
    const std::vector<Recalled> recalled = recall(sitting.game.view(0), sitting.histories[0]);
    ASSERT_EQ(recalled.size(), seen.size()) << to_string(rules);
    for (std::size_t i = 0; i < seen.size(); ++i, ++compared) {
      const Outlook& real = seen[i].second;
      const Outlook& own = recalled[i].outlook;
      ASSERT_EQ(recalled[i].seat, seen[i].first);
      ASSERT_TRUE(holds(real.hand, recalled[i].held)) << to_string(rules);
      ASSERT_EQ(
          std::tuple(size_of(own.hand), own.field_size, own.field_strength, own.can_draw, own.stock_size()),
          std::tuple(size_of(real.hand), real.field_size, real.field_strength, real.can_draw,
                     real.stock_size()));
    }
  }
  EXPECT_GT(compared, 100);
}

}  // namespace
}  // namespace sosu::bots
