// The model that search plays in must move cards exactly as the real game does.
#include "bots/model/world.hpp"

#include <gtest/gtest.h>

#include "bots/fixtures.hpp"
#include "bots/policy/actions.hpp"
#include "bots/policy/planner.hpp"
#include "rules/random_play.hpp"

namespace sosu::bots {
namespace {

void expect_same_outlook(const Outlook& modelled, const Outlook& real, bool same_order) {
  EXPECT_EQ(modelled.hand, real.hand);
  EXPECT_EQ(modelled.unseen, real.unseen);
  ASSERT_EQ(modelled.rival_count, real.rival_count);
  for (int i = 0; i < real.rival_count; ++i) {
    EXPECT_EQ(modelled.rivals[i].cards, real.rivals[i].cards);
    EXPECT_EQ(modelled.rivals[i].known, real.rivals[i].known);
  }
  EXPECT_EQ(modelled.stock.size(), real.stock.size());
  EXPECT_TRUE(!same_order || std::equal(real.stock.begin(), real.stock.end(), modelled.stock.begin()));
  EXPECT_EQ(modelled.field_size, real.field_size);
  EXPECT_EQ(modelled.field_strength, real.field_strength);
  EXPECT_EQ(modelled.reversed, real.reversed);
  EXPECT_EQ(modelled.can_draw, real.can_draw);
  EXPECT_EQ(modelled.to_discard, real.to_discard);
}

/// As a spectator counts cards, with every hand open.
World open_world(const SeatView& view, const fixtures::Sitting& sitting) {
  World world(view, sitting.histories[0]);
  for (Seat seat = 0; seat < world.seats(); ++seat) world.reveal(seat, pack_of(sitting.game.hand(seat)));
  return world;
}

TEST(World, AgreesWithTheGameOnEveryKindOfMove) {
  const Mind& mind = fixtures::mind("strong");
  Random random(1);
  std::map<Move::Kind, int> compared;
  for (int game = 0; game < 60 * fixtures::kScale; ++game) {
    const auto [rules, players] = random_play::table(random);
    fixtures::Sitting sitting(Game::dealt(rules, players, Random(random.next())));
    for (int step = 0; step < 60 && !sitting.game.over(); ++step) {
      const SeatView before = sitting.game.view(kSpectator);
      const SeatView own = sitting.game.view(before.to_act);
      World world = open_world(before, sitting);
      world.deal(random);
      const Outlook outlook = world.outlook();
      const std::vector<Choice> choices = Planner(mind, kPlannerStyle, outlook).choices();
      Move move = own.can_draw && outlook.can_draw && random.below(3) == 0
                      ? Move{Move::Kind::Draw}
                      : choices[random.below(static_cast<int>(choices.size()))].move;
      const auto action = action_for(move, mind, own, {});
      if (!action) continue;
      if (move.kind == Move::Kind::Number && move.row == nullptr) move = move_for(*action, mind, own);
      const auto events = sitting.apply(*action);
      ASSERT_TRUE(events) << fixtures::text_of(*action);
      const bool stands = std::holds_alternative<Played>(events->front());
      // A foul on purpose is now and then legal by accident.
      if (stands && move.kind == Move::Kind::Foul) continue;
      world.apply(move, stands, mind.book(), random);
      const auto& finished = sitting.game.position().finished;
      ASSERT_EQ(world.winner(),
                finished.size() > before.finished.size() ? finished[before.finished.size()] : -1);
      if (world.winner() >= 0 || sitting.game.over()) continue;

      const SeatView after = sitting.game.view(kSpectator);
      ASSERT_EQ(world.to_act(), after.to_act);
      for (Seat seat = 0; seat < players; ++seat) ASSERT_EQ(world.cards(seat), after.players[seat].cards);
      // The model dealt other hidden cards than the game has, so a hand that drew them differs.
      if (world.hand(after.to_act) != pack_of(sitting.game.hand(after.to_act))) continue;
      const World real = open_world(after, sitting);
      expect_same_outlook(world.outlook(), real.outlook(), !stands || move.row != nullptr);
      ASSERT_FALSE(HasFailure()) << to_string(rules) << " " << fixtures::text_of(*action);
      ++compared[move.kind];
    }
  }
  EXPECT_EQ(compared.size(), 8U);
}

}  // namespace
}  // namespace sosu::bots
