#include "solver/composites.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "number/factoring.hpp"
#include "rules/shorthand.hpp"
#include "sample_size.hpp"
#include "solver/brute_force.hpp"
#include "solver/composite/products.hpp"

namespace sosu {
namespace {

constexpr int kCompositeTrials = sample_size(80, 20);

std::string first_composite(const CompositeQuery& query, std::uint64_t work = Budget::kUnlimited) {
  Budget budget(work);
  const Finding finding = find_composite(query, budget);
  return finding.status == SearchStatus::Found ? to_string(*finding.play) : std::string(code(finding.status));
}

std::string whole_composite(std::string_view text) {
  const Hand hand = shorthand::hand(text);
  return first_composite({hand, whole_hand(hand)});
}

bool has_size(const Play& play, PlaySize size) {
  return play.size() >= size.number.least && play.size() <= size.number.most &&
         play.card_count() >= size.laid.least && play.card_count() <= size.laid.most;
}

std::vector<Natural> listed_composites(const CompositeQuery& query) {
  std::vector<Natural> values;
  Budget budget;
  const SearchStatus status = for_each_composite(query, budget, [&](const Play& play) {
    EXPECT_TRUE(judge(play, {}, {}, query.hand).legal()) << to_string(play);
    EXPECT_TRUE(has_size(play, query.size)) << to_string(play);
    values.push_back(value_of(play.number));
    return true;
  });
  EXPECT_EQ(status, values.empty() ? SearchStatus::None : SearchStatus::Found);
  return values;
}

void expect_composites_among(const std::vector<Play>& plays, const CompositeQuery& query) {
  std::set<Natural> wanted;
  for (const Play& play : plays) {
    if (play.factors.empty() || !has_size(play, query.size)) continue;
    if (query.range.contains(value_of(play.number))) wanted.insert(value_of(play.number));
  }
  std::vector<Natural> values(wanted.begin(), wanted.end());
  if (query.order == Order::LargestFirst) std::reverse(values.begin(), values.end());
  EXPECT_EQ(listed_composites(query), values);

  Budget budget;
  EXPECT_EQ(count_composites(query, budget).count, values.size());
  const Finding first = find_composite(query, budget);
  ASSERT_EQ(first.play.has_value(), !values.empty());
  if (first.play) {
    EXPECT_EQ(value_of(first.play->number), values.front());
  }
}

TEST(FindComposite, UsesTheWholeHand) {
  EXPECT_EQ(whole_composite("KQ254A"), "KQ=2^5*4A");
  EXPECT_EQ(whole_composite("KKKTA"), "KK=K*TA");
  EXPECT_EQ(whole_composite("5Q232"), "5Q=2^3^2");
  EXPECT_EQ(whole_composite("A6222"), "A6=2^2^2");
  EXPECT_EQ(whole_composite("4444"), "none");
}

TEST(FindComposite, TakesAJokerAsABaseButNotAsTheNumber) {
  EXPECT_EQ(whole_composite("9X2"), "9=X^2|X=3");
  EXPECT_EQ(whole_composite("X25"), "none");
}

TEST(FindComposite, ReachesNumbersBeyondAWord) {
  const Hand hand = shorthand::play("A475739525896764Q9Q8=2^67").cards();
  const Play power = shorthand::play("A475739525896764Q928=2^67");
  ASSERT_TRUE(judge(power, {}, {}).legal());
  EXPECT_EQ(first_composite({power.cards(), whole_hand(power.cards(), power.size())}), to_string(power));
  EXPECT_EQ(first_composite({hand, whole_hand(hand, power.size())}), "none");
}

TEST(FindComposite, FindsTheTrumpsOfAFullDeck) {
  const Hand deck = Rules{}.deck();
  EXPECT_EQ(first_composite({deck, {2}}, 10'000), "KK=K*TA");
  const ValueRange below = ValueRange::beating({2, 1313, true});
  EXPECT_EQ(first_composite({deck, {2}, below}, 10'000), "KQ=2^5*4A");
}

TEST(FindComposite, IsUnknownWhenTheBudgetEnds) {
  const Hand hand = shorthand::hand("A23456789TJQKA23456789");
  EXPECT_EQ(first_composite({hand, whole_hand(hand)}, 1000), "unknown");
}

TEST(CompositePlay, SavesJokers) {
  const std::vector<Natural> twos(4, 2);
  EXPECT_EQ(to_string(*composite_play(16, twos, shorthand::hand("A6222X"))), "A6=2^2^2");
  EXPECT_EQ(to_string(*composite_play(16, twos, shorthand::hand("A62X"))), "A6=2^X|X=4");
  EXPECT_FALSE(composite_play(16, twos, shorthand::hand("A622")));
}

TEST(ForEachComposite, AgreesWithTryingEveryPlay) {
  Random random(2);
  for (int trial = 0; trial < kCompositeTrials; ++trial) {
    const int jokers = trial % 10 == 0 ? 2 : trial % 2;
    const int size = jokers == 2 ? 4 : 6 - jokers - random.below(2);
    Hand hand = brute::random_hand(random, size - 1, jokers);
    hand.add(card_of(2 + random.below(2)));
    SCOPED_TRACE(to_string(hand));
    const std::vector<Play> plays = brute::legal_plays(hand, {}, {});
    const Order order = random.below(2) == 0 ? Order::LargestFirst : Order::SmallestFirst;
    expect_composites_among(plays, {hand, {}, {}, order});
    expect_composites_among(plays, {hand, whole_hand(hand), {}, order});
    for (int cards = 1; cards <= 3; ++cards) {
      const Field field{cards, static_cast<std::uint64_t>(1 + random.below(cards == 1 ? 13 : 700)),
                        trial % 3 == 0};
      expect_composites_among(plays, {hand, {cards}, {}, order});
      expect_composites_among(plays, {hand, {cards, {0, size - 1}}, ValueRange::beating(field), order});
    }
  }
}

// Hands too large for trying every play: the two sides of the search check each other.
TEST(ForEachProduct, AgreesWithFactoringEachNumber) {
  Random random(4);
  for (int trial = 0; trial < kCompositeTrials / 8; ++trial) {
    const Hand hand = brute::random_hand(random, 10, trial % 3 == 0 ? 1 : 0);
    SCOPED_TRACE(to_string(hand));
    const int cards = 3 + trial % 2;
    Budget budget;
    std::set<Natural> by_factors;
    for (int factor_cards = 2; factor_cards <= hand.size() - cards; ++factor_cards) {
      for_each_product({hand, cards}, factor_cards, budget,
                       [&](const Natural& value) { by_factors.insert(value); });
    }
    std::set<Natural> by_numbers;
    brute::for_each_row(hand, cards, [&](const Numeral& row, const Hand&) {
      if (row[0].value == 0) return;
      const std::vector<Natural> primes = factor(value_of(row), budget).primes;
      if (primes.size() > 1 && composite_play(value_of(row), primes, hand, {cards}))
        by_numbers.insert(value_of(row));
    });
    EXPECT_EQ(by_factors, by_numbers);
  }
}

}  // namespace
}  // namespace sosu
