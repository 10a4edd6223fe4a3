#include "study/odds/odds.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "rules/shorthand.hpp"
#include "sample_size.hpp"
#include "solver/brute_force.hpp"
#include "study/odds/holding_chance.hpp"
#include "study/puzzles/rally.hpp"

namespace sosu::study {
namespace {

constexpr int kOddsTrials = sample_size(1000, 40);

/// Every choice of `count` of the cards, with how often it comes.
std::map<Pack, int> all_choices(const Cards& cards, int count) {
  std::map<Pack, int> choices;
  for (unsigned mask = 0; mask < 1U << cards.size(); ++mask) {
    if (std::popcount(mask) != count) continue;
    Pack chosen = 0;
    for (std::size_t i = 0; i < cards.size(); ++i) chosen += (mask >> i & 1) * one(rank_of(cards[i]));
    ++choices[chosen];
  }
  return choices;
}

Situation after_laying(const char* play, int opponent_cards) {
  Situation situation{.hand = shorthand::play(play).cards(),
                      .opponent = Hand(Cards(opponent_cards, Card::Hidden))};
  situation = *with_rest_in_stock(situation);
  lay_own(situation, shorthand::play(play));
  return situation;
}

std::string number_name(const Play& play) {
  return play.lone_joker() ? "X" : value_of(play.number).to_string() + (play.factors.empty() ? "" : "=");
}

struct BruteOdds {
  double beaten = 0;
  std::map<std::string, double> by_number;
};

BruteOdds brute_odds(const Situation& situation, const OddsOptions& options) {
  const auto may_play = [&](const Play& play) {
    const PlayKind kind = kind_of(play, situation.rules);
    if (kind == PlayKind::Composite && options.answers == Answers::Primes) return false;
    if (options.repertoire == nullptr || kind > PlayKind::Composite) return true;
    const auto& known = kind == PlayKind::Prime ? options.repertoire->primes : options.repertoire->composites;
    return std::binary_search(known.begin(), known.end(), value_of(play.number));
  };
  const auto deals = all_choices(situation.unseen.cards(), situation.opponent.count(Card::Hidden));
  double total = 0;
  for (const auto& [cards, times] : deals) total += times;
  BruteOdds odds;
  for (const auto& [cards, times] : deals) {
    std::set<std::string> numbers;
    for (const Play& play :
         brute::legal_plays(hand_of(cards + pack_of(situation.opponent)), situation.field, situation.rules)) {
      if (may_play(play)) numbers.insert(number_name(play));
    }
    odds.beaten += numbers.empty() ? 0 : times / total;
    for (const std::string& number : numbers) odds.by_number[number] += times / total;
  }
  return odds;
}

TEST(Odds, AgreeWithJudgingEveryPlayOfEveryHand) {
  const std::vector<const char*> specs{
      "official", "official", "beginner", "composite", "official,special-finish=foul", "official,cut=off"};
  const PrimeList list =
      read_prime_list("2 7 13 23 37 53 89 113 127 211 613 1213 223 4 6 8 9 12 16 25 27 32").list;
  int doubtful = 0;
  int by_composite = 0;
  for (int trial = 0; trial < kOddsTrials; ++trial) {
    Random random(trial);
    Situation situation{shorthand::rules(specs[random.below(static_cast<int>(specs.size()))])};
    Cards cards = brute::random_hand(random, 7, random.below(3) == 0 ? 1 : 0).cards();
    random.shuffle(cards);
    const int known = random.below(3);
    situation.opponent = Hand(std::span(cards).first(known));
    situation.opponent.add(Card::Hidden, 1 + random.below(3));
    situation.unseen = Hand(std::span(cards).subspan(known));
    const int size = 1 + random.below(3);
    const int scale[] = {12, 130, 1300};
    situation.field = {size, static_cast<std::uint64_t>(2 + random.below(scale[size - 1])),
                       random.below(4) == 0};
    const OddsOptions options{random.below(4) == 0 ? Answers::Primes : Answers::Any,
                              random.below(4) == 0 ? &list : nullptr};
    SCOPED_TRACE("trial " + std::to_string(trial));

    const Odds odds = odds_against(situation, options);
    BruteOdds expected = brute_odds(situation, options);
    ASSERT_TRUE(odds.exact());
    EXPECT_NEAR(odds.beaten, expected.beaten, 1e-9);
    for (const LikelyAnswer& answer : odds.answers) {
      EXPECT_NEAR(answer.chance, expected.by_number[number_name(answer.play)], 1e-9)
          << to_string(answer.play);
      by_composite += answer.play.factors.empty() ? 0 : 1;
    }
    EXPECT_EQ(odds.more_answers, odds.answers.size() < expected.by_number.size());
    doubtful += odds.beaten > 0 && odds.beaten < 1 ? 1 : 0;
  }
  EXPECT_GT(doubtful, kOddsTrials / 8);
  EXPECT_GE(by_composite, kOddsTrials / 100);
}

TEST(Odds, HoldingChanceCountsEveryDeal) {
  for (int trial = 0; trial < kOddsTrials; ++trial) {
    Random random(trial);
    Cards cards = brute::random_hand(random, 13, random.below(3)).cards();
    std::vector<Pack> sets(random.below(12));
    for (Pack& set : sets) {
      random.shuffle(cards);
      set = pack_of(std::span<const Card>(cards).first(2 + random.below(5)));
    }
    const Pack known = one(rank_of(cards.back()));
    cards.pop_back();
    const int hidden = random.below(13);
    double holding = 0;
    double total = 0;
    for (const auto& [dealt, times] : all_choices(cards, hidden)) {
      const Pack hand = dealt + known;
      total += times;
      holding +=
          std::any_of(sets.begin(), sets.end(), [&](Pack set) { return holds(hand, set); }) ? times : 0;
    }
    Budget budget;
    EXPECT_NEAR(*holding_chance({known, pack_of(cards), hidden}, sets, budget), holding / total, 1e-12)
        << trial;
  }
}

TEST(Odds, KkjIsTheOnePrimeAnswerToKqk) {
  const TrumpOdds odds = trump_odds(after_laying("KQK", 11), {Answers::Primes});
  EXPECT_NEAR(odds.now.beaten, 0.128356, 1e-6);
  ASSERT_EQ(odds.now.answers.size(), 1U);
  EXPECT_EQ(to_string(odds.now.answers[0].play), "KKJ");
  EXPECT_EQ(odds.after_draw->cards, 12);
  EXPECT_EQ(odds.after_foul->cards, 24);
  EXPECT_NEAR(odds.after_foul->beaten, 0.621366, 1e-6);
}

TEST(Odds, AnIntervalHoldsTheExactChance) {
  for (const char* play : {"QK", "9J", "6A"}) {
    const Situation situation = after_laying(play, 9);
    const Odds exact = odds_against(situation, {});
    const Odds rough = odds_against(situation, {.work = 6'000});
    ASSERT_TRUE(exact.exact()) << play;
    ASSERT_FALSE(rough.exact()) << play;
    EXPECT_LE(rough.low, exact.beaten) << play;
    EXPECT_GE(rough.high, exact.beaten) << play;
    EXPECT_LT(rough.high - rough.low, 0.5) << play;
  }
}

TEST(Odds, NothingAnswersACut) {
  const TrumpOdds odds = trump_odds(after_laying("57", 11), {});
  EXPECT_EQ(odds.now.beaten, 0);
  EXPECT_FALSE(odds.after_draw);
}

}  // namespace
}  // namespace sosu::study
