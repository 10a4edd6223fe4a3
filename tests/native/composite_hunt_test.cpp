#include "native/composite_hunt.hpp"

#include <gtest/gtest.h>

#include <set>

#include "native/hunt/digit_sieve.hpp"
#include "native/hunt/slice.hpp"
#include "number/decimal.hpp"
#include "number/factoring.hpp"
#include "rules/judge.hpp"
#include "solver/composites.hpp"
#include "support/random.hpp"

namespace sosu {
namespace {

std::vector<Play> hunted(const Rules& rules, const HuntPart& part, std::uint64_t work, int threads) {
  std::vector<Play> plays;
  Budget budget(work);
  const HuntResult result =
      hunt_largest_composite(rules, part, budget, threads, [&](const Play& play) { plays.push_back(play); });
  EXPECT_EQ(result.finding.status, SearchStatus::Unknown);
  EXPECT_TRUE(plays.empty() ? !result.finding.play : result.finding.play == plays.back());
  return plays;
}

TEST(CompositeHunt, GivesLegalPlaysThatGrowUnderAnyRulesAndThreads) {
  for (const char* text : {"official", "jokers=0", "decks=2", "max-cards=35", "max-cards=20"}) {
    SCOPED_TRACE(text);
    const Rules rules = *parse_rules(text);
    const std::vector<Play> plays = hunted(rules, {}, 2'000'000, 1);
    ASSERT_FALSE(plays.empty());
    Natural last = 0;
    for (const Play& play : plays) {
      EXPECT_TRUE(judge(play, {}, rules, rules.deck()).legal());
      EXPECT_LT(play.card_count(), rules.deck().size());
      EXPECT_TRUE(value_of(play.number) > last);
      last = value_of(play.number);
    }
    EXPECT_TRUE(hunted(rules, {}, 2'000'000, 3) == plays);
  }
}

TEST(CompositeHunt, PassesThePublishedRecordOf2018AtOnce) {
  EXPECT_GT(digit_count(hunted({}, {}, 2'000'000, 2).back().number), 35);
}

TEST(CompositeHunt, DealsEachSliceToOneShard) {
  const hunt::Stage stage{{3, 4}, 47, 0, 23};
  for (const std::uint32_t shards : {1, 5, 23, 100}) {
    std::multiset<std::uint32_t> slices;
    for (std::uint32_t shard = 0; shard < shards; ++shard) {
      for (std::uint32_t slice = stage.first_slice(shard, shards); slice < stage.slices; slice += shards) {
        EXPECT_EQ(stage.shard_of(slice, shards), shard);
        slices.insert(slice);
      }
    }
    EXPECT_EQ(slices.size(), stage.slices);
    EXPECT_EQ(std::set(slices.begin(), slices.end()).size(), stage.slices);
  }
}

/// Multiplies out every choice of terms, with no order, window or sieve.
void list_products(std::span<const std::pair<hunt::CardMix, const hunt::TermTable*>> tables,
                   hunt::CardMix left, const Natural& product, std::set<Natural>& products) {
  if (left == hunt::CardMix{}) products.insert(product);
  for (const auto& [mix, table] : tables) {
    if (mix.singles > left.singles || mix.doubles > left.doubles) continue;
    for (std::size_t i = 0; i < table->count(); ++i) {
      Natural larger = product;
      for (unsigned power = 0; power < table->term(i).exponent; ++power)
        larger.multiply_add(table->term(i).base, 0);
      if (decimal_length(larger) > 50) break;
      list_products(tables, {left.singles - mix.singles, left.doubles - mix.doubles}, larger, products);
    }
  }
}

TEST(CompositeHunt, MissesNoPlayableProductOfAStage) {
  const Rules rules;
  const hunt::CardMix mix{2, 3};
  hunt::TermTables tables(rules.deck(), 50);
  std::uint64_t work = 0;
  const auto terms = tables.within(mix, 1, work);
  std::set<Natural> products;
  list_products(terms, mix, 1, products);

  int stages_with_a_play = 0;
  for (int digits = 28; digits <= 44; ++digits) {
    Natural expected = 0;
    const auto end = products.lower_bound(with_zeros(1, digits));
    for (auto at = products.lower_bound(with_zeros(1, digits - 1)); at != end; ++at) {
      Budget budget;
      if (DigitTally(at->to_string()).fits(rules.deck(), {}) &&
          composite_play(*at, factor(*at, budget).primes, rules.deck(), {{}, {1, 53}}))
        expected = *at;
    }
    const hunt::Stage stage{mix, digits, 0, 3};
    const hunt::StageProducts search(rules, stage, terms);
    Natural found = 0;
    for (std::uint32_t slice = 0; slice < stage.slices; ++slice) {
      if (const auto play = search.search(slice, found).best) found = value_of(play->number);
    }
    EXPECT_EQ(found.to_string(), expected.to_string()) << digits;
    stages_with_a_play += expected != 0 ? 1 : 0;
  }
  EXPECT_GT(stages_with_a_play, 5);
}

TEST(CompositeHunt, SievesOutNoProductWithFewEnoughHardDigits) {
  Random random(8);
  int refused = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    const auto limbs = [&](int count) {
      std::vector<std::uint32_t> made(count);
      for (std::uint32_t& limb : made) limb = random.below(100'000'000);
      made.back() = 1 + (made.back() >> random.below(27)) % 99'999'999;
      return made;
    };
    const hunt::LongDecimal a = hunt::LongDecimal().times(limbs(1 + random.below(6)));
    const std::vector<std::uint32_t> b = limbs(1 + random.below(6));
    const auto whole = [](std::span<const std::uint32_t> parts) {
      Natural value = 0;
      for (std::size_t i = parts.size(); i-- > 0;) value.multiply_add(100'000'000, parts[i]);
      return value;
    };
    const std::string digits = multiply(whole(a.limbs), whole(b))->to_string();
    int hard = 0;
    for (std::size_t i = 0; i < digits.size(); ++i)
      hard += digits[i] >= '4' || (digits[i] == '0' && digits[i - 1] != '1') ? 1 : 0;
    const hunt::Term term{.high_cards = static_cast<unsigned>(trial % 4)};
    hard += trial % 4;
    const auto first_easy = [&](int supply) {
      return hunt::first_easy_product(a, {{&term, 1}, b.data(), static_cast<int>(b.size())},
                                      static_cast<int>(digits.size()), supply);
    };
    EXPECT_EQ(first_easy(hard), 0U) << digits;
    refused += static_cast<int>(first_easy(hard - 5));
  }
  EXPECT_GT(refused, 1900);
}

}  // namespace
}  // namespace sosu
