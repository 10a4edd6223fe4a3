#include <gtest/gtest.h>

#include "rules/random_play.hpp"
#include "rules/shorthand.hpp"

namespace sosu {
namespace {

TEST(Options, PresetsSetTheirDeckAndPenalty) {
  EXPECT_EQ(shorthand::rules(""), Rules{});
  EXPECT_EQ(shorthand::rules("official").deck().size(), 54);
  EXPECT_EQ(shorthand::rules("online").short_stock, ShortStock::None);
  EXPECT_EQ(shorthand::rules("beginner").deck().size(), 42);
  EXPECT_EQ(shorthand::rules("beginner").penalty, Penalty::One);
  EXPECT_EQ(option_values(shorthand::rules("composite")),
            option_values(shorthand::rules("online,primes=finish,stalemate=off")));
  EXPECT_EQ(shorthand::rules("decks=2,jokers=1,evens=3").deck().size(), 94);
}

TEST(Options, ABigTableIsDealtFewerCardsUnlessTheHandIsGiven) {
  EXPECT_EQ(Rules{}.hand_size(4), 11);
  EXPECT_EQ(Rules{}.hand_size(5), 7);
  EXPECT_EQ(shorthand::rules("jokers=1").hand_size(4), 7);
  EXPECT_EQ(shorthand::rules("decks=2").hand_size(6), 11);
  EXPECT_EQ(shorthand::rules("beginner").hand_size(4), 7);
  EXPECT_EQ(shorthand::rules("beginner").hand_size(5), 5);
  EXPECT_EQ(check_table(shorthand::rules("hand=11"), 5).value().kind, RulesError::Kind::NotEnoughCards);
  EXPECT_TRUE(check_table(shorthand::rules("hand=9"), 6));
  EXPECT_FALSE(check_table(shorthand::rules("hand=17,jokers=0"), 3));
}

TEST(Options, ReadBackFromTheirWrittenForm) {
  EXPECT_EQ(to_string(shorthand::rules(" Online , max-cards = 6,hand=11,cut=on,")),
            "online,hand=11,max-cards=6");
  Random random(1);
  for (int i = 0; i < 300; ++i) {
    const Rules rules = random_play::table(random).rules;
    EXPECT_EQ(shorthand::rules(to_string(rules)), rules) << to_string(rules);
  }
}

TEST(Options, MistakesAreNamed) {
  const std::vector<std::pair<std::string_view, std::string_view>> mistakes{
      {"casual", "unknown_preset"},
      {"online,colour=red", "unknown_option"},
      {"online,beginner", "unknown_option"},
      {"hand", "bad_value"},
      {"hand=0", "bad_value"},
      {"hand=7x", "bad_value"},
      {"hand=99999999999", "bad_value"},
      {"cut=1", "bad_value"},
      {"max-cards=0", "bad_value"},
      {"hand-limit=1", "bad_value"},
      {"hand-limit=11", "hand_over_limit"},
      {"cut=on,cut=off", "repeated_option"},
      {"beginner,hand=21", "not_enough_cards"}};
  for (const auto& [spec, expected] : mistakes) {
    const auto rules = parse_rules(spec);
    ASSERT_FALSE(rules) << spec;
    EXPECT_EQ(code(rules.error().kind), expected) << spec;
  }
}

TEST(Options, ChangeTheVerdict) {
  const auto reason = [](std::string_view spec, std::string_view play) {
    return code(judge(shorthand::play(play), {}, shorthand::rules(spec)).reason);
  };
  EXPECT_EQ(reason("cut=off", "57"), "not_prime");
  EXPECT_EQ(reason("revolution=off", "A729"), "not_prime");
  EXPECT_EQ(reason("composites=off", "6=2*3"), "composites_off");
  EXPECT_EQ(reason("max-cards=2", "KKJ"), "over_max_cards");
  EXPECT_EQ(reason("max-cards=2", "KQ=2^5*4A"), "none");
}

TEST(Options, PrimesMayOnlyFinish) {
  const auto verdict = [](std::string_view play, std::string_view hand, std::string_view spec = "composite") {
    return judge(shorthand::play(play), {}, shorthand::rules(spec), shorthand::hand(hand));
  };
  for (const char* last : {"2", "QK", "KKJ", "57", "X"}) {
    EXPECT_TRUE(verdict(last, last).legal()) << last;
    EXPECT_EQ(verdict(last, last + std::string("4")).reason, Reason::FactorsRequired) << last;
  }
  EXPECT_EQ(verdict("9A", "9A").reason, Reason::NotPrime);
  EXPECT_EQ(verdict("A729", "A729").reason, Reason::FactorsRequired);
  EXPECT_EQ(verdict("57", "57", "composite,special-finish=foul").reason, Reason::SpecialFinish);
  EXPECT_EQ(verdict("57=3*A9", "A34579").kind, PlayKind::Composite);
  // A prime and a composite get the same verdict, but for the value.
  Verdict prime = verdict("KJQJ", "JJQK");
  prime.value = 13'111'112;
  EXPECT_TRUE(prime == verdict("KJJQ", "JJQK"));
  EXPECT_EQ(prime.ruling, Ruling::Foul);
}

TEST(Judge, IsExactAtTheSizeOfTwoDecks) {
  const auto reason = [](const std::string& play) {
    return code(judge(shorthand::play(play), {}, Rules{}).reason);
  };
  const std::string two_to_the_470 =
      "304858256866796116345859104471988897045761537369626088951089546838415208"
      "8691177363398736428772941378085768487423248655171335913749304966119424";
  EXPECT_EQ(reason(two_to_the_470 + "=2^470"), "none");
  EXPECT_EQ(reason(two_to_the_470 + "=2^469"), "wrong_product");
  // The smallest prime of 144 digits, and the odd number before it.
  EXPECT_EQ(reason("1" + std::string(141, '0') + "81"), "none");
  EXPECT_EQ(reason("1" + std::string(141, '0') + "79"), "not_prime");
  // Products that would be right if they wrapped around at 64 or 512 bits.
  EXPECT_EQ(reason("9=3^18446744073709551618"), "wrong_product");
  EXPECT_EQ(reason("2=2*18446744073709551617"), "base_not_prime");
  EXPECT_EQ(product_of(shorthand::play("2=2^511*2").factors), std::nullopt);
}

}  // namespace
}  // namespace sosu
