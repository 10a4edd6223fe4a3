// A bot's move depends neither on the cards that it cannot see nor on whether a number that it does not know
// is prime.
#include <gtest/gtest.h>

#include "bots/analysis.hpp"
#include "bots/fixtures.hpp"
#include "number/factoring.hpp"

namespace sosu {
namespace {

constexpr std::uint64_t kLimitOfChecks = 150;
/// While set, the number layer lies about every number above the limit, and counts the questions.
bool lying = false;
int lies_told = 0;

bool lies_about(const Natural& n) {
  const bool lies = lying && n > kLimitOfChecks;
  lies_told += lies ? 1 : 0;
  return lies;
}

}  // namespace

// The linker sends every call from outside the number layer through these.
bool true_is_prime(std::uint64_t n) asm("__real__ZN4sosu8is_primeEm");
bool true_is_prime(const Natural& n) asm("__real__ZN4sosu8is_primeERKNS_7NaturalE");
Factors true_factor(const Natural& n,
                    Budget& budget) asm("__real__ZN4sosu6factorERKNS_7NaturalERNS_6BudgetE");
bool heard_is_prime(std::uint64_t n) asm("__wrap__ZN4sosu8is_primeEm");
bool heard_is_prime(const Natural& n) asm("__wrap__ZN4sosu8is_primeERKNS_7NaturalE");
Factors heard_factor(const Natural& n,
                     Budget& budget) asm("__wrap__ZN4sosu6factorERKNS_7NaturalERNS_6BudgetE");

bool heard_is_prime(std::uint64_t n) {
  return true_is_prime(n) != lies_about(n);
}
bool heard_is_prime(const Natural& n) {
  return true_is_prime(n) != lies_about(n);
}
Factors heard_factor(const Natural& n, Budget& budget) {
  return lies_about(n) ? Factors{{n}} : true_factor(n, budget);
}

namespace {

/// Every position of a few games between planners, who foul, count cards and hold large hands.
std::vector<fixtures::Sitting> sample_sittings(int games) {
  std::vector<fixtures::Sitting> sittings;
  for (int i = 0; i < games; ++i) {
    fixtures::Sitting sitting(Game::dealt({}, 2 + i % 2, Random(100 + i)));
    for (int step = 0; step < 14 && !sitting.game.over(); ++step) {
      sittings.push_back(sitting);
      EXPECT_TRUE(sitting.apply(sitting.ask(fixtures::bot("planner"))));
    }
  }
  return sittings;
}

/// The same position, with the cards that the seat to act cannot place dealt afresh.
Position with_unseen_shuffled(const Game& game, Random& random) {
  const Seat viewer = game.to_act();
  Cards unseen = game.view(viewer).unseen().cards();
  random.shuffle(unseen);
  const auto next = [&] {
    const Card card = unseen.back();
    unseen.pop_back();
    return card;
  };
  Position position = game.position();
  for (StockCard& place : position.stock) {
    if (!place.known_by(viewer)) place.card = next();
  }
  for (Seat seat = 0; seat < game.players(); ++seat) {
    if (seat == viewer) continue;
    Hand hand = hand_of(position.known(seat, viewer));
    while (hand.size() < game.hand(seat).size()) hand.add(next());
    position.players[seat].hand = pack_of(hand);
  }
  return position;
}

TEST(Secrecy, NoMoveDependsOnUnseenCards) {
  Random random(1);
  int changed = 0;
  for (const fixtures::Sitting& sitting : sample_sittings(fixtures::kScale)) {
    fixtures::Sitting other = sitting;
    other.game = Game(sitting.game.rules(), with_unseen_shuffled(sitting.game, random), Random(2));
    changed += other.game.position() != sitting.game.position() ? 1 : 0;
    for (const std::string_view name : bot_names()) {
      if (name == "oracle" && random.below(4) != 0) continue;
      const Bot& bot = fixtures::bot(name);
      ASSERT_EQ(sitting.ask(bot, 7), other.ask(bot, 7)) << name;
    }
  }
  EXPECT_GT(changed, 0);
}

TEST(Secrecy, NoMoveDependsOnWhetherAnUnknownNumberIsPrime) {
  const std::vector<fixtures::Sitting> sittings = sample_sittings(fixtures::kScale);
  const PrimeList& list = fixtures::mind("normal").repertoire();
  int guesses = 0;
  // The bot is built under the lie as well, since it then imagines its opponents' lists.
  const auto moves_of = [&](std::string_view name, bool lie) {
    lying = lie;
    const auto bot = make_bot(BotConfig{std::string(name), list, kLimitOfChecks, 60});
    std::vector<Action> moves;
    for (const fixtures::Sitting& sitting : sittings) {
      const auto* play = std::get_if<Play>(&moves.emplace_back(sitting.ask(*bot, 7)));
      guesses += play != nullptr && play->size() > 6 && play->factors.empty() ? 1 : 0;
    }
    lying = false;
    return moves;
  };
  lies_told = 0;
  for (const std::string_view name : bot_names())
    EXPECT_EQ(moves_of(name, true), moves_of(name, false)) << name;
  EXPECT_EQ(lies_told, 0);
  EXPECT_TRUE(guesses > 0 || !fixtures::kFullSample);
}

TEST(Secrecy, NorDoesTheAnalysisTestANumber) {
  const auto analyst = Analyst::make({"strong", fixtures::mind("normal").repertoire(), kLimitOfChecks});
  const Game game = fixtures::position("23456789TQK", "A2346689TTQ");
  lies_told = 0;
  lying = true;
  const Analysis analysis = analyst->analyse(game.view(0), {}, {100, 0, {}, shorthand::play("98765432TQK")});
  lying = false;
  EXPECT_EQ(lies_told, 0);
  EXPECT_TRUE(analysis.also);
}

TEST(Secrecy, TheListenerDoesHearABotThatTestsNumbers) {
  const bots::Mind& oracle = fixtures::mind("oracle");
  lies_told = 0;
  lying = true;
  const float chance = oracle.chance_prime(10007);
  lying = false;
  EXPECT_EQ(chance, 0);
  EXPECT_EQ(lies_told, 1);
}

}  // namespace
}  // namespace sosu
