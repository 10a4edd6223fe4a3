#include "native/census.hpp"

#include <gtest/gtest.h>

#include "number/primality.hpp"
#include "solver/playable.hpp"

namespace sosu {
namespace {

TEST(Census, GivesThePublishedCounts) {
  struct Row {
    int digits;
    std::uint64_t primes, playable, without_jokers;
  };
  for (const Row& row : {Row{1, 4, 4, 4}, Row{2, 21, 21, 21}, Row{3, 143, 143, 132}, Row{4, 1061, 1061, 883},
                         Row{5, 8363, 8357, 6355}, Row{6, 68'906, 68'703, 47'493},
                         Row{7, 586'081, 581'998, 367'269}, Row{8, 5'096'876, 5'031'344, 2'901'183}}) {
    const CensusRange range = CensusRange::of_digits(row.digits);
    EXPECT_EQ(take_census(range, Rules(), 3), (Census{row.primes, row.playable}));
    EXPECT_EQ(take_census(range, *parse_rules("jokers=0"), 1), (Census{row.primes, row.without_jokers}));
  }
}

TEST(Census, PartsAddUpEvenWhenSomeAreEmpty) {
  for (const int digits : {1, 2, 5}) {
    const CensusRange range = CensusRange::of_digits(digits);
    Census sum;
    for (int part = 0; part < 13; ++part) {
      const Census census = take_census(range.part(part, 13), Rules(), 1);
      sum.primes += census.primes;
      sum.playable += census.playable;
    }
    EXPECT_EQ(sum, take_census(range, Rules(), 1));
  }
  EXPECT_EQ(CensusRange::of_digits(kMaxCensusDigits).part(999, 1000).end, 10'000'000'000'000'000'000U);
}

TEST(Census, AgreesNumberByNumberFarBeyondThePublishedTable) {
  const Rules rules = *parse_rules("evens=2,max-cards=10");
  const CensusRange range{1'011'121'380'000, 1'011'121'420'000};
  Census expected;
  for (std::uint64_t n = range.first; n < range.end; ++n) {
    if (!is_prime(n)) continue;
    ++expected.primes;
    expected.playable += is_playable(n, rules);
  }
  ASSERT_TRUE(expected.playable > 0 && expected.playable < expected.primes);
  EXPECT_EQ(take_census(range, rules, 2), expected);
}

TEST(Census, ProgressRisesToTheWhole) {
  std::vector<double> shares;
  take_census({1, 25'000'000}, Rules(), 2, [&](double share) { shares.push_back(share); });
  EXPECT_EQ(shares, (std::vector{1.0 / 3, 2.0 / 3, 1.0}));
}

}  // namespace
}  // namespace sosu
