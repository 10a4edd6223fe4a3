#include <gtest/gtest.h>

#include <algorithm>

#include "bots/arena/arena_game.hpp"
#include "bots/bot_config.hpp"
#include "sample_size.hpp"
#include "study/learning/list_entries.hpp"
#include "study/learning/next_primes.hpp"
#include "study/learning/syllabus.hpp"
#include "study/review/player_knowledge.hpp"
#include "study/stats/played_numbers.hpp"

namespace sosu::study {
namespace {

TEST(Syllabus, BeginsWithTheOneAndTwoCardPrimesAndOnlyGrows) {
  EXPECT_EQ(known_at(1).primes.size(), 38U + 4U);
  for (int grade = 2; grade <= kGrades; ++grade) {
    const PrimeList less = known_at(grade - 1);
    const PrimeList more = known_at(grade);
    EXPECT_GT(more.primes.size(), less.primes.size());
    EXPECT_TRUE(
        std::includes(more.primes.begin(), more.primes.end(), less.primes.begin(), less.primes.end()));
  }
}

TEST(ListEntries, AreWrittenInCardsAndReadBack) {
  const PrimeList list =
      read_prime_list("1213 103 1009 40009 1312=2^5*41 1024 1000=2^3*5^3 88886666444242229").list;
  std::string text;
  const auto entries = entries_of(list);
  for (const ListEntry& entry : *entries) text += entry.text + "/" + std::to_string(entry.cards) + " ";
  EXPECT_EQ(text, "T3/2 1009/3 QK/2 40009/0 88886666444242229/17 1000=2^3*5^3/3 T24=2^T/3 KQ=2^5*4A/2 ");

  const PrimeList all = known_at(kGrades);
  text.clear();
  const auto all_entries = entries_of(all);
  for (const ListEntry& entry : *all_entries) text += entry.text + " ";
  const ListReading again = read_prime_list(text);
  EXPECT_EQ(again.error_count, 0);
  EXPECT_EQ(again.list.primes, all.primes);
  EXPECT_EQ(again.list.composites, all.composites);
}

TEST(NextPrimes, WinMoreOnFreshDealsThanTheSmallestUnknown) {
  if (kSanitized) GTEST_SKIP() << "It takes thousands of games to tell two lists apart";
  const PrimeList list = known_at(2);
  const Advice advice = suggest_primes(list, {}, {1200});
  ASSERT_EQ(advice.suggestions.size(), 10U);
  PrimeList advised = list;
  for (const Suggestion& next : advice.suggestions) {
    EXPECT_TRUE(judge(next.play, {}, {}).legal());
    EXPECT_FALSE(knows(&advised, next.play, {}));
    EXPECT_LE(next.wins, advice.suggestions.front().wins);
    learn(advised, next.play);
  }
  const PrimeList smallest = united(list, read_prime_list("223 227 229 233 239 241 251 257 263 269").list);
  const auto player_with = [](const PrimeList& known) {
    return BotContestant(make_bot({.name = "strong", .list = known, .checks = kTopRank, .work = 0}));
  };
  BotContestant by_advice = player_with(advised);
  BotContestant by_size = player_with(smallest);
  const std::array<Contestant*, 2> entrants{&by_advice, &by_size};
  constexpr int kGames = 3000;
  int wins = 0;
  for (int game = 0; game < kGames; ++game)
    wins += play_arena_game(Rules::of(Preset::Online), entrants, 99, game).winner == 0 ? 1 : 0;
  RecordProperty("wins", wins);
  EXPECT_GT(wins, kGames / 2);
}

TEST(NextPrimes, MayBeLong) {
  const Advice advice = suggest_primes(known_at(4), {3, 7}, {300});
  ASSERT_FALSE(advice.suggestions.empty());
  for (const Suggestion& next : advice.suggestions) EXPECT_GE(next.play.size(), 7);
}

TEST(NextPrimes, KeepTheLastWholeRoundWhenTimeRunsOut) {
  int asked = 0;
  const Advice advice = suggest_primes(known_at(2), {}, {200}, [&] { return ++asked > 110; });
  EXPECT_EQ(advice.deals, 100);
  EXPECT_FALSE(advice.suggestions.empty());
}

TEST(NextPrimes, StopWhenAsked) {
  const Advice advice = suggest_primes({}, {}, {}, [] { return true; });
  EXPECT_EQ(advice.deals, 0);
  EXPECT_TRUE(advice.suggestions.empty());
}

}  // namespace
}  // namespace sosu::study
