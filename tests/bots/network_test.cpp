// The trained network: that it loads, that every processor agrees on it, and that it still wins.
#include "bots/network/network.hpp"

#include <gtest/gtest.h>

#include "bots/arena/arena_game.hpp"
#include "bots/fixtures.hpp"
#include "bots/network/evaluator.hpp"
#include "bots/search/searching_bot.hpp"
#include "rules/random_play.hpp"

namespace sosu::bots {
namespace {

/// With the mind of `planner`, against `planner`.
double share_against_planner(const Network& network, std::uint64_t work, int games) {
  BotContestant subject(std::make_shared<SearchingBot>(fixtures::mind("planner"), work, network));
  BotContestant planner(make_bot("planner"));
  std::array<Contestant*, 2> entrants{&subject, &planner};
  int wins = 0;
  for (int game = 0; game < games; ++game)
    wins += play_arena_game(Rules::of(Preset::Online), entrants, 1, game).winner == 0 ? 1 : 0;
  return static_cast<double>(wins) / games;
}

TEST(Network, RefusesAFileOfAnotherSize) {
  const auto bytes = Network::trained_bytes();
  EXPECT_NE(Network::read(bytes), nullptr);
  EXPECT_EQ(Network::read(bytes.first(bytes.size() - 1)), nullptr);
}

TEST(Network, GivesTheSameAnswersOnEveryKernel) {
  const auto portable = Network::read(Network::trained_bytes(), Kernel::Portable);
  Cast cast;
  cast.fill(&fixtures::mind("strong"));
  Random random(1);
  for (int game = 0; game < 10 * fixtures::kScale; ++game) {
    const auto [rules, players] = random_play::table(random);
    State state = Game::dealt(rules, players, Random(random.next())).position();
    Evaluator quick(Network::trained(), rules, {}, 0);
    Evaluator plain(*portable, rules, {}, 0);
    for (int step = 0; step < 20 && !state.over(); ++step) {
      const Outlook outlook = outlook_of(state, state.to_act());
      ASSERT_EQ(quick.value(state, cast), plain.value(state, cast));
      ASSERT_TRUE(std::ranges::equal(quick.options(*cast[0], outlook, false),
                                     plain.options(*cast[0], outlook, false), {}, &Option::prior,
                                     &Option::prior));
      apply(state, quick.sample(*cast[0], outlook, random), random.below(2) == 0, random);
    }
  }
}

TEST(Trumps, AreThePlaysThatTheRivalCannotAnswer) {
  const Mind mind(read_prime_list("8623 KKJ QK").list, {});
  const Plays plays(mind.book(), Rules::of(Preset::Online), false);
  const Pack hand = pack_of(shorthand::hand("2368JQKKK"));
  const Survey survey = Survey::of(plays, hand);

  const Trumps against_three(survey, [](const Row& row) { return row.size > 3 ? 0.0F : 1.0F; });
  ASSERT_EQ(against_three.first(9).size(), 1U);
  EXPECT_EQ(against_three.begin()->cards, pack_of(shorthand::hand("2368")));
  EXPECT_FALSE(against_three.chain(plays, hand));
  EXPECT_EQ(against_three.spend(hand, 0).cards_left, 5);

  const Trumps against_many(survey, [](const Row& row) { return 0.25F * static_cast<float>(row.size); });
  const auto chain = against_many.chain(plays, hand);
  ASSERT_TRUE(chain);
  EXPECT_EQ(chain->front().cards, pack_of(shorthand::hand("QK")));
  EXPECT_EQ(chain->back().cards, pack_of(shorthand::hand("JKK")));
  EXPECT_EQ(against_many.spend(hand, 0.5F).tricks, 1);
  EXPECT_EQ(against_many.spend(hand, 1).tricks, 2);
}

// The seeds are fixed, so these shares are too. Each bar leaves room for a network that is trained afresh.

TEST(Network, BeatsThePlannerWithoutSearchAndWithIt) {
  if (!fixtures::kFullSample) GTEST_SKIP() << "too slow under the sanitizers";
  EXPECT_GT(share_against_planner(Network::trained(), 0, 2000), 0.55);
  EXPECT_GT(share_against_planner(Network::trained(), 60, 600), 0.55);
}

TEST(Network, LosesToThePlannerIfItsInputsSlipByOneRow) {
  if (!fixtures::kFullSample) GTEST_SKIP() << "too slow under the sanitizers";
  std::vector<std::uint8_t> bytes(Network::trained_bytes().begin(), Network::trained_bytes().end());
  const auto moves = bytes.begin() + std::ptrdiff_t{kPositionInputs} * Weights::kTrunk;
  std::rotate(moves, moves + Weights::kPolicy, moves + std::ptrdiff_t{kMoveInputs} * Weights::kPolicy);
  EXPECT_LT(share_against_planner(*Network::read(bytes), 0, 300), 0.5);
}

}  // namespace
}  // namespace sosu::bots
