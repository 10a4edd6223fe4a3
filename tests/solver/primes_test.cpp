#include "solver/primes.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "notation/play_text.hpp"
#include "number/primality.hpp"
#include "rules/shorthand.hpp"
#include "sample_size.hpp"
#include "solver/brute_force.hpp"
#include "solver/largest_playable.hpp"

namespace sosu {
namespace {

constexpr int kPrimeTrials = sample_size(400, 100);

std::string first_prime(const Hand& hand, int cards, Order order = Order::LargestFirst,
                        std::uint64_t work = 20'000) {
  Budget budget(work);
  const Finding finding = find_prime({hand, cards, {}, order}, budget);
  if (!finding.play) return std::string(code(finding.status));
  EXPECT_TRUE(judge(*finding.play, {}, {}, hand).legal());
  EXPECT_EQ(finding.play->size(), cards);
  return value_of(finding.play->number).to_string();
}

std::vector<Natural> listed_primes(const NumberQuery& query) {
  std::vector<Natural> primes;
  Budget budget;
  const SearchStatus status = for_each_prime(query, budget, [&](const Natural& prime) {
    primes.push_back(prime);
    return true;
  });
  EXPECT_EQ(status, primes.empty() ? SearchStatus::None : SearchStatus::Found);
  return primes;
}

std::vector<Natural> primes_by_every_order(const NumberQuery& query) {
  std::set<Natural> found;
  brute::for_each_row(query.hand, query.cards, [&](const Numeral& row, const Hand&) {
    if (row[0].value == 0 || Play{row}.lone_joker()) return;
    const Natural value = value_of(row);
    if (query.range.contains(value) && is_prime(value)) found.insert(value);
  });
  std::vector<Natural> primes(found.begin(), found.end());
  if (query.order == Order::LargestFirst) std::reverse(primes.begin(), primes.end());
  return primes;
}

TEST(FindPrime, GivesTheKnownLargestPrimesOfEachSize) {
  const Hand deck = Rules{}.deck();
  int cards = 0;
  for (const char* prime :
       {"13", "1213", "131311", "13111211", "1313121311", "131313131011", "13131313131113"}) {
    EXPECT_EQ(first_prime(deck, ++cards), prime);
  }
  EXPECT_EQ(first_prime(shorthand::rules("jokers=0").deck(), 7), "13131313121011");
}

TEST(FindPrime, SavesTheOnlyCardThatCanEndAPrime) {
  const Hand hand = shorthand::hand("92222444466668888");
  EXPECT_EQ(first_prime(hand, 17, Order::LargestFirst, 500), "88886666444242229");
  EXPECT_EQ(first_prime(hand, 17, Order::SmallestFirst, 500), "22224444686888669");
}

TEST(FindPrime, ProvesDeadHandsWithoutWalkingThem) {
  for (const char* text : {"A23456789TJ", "KKKKQQQQJJJT", "22224444555566668888TTTTQQQQ", "JJJJJJJJ88888888",
                           "TTTTTTTTQQQQQQ9"}) {
    const Hand hand = shorthand::hand(text);
    EXPECT_EQ(first_prime(hand, hand.size(), Order::LargestFirst, 2), "none") << text;
  }
  EXPECT_EQ(first_prime(shorthand::hand("333366669999QQQQ"), 10, Order::LargestFirst, 10), "none");
}

TEST(FindPrime, CutsCardsWhoseOrderCannotChangeARemainder) {
  // By 7 for 6 and T, and for A, 8 and J; by 29 for 9 and Q.
  for (const char* text :
       {"6666666677777777TTTTTTTT", "AAAAAAAA88888888JJJJJJJJXX", "99999999TTTTTTTTQQQQQQQQXX"}) {
    const Hand hand = shorthand::hand(text);
    EXPECT_NE(first_prime(hand, hand.size(), Order::LargestFirst), "unknown") << text;
    EXPECT_NE(first_prime(hand, hand.size(), Order::SmallestFirst), "unknown") << text;
  }
}

TEST(ForEachPrime, AgreesWithTryingEveryOrderOfEachPairOfRanks) {
  for (int single = 1; single < 10; ++single) {
    for (int other = single + 1; other <= kTopRank; ++other) {
      for (const char* rest : {"A3", "7J", "9K", "87"}) {
        Hand hand = shorthand::hand(rest);
        hand.add(card_of(single), 2);
        hand.add(card_of(other), 2);
        const NumberQuery query{hand, 5 + other % 2};
        ASSERT_EQ(listed_primes(query), primes_by_every_order(query)) << to_string(hand);
      }
    }
  }
}

TEST(FindPrime, KnowsThePrimesThatAreTheirOwnDivisors) {
  EXPECT_EQ(listed_primes({shorthand::hand("235JX"), 1}), (std::vector<Natural>{11, 5, 3, 2}));
  EXPECT_EQ(first_prime(shorthand::hand("AA"), 2), "11");
}

TEST(FindPrime, NeedsLittleWorkOnAnyHandOfTwoDecks) {
  Random random(3);
  Cards deck = shorthand::rules("decks=2").deck().cards();
  for (int trial = 0; trial < kPrimeTrials / 4; ++trial) {
    random.shuffle(deck);
    const Hand hand(Cards(deck.begin(), deck.begin() + 1 + random.below(107)));
    const int cards = trial % 2 == 0 ? hand.size() : 1 + random.below(hand.size());
    const Order order = random.below(2) == 0 ? Order::LargestFirst : Order::SmallestFirst;
    EXPECT_NE(first_prime(hand, cards, order, 1'000'000), "unknown") << to_string(hand) << " " << cards;
  }
}

TEST(ForEachPrime, ListsTheTwoCardPrimes) {
  const auto primes = listed_primes({shorthand::rules("jokers=0").deck(), 2});
  ASSERT_EQ(primes.size(), 38U);
  EXPECT_EQ(std::vector(primes.begin(), primes.begin() + 5),
            (std::vector<Natural>{1213, 1013, 911, 811, 613}));
}

TEST(ForEachPrime, AgreesWithTryingEveryOrder) {
  Random random(1);
  for (int trial = 0; trial < kPrimeTrials; ++trial) {
    const int jokers = trial % 3;
    const int size = jokers + 1 + random.below(7 - 2 * jokers);
    NumberQuery query{brute::random_hand(random, size, jokers), size - random.below(std::min(size, 3))};
    query.order = random.below(2) == 0 ? Order::LargestFirst : Order::SmallestFirst;
    const std::vector<Natural> all = primes_by_every_order(query);
    SCOPED_TRACE(to_string(query.hand) + " " + std::to_string(query.cards));
    ASSERT_EQ(listed_primes(query), all);

    std::vector<Natural> joined;
    for (const NumberQuery& part : split_by_value(query)) {
      for (const Natural& prime : listed_primes(part)) joined.push_back(prime);
    }
    ASSERT_EQ(joined, all);
    Budget budget;
    ASSERT_EQ(count_primes(query, budget).count, all.size());
    if (all.empty()) continue;

    const auto top = all.begin() + random.below(static_cast<int>(all.size()));
    query.range = ValueRange::beating({query.cards, *top, query.order == Order::SmallestFirst});
    ASSERT_EQ(listed_primes(query), std::vector(all.begin(), top));
  }
}

TEST(ForEachPrime, AgreesWithTryingEveryOrderAcrossTheWidthOfAWord) {
  for (const Order order : {Order::LargestFirst, Order::SmallestFirst}) {
    const NumberQuery query{shorthand::hand("7TTTTKKKKKKKQ"), 10, {}, order};
    EXPECT_EQ(listed_primes(query), primes_by_every_order(query));
  }
}

TEST(CountPrimes, GivesTheKnownCountOfElevenCards) {
  if (kSanitized) GTEST_SKIP() << "too slow under the sanitizers";
  Budget budget;
  EXPECT_EQ(count_primes({shorthand::hand("23456789TQK"), 11}, budget).count, 1'723'058U);
}

TEST(CountPrimes, IsUnknownWhenTheBudgetOrTheHostEndsIt) {
  const NumberQuery query{Rules{}.deck(), 30};
  Budget small(10'000);
  EXPECT_EQ(count_primes(query, small).status, SearchStatus::Unknown);
  Budget stopped(Budget::kUnlimited, [] { return true; });
  EXPECT_EQ(count_primes(query, stopped).status, SearchStatus::Unknown);
}

TEST(FindPrime, PlaysAboutFourInFiveDealsAtOnceAndNearlyAllWithADraw) {
  constexpr int kDeals = 3000;
  Random random(5);
  Cards deck = Rules{}.deck().cards();
  const auto goes_out = [&](int cards) {
    Budget budget;
    return find_prime({Hand(std::span(deck).first(cards)), cards}, budget).status == SearchStatus::Found;
  };
  int at_once = 0;
  int with_a_draw = 0;
  for (int deal = 0; deal < kDeals; ++deal) {
    random.shuffle(deck);
    at_once += goes_out(11) ? 1 : 0;
    with_a_draw += goes_out(11) || goes_out(12) ? 1 : 0;
  }
  EXPECT_NEAR(100.0 * at_once / kDeals, 80, 2.5);
  EXPECT_NEAR(100.0 * with_a_draw / kDeals, 94.5, 1.5);
}

TEST(LargestPlayablePrime, IsTheKnownOneOf71Digits) {
  Budget budget;
  const Finding finding = largest_playable_prime({}, budget);
  ASSERT_EQ(finding.status, SearchStatus::Found);
  EXPECT_EQ(value_of(finding.play->number).to_string(),
            "99998888777766665555444433332222131313131313121212121111111011010101111");
  EXPECT_EQ(finding.play->size(), 53);
}

TEST(LargestPlayablePrime, FollowsTheRules) {
  Budget budget;
  EXPECT_EQ(value_of(largest_playable_prime(shorthand::rules("max-cards=4"), budget).play->number),
            13111211U);
  const Rules two_decks = shorthand::rules("decks=2");
  const Finding finding = largest_playable_prime(two_decks, budget);
  EXPECT_TRUE(judge(*finding.play, {}, two_decks, two_decks.deck()).legal());
  EXPECT_EQ(digit_count(finding.play->number), 143);
}

}  // namespace
}  // namespace sosu
