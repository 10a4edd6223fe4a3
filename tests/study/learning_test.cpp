#include <gtest/gtest.h>

#include <algorithm>

#include "number/primality.hpp"
#include "study/learning/list_entries.hpp"
#include "study/learning/next_primes.hpp"
#include "study/learning/syllabus.hpp"

namespace sosu::study {
namespace {

PrimeList list_with(PrimeList list, const std::vector<Natural>& primes) {
  list.primes.insert(list.primes.end(), primes.begin(), primes.end());
  std::sort(list.primes.begin(), list.primes.end());
  return list;
}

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

TEST(NextPrimes, SaveWhatTheyClaim) {
  const Simulation deals{100, 7};
  PrimeList list = known_at(1);
  const Advice advice = suggest_primes(list, 4, deals);
  ASSERT_EQ(advice.suggestions.size(), 4U);
  for (const Suggestion& next : advice.suggestions) {
    EXPECT_TRUE(is_prime(next.prime));
    const std::int64_t before = turns_with(list, deals);
    list = list_with(list, {next.prime});
    // A hand that holds it twice over saves more than was counted.
    EXPECT_GE(before - turns_with(list, deals), next.saved);
    EXPECT_LE(before - turns_with(list, deals), next.saved * 5 / 4);
  }
}

TEST(NextPrimes, HelpMoreOnFreshDealsThanTheLargestOrTheSmallest) {
  constexpr int kCount = 10;
  const PrimeList list = known_at(2);
  std::vector<Natural> unknown;
  for (const std::uint64_t value : numbers_of(4)) {
    if (is_prime(value) && !std::binary_search(list.primes.begin(), list.primes.end(), Natural(value)))
      unknown.emplace_back(value);
  }
  std::vector<Natural> suggested;
  for (const Suggestion& next : suggest_primes(list, kCount).suggestions) suggested.push_back(next.prime);

  const Simulation fresh{1000, 99};
  const auto saved = [&, before = turns_with(list, fresh)](const std::vector<Natural>& primes) {
    return before - turns_with(list_with(list, primes), fresh);
  };
  const std::int64_t by_help = saved(suggested);
  const std::int64_t smallest = saved({unknown.begin(), unknown.begin() + kCount});
  const std::int64_t largest = saved({unknown.end() - kCount, unknown.end()});
  RecordProperty("saved",
                 std::to_string(by_help) + " " + std::to_string(smallest) + " " + std::to_string(largest));
  EXPECT_GT(by_help, 2 * std::max(smallest, largest));
}

TEST(NextPrimes, StopWhenAsked) {
  const Advice advice = suggest_primes({}, 10, {}, [] { return true; });
  EXPECT_EQ(advice.deals, 0);
  EXPECT_TRUE(advice.suggestions.empty());
}

}  // namespace
}  // namespace sosu::study
