#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "bots/fixtures.hpp"
#include "bots/model/plays.hpp"
#include "bots/policy/actions.hpp"
#include "number/primality.hpp"
#include "solver/spelling.hpp"

namespace sosu::bots {
namespace {

Hand some_cards(const Rules& rules, int count, Random& random) {
  Cards deck = rules.deck().cards();
  random.shuffle(deck);
  return Hand(std::span(deck.data(), count));
}

template <class Visit>
void for_each_known_move(const Book& book, const Outlook& outlook, Visit visit) {
  Plays(book, outlook.rules, outlook.reversed).for_each_move(outlook, Thrift::None, visit);
}

std::set<std::string> plays_known(const Mind& mind, std::string_view hand) {
  const SeatView view = fixtures::position(hand, "9").view(0);

  std::set<std::string> plays;
  for_each_known_move(mind.book(), outlook_of(view, {}),
                      [&](const Move& move) { plays.insert(to_string(spell_move(move))); });
  return plays;
}

Mind mind_of_list(std::string_view list, std::uint64_t checks = 0) {
  return make_mind(*find_level("strong"), {"strong", read_prime_list(list).list, checks});
}

TEST(Pack, SubtractsAsHandsDoUpToEightOfARank) {
  Random random(1);
  const Rules rules = shorthand::rules("decks=2");
  for (int i = 0; i < 2000; ++i) {
    const Hand a = some_cards(rules, random.below(kMaxCards + 1), random);
    const Hand b = some_cards(rules, random.below(kMaxCards + 1), random);
    ASSERT_EQ(size_of(pack_of(a)), a.size());
    ASSERT_EQ(beyond(pack_of(a), pack_of(b)), pack_of(a - b));
    ASSERT_EQ(holds(pack_of(a), pack_of(b)), a.contains(b));
  }
}

TEST(Repertoire, HasTheAdvertisedSizeAndOnlyTrueEntries) {
  for (const auto& [name, size] :
       {std::pair("weak", 64U), {"normal", 188U}, {"planner", 573U}, {"strong", 600U}, {"master", 2100U}}) {
    const PrimeList& list = fixtures::mind(name).repertoire();
    EXPECT_EQ(list.primes.size() + list.composites.size(), size) << name;
    for (const Natural& prime : list.primes) ASSERT_TRUE(is_prime(prime)) << prime.to_string();
    for (const Natural& composite : list.composites) ASSERT_FALSE(is_prime(composite));
  }
}

TEST(Repertoire, KnowsAllThatTheLevelBelowDoes) {
  const std::array names{"random", "weak", "normal", "strong", "master"};
  for (std::size_t level = 1; level < names.size(); ++level) {
    const PrimeList own = fixtures::mind(names[level]).known_numbers();
    const PrimeList below = fixtures::mind(names[level - 1]).known_numbers();
    EXPECT_TRUE(std::ranges::includes(own.primes, below.primes)) << names[level];
    EXPECT_TRUE(std::ranges::includes(own.composites, below.composites)) << names[level];
  }
}

TEST(Repertoire, KeepsTheSmallPrimesOfALevelThatIsMadeToCheckLess) {
  const Mind mind = make_mind(*find_level("strong"), {.checks = 0});
  EXPECT_EQ(mind.known_numbers().primes, fixtures::mind("strong").known_numbers().primes);
}

TEST(HandFilter, HoldsEveryHandAddedAndHardlyAnyOther) {
  constexpr int kAdded = 5'000;
  constexpr int kStrangers = 200'000;
  // Hands that differ by little, as those that one position asks about do.
  const auto hand = [](int index) {
    Pack cards = 0;
    for (int rank = 1; index > 0; ++rank, index /= 3) cards += index % 3 * one(rank);
    return cards;
  };
  HandFilter filter(kAdded);
  for (int i = 0; i < kAdded; ++i) filter.add(hand(41 * i));
  int let_through = 0;
  for (int i = 0; i < kAdded + kStrangers; ++i) {
    if (i % 41 == 0) {
      ASSERT_TRUE(filter.may_hold(hand(i)));
    } else {
      let_through += filter.may_hold(hand(i)) ? 1 : 0;
    }
  }
  EXPECT_LE(let_through, 3);
}

TEST(Repertoire, HoldsTheTrumpsThatEveryPlayerLearns) {
  for (const char* name : {"planner", "strong"}) {
    const Mind& mind = fixtures::mind(name);
    for (const std::uint64_t prime : {1213U, 131311U, 13111211U, 1313121311U})
      EXPECT_EQ(mind.chance_prime(prime), 1) << name << " " << prime;
    EXPECT_TRUE(plays_known(mind, "KKKTA").count("KK=K*TA")) << name;
  }
}

TEST(Mind, KnowsANumberInEverySpelling) {
  const Mind mind = mind_of_list("1213 103 16=2^4");
  EXPECT_EQ(plays_known(mind, "AA23QK"), (std::set<std::string>{"QK", "A2K", "QA3", "A2A3"}));
  EXPECT_EQ(plays_known(mind, "A3X"), (std::set<std::string>{"AX3|X=0", "X3|X=T", "XA3|X=Q", "X"}));
  EXPECT_EQ(plays_known(mind, "A622234"), (std::set<std::string>{"A6=2^4", "A6=2^2^2", "A6=2^3*2"}));
}

TEST(Mind, ChecksUpToItsLimitAndOnlyEstimatesBeyond) {
  const Mind mind = mind_of_list("", 100);
  EXPECT_EQ(mind.chance_prime(97), 1);
  EXPECT_EQ(mind.chance_prime(91), 0);
  EXPECT_EQ(mind.chance_prime(1001), 0);
  // 10007 is prime, and 10001 is 73 × 137.
  EXPECT_EQ(mind.chance_prime(10007), mind.chance_prime(10001));
  EXPECT_EQ(plays_known(mind, "238"), (std::set<std::string>{"2", "3", "23", "83", "8=2^3"}));
}

TEST(Mind, EstimatesMatchTheShareOfPrimesAmongScreenedNumbers) {
  const Mind& mind = fixtures::mind("strong");
  double expected = 0;
  int primes = 0;
  for (std::uint64_t n = 500'000'000'000'000; n < 500'000'000'050'000; ++n) {
    expected += mind.chance_prime(n);
    primes += is_prime(n) ? 1 : 0;
  }
  EXPECT_NEAR(primes / expected, 1, 0.06);
}

TEST(Book, FindsAPlayOfEachSizeAsStrongAsAnyThatTheSolverCanSpell) {
  const Mind& mind = fixtures::mind("strong");
  Random random(2);
  for (int i = 0; i < 4 * fixtures::kScale; ++i) {
    const Hand hand = some_cards({}, 5 + random.below(30), random);
    for (int size = 2; size <= 6; ++size) {
      Strength best = 0;
      for (const Natural& prime : mind.repertoire().primes) {
        if (Speller(prime).spell(hand, size)) best = strength_of(prime, false);
      }
      const Row* row = mind.book().shelf(false).strongest(pack_of(hand), size, bit_of(PlayKind::Prime));
      ASSERT_EQ(row == nullptr ? 0 : row->strength, best) << to_string(hand) << " " << size;
    }
  }
}

TEST(Book, EveryMoveIsLegalAndEveryFinishIsInTheFilter) {
  const Mind& mind = fixtures::mind("master");
  Random random(3);
  int moves = 0;
  for (const char* spec :
       {"official", "decks=2,hand=25", "start-reversed=on,hand=20", "composites=off,cut=off,max-cards=4"}) {
    for (int i = 0; i < fixtures::kScale; ++i) {
      const SeatView view = Game::dealt(shorthand::rules(spec), 2, Random(random.next()), 0).view(0);

      for_each_known_move(mind.book(), outlook_of(view, {}), [&](const Move& move) {
        const Play play = spell_move(move);
        ASSERT_TRUE(judge(play, view.field, view.rules, view.hand).legal()) << to_string(play);
        ASSERT_EQ(pack_of(play.cards()), move.cards);
        ASSERT_TRUE(move.kind != Move::Kind::Number || mind.book().may_finish(move.cards)) << to_string(play);
        ++moves;
      });
    }
  }
  EXPECT_GT(moves, 500);
}

}  // namespace
}  // namespace sosu::bots
