#include "solver/best_composite.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "number/primality.hpp"
#include "rules/shorthand.hpp"
#include "sample_size.hpp"
#include "solver/brute_force.hpp"

namespace sosu {
namespace {

constexpr int kCryptarithmTrials = sample_size(60, 8);
/// Some seconds, so that a search that has gone wrong fails and does not hang.
constexpr std::uint64_t kAmpleWork = 50'000'000;

bool answers(const Play& play, const CompositeQuery& query) {
  const PlaySize size = query.size;
  return !play.factors.empty() && query.range.contains(value_of(play.number)) &&
         play.size() >= size.number.least && play.size() <= size.number.most &&
         play.card_count() >= size.laid.least && play.card_count() <= size.laid.most;
}

bool is_better(const Play& play, const Play& other, Order order) {
  const Natural value = value_of(play.number);
  return order == Order::LargestFirst ? value > value_of(other.number) : value < value_of(other.number);
}

void expect_sound(const Play& play, const CompositeQuery& query) {
  EXPECT_TRUE(judge(play, {}, {}, query.hand).legal()) << to_string(play);
  EXPECT_TRUE(answers(play, query)) << to_string(play);
}

void expect_proved_best(const CompositeQuery& query, const std::optional<Play>& best) {
  Budget budget(kAmpleWork);
  const Finding finding = best_by_cryptarithms(query, budget);
  ASSERT_EQ(code(finding.status), best ? "found" : "none") << (best ? to_string(*best) : "");
  if (!best) return;
  expect_sound(*finding.play, query);
  EXPECT_EQ(value_of(finding.play->number).to_string(), value_of(best->number).to_string());
}

/// Whole hands and single sizes, in both orders, with and without a number to beat.
std::vector<CompositeQuery> queries_of(const Hand& hand, Random& random) {
  std::vector<CompositeQuery> queries;
  for (const Order order : {Order::LargestFirst, Order::SmallestFirst}) {
    const int cards = 1 + random.below(hand.size() / 2 + 1);
    Natural rival = 1 + random.below(13);
    for (int i = 1; i < cards; ++i) rival.multiply_add(10, random.below(10));
    const ValueRange beating = ValueRange::beating({cards, rival, random.below(2) == 0});
    queries.push_back({hand, whole_hand(hand), {}, order});
    queries.push_back({hand, whole_hand(hand, cards), beating, order});
    queries.push_back({hand, {cards}, {}, order});
    queries.push_back({hand, {cards, {0, hand.size() - 1}}, beating, order});
  }
  return queries;
}

TEST(Cryptarithms, AgreeWithTryingEveryPlay) {
  Random random(5);
  for (int trial = 0; trial < kCryptarithmTrials; ++trial) {
    const int jokers = trial % 10 == 0 ? 2 : trial % 2;
    Hand hand = brute::random_hand(random, jokers == 2 ? 3 : 5 - jokers - random.below(2), jokers);
    hand.add(card_of(2 + random.below(2)));
    SCOPED_TRACE(to_string(hand));
    const std::vector<Play> plays = brute::legal_plays(hand, {}, {});
    for (const CompositeQuery& query : queries_of(hand, random)) {
      std::optional<Play> best;
      for (const Play& play : plays) {
        if (answers(play, query) && (!best || is_better(play, *best, query.order))) best = play;
      }
      expect_proved_best(query, best);
    }
  }
}

// Hands too large for trying every play, against a search that works the other way round.
TEST(Cryptarithms, AgreeWithFactoring) {
  Random random(6);
  for (int trial = 0; trial < kCryptarithmTrials; ++trial) {
    const int jokers = trial % 3;
    const Hand hand = brute::random_hand(random, 8 - jokers + random.below(4), jokers);
    SCOPED_TRACE(to_string(hand));
    for (const CompositeQuery& query : queries_of(hand, random)) {
      Budget budget;
      expect_proved_best(query, find_composite(query, budget).play);
    }
  }
}

/// A random prime of this many cards, times up to three short primes or powers, if the deck has the cards.
std::optional<Play> planted_composite(Random& random, int prime_cards) {
  const Hand deck = Rules().deck();
  Cards cards = deck.cards();
  std::erase(cards, Card::Joker);
  random.shuffle(cards);
  Numeral row(prime_cards);
  std::transform(cards.begin(), cards.begin() + prime_cards, row.begin(), Face::of);
  Natural value = value_of(row);
  if (!is_prime(value)) return std::nullopt;
  std::vector<Natural> primes{value};
  for (int terms = 1 + random.below(3); terms > 0; --terms) {
    const std::uint64_t base = std::array{2, 3, 5, 7, 11, 13, 29, 47, 113}[random.below(9)];
    for (int exponent = 1 + random.below(3); exponent > 0; --exponent) {
      primes.emplace_back(base);
      value.multiply_add(base, 0);
    }
  }
  std::sort(primes.begin(), primes.end());
  return composite_play(value, primes, deck);
}

TEST(BestComposite, RecoversPlantedComposites) {
  Random random(7);
  for (int trial = 0; trial < kCryptarithmTrials; ++trial) {
    std::optional<Play> planted;
    while (!planted) planted = planted_composite(random, 5 + trial % 13);
    SCOPED_TRACE(to_string(*planted));
    const Hand hand = planted->cards();
    const CompositeQuery query{hand, whole_hand(hand)};
    Budget budget(kAmpleWork);
    const Finding finding = best_composite(query, budget, {.first_only = true});
    ASSERT_TRUE(finding.play);
    expect_sound(*finding.play, query);
  }
}

TEST(BestComposite, FindsTheVeryPlayWhenNoOtherValueWillDo) {
  for (const char* text : {"A475739525896764Q928=2^67", "5Q=2^3^2", "54Q26423X3=3^A8*J*Q7|X=K"}) {
    const Play play = shorthand::play(text);
    ASSERT_TRUE(judge(play, {}, {}).legal()) << text;
    const Natural value = value_of(play.number);
    const CompositeQuery query{play.cards(), whole_hand(play.cards()), {value, value}};
    Budget budget(kAmpleWork);
    const Finding finding = best_by_cryptarithms(query, budget, {.first_only = true});
    ASSERT_TRUE(finding.play) << text;
    expect_sound(*finding.play, query);
  }
}

TEST(BestComposite, ImprovesStepByStepInAFullDeck) {
  const Hand deck = Rules().deck();
  const Hand of_two_decks = shorthand::hand("AAAAAAAA2233333344556677888888999TTJJQQKKKKKKXXX");
  for (const CompositeQuery& query : {CompositeQuery{deck, {20}}, CompositeQuery{deck, whole_hand(deck)},
                                      CompositeQuery{deck, whole_hand(deck), {}, Order::SmallestFirst},
                                      CompositeQuery{of_two_decks, whole_hand(of_two_decks)}}) {
    std::vector<Play> heard;
    Budget budget(1'000'000);
    const Finding finding = best_composite(query, budget, {[&](const Play& play) { heard.push_back(play); }});
    EXPECT_EQ(finding.status, SearchStatus::Unknown);
    ASSERT_GT(heard.size(), 1U);
    EXPECT_EQ(finding.play, heard.back());
    for (std::size_t i = 0; i < heard.size(); ++i) {
      expect_sound(heard[i], query);
      EXPECT_TRUE(i == 0 || is_better(heard[i], heard[i - 1], query.order));
    }
  }
}

TEST(BestComposite, ProvesALongNumberBestByFactoringWhenCardsAreToSpare) {
  const Hand hand = shorthand::hand("AJ9654T4QKA7K3J65K3J92QXT2JQ2648K4Q6398A");
  Budget budget(kAmpleWork);
  const Finding finding = best_composite({hand, {14}, {}, Order::SmallestFirst}, budget);
  ASSERT_EQ(finding.status, SearchStatus::Found);
  EXPECT_EQ(value_of(finding.play->number).to_string(), "10112223636983");
}

TEST(BestComposite, GivesTheSameWhenPiecesRunOutOfOrder) {
  const auto backwards = [](std::size_t pieces, const OrderedWork& work) {
    std::vector<std::function<bool()>> deliveries(pieces);
    for (std::size_t piece = pieces; piece-- > 0;) deliveries[piece] = work(piece);
    for (std::size_t piece = 0; piece < pieces && deliveries[piece]();) ++piece;
  };
  const Hand hand = shorthand::hand("AA23345567899TJQQKX");
  Budget one(200'000);
  Budget many(200'000);
  const Finding finding = best_composite({hand, whole_hand(hand)}, one);
  ASSERT_TRUE(finding.play);
  EXPECT_EQ(best_composite({hand, whole_hand(hand)}, many, {.spread = backwards}).play, finding.play);
  EXPECT_EQ(many.used(), one.used());
}

TEST(BestComposite, NeverSaysNoneForWantOfWork) {
  const Hand hand = shorthand::hand("22333445678AJQQX");
  for (std::uint64_t work = 1; work < 20'000; work *= 3) {
    for (const PlaySize size : {whole_hand(hand), PlaySize{8}}) {
      Budget budget(work);
      EXPECT_EQ(best_composite({hand, size}, budget).status, SearchStatus::Unknown) << work;
    }
  }
  Budget cancelled(Budget::kUnlimited, [] { return true; });
  EXPECT_EQ(best_composite({hand, whole_hand(hand)}, cancelled).status, SearchStatus::Unknown);

  const Hand barren = shorthand::hand("22233488JJQQT");
  Budget ample(kAmpleWork);
  EXPECT_EQ(best_composite({barren, whole_hand(barren)}, ample).status, SearchStatus::None);
}

}  // namespace
}  // namespace sosu
