#include "solver/spelling.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "notation/play_text.hpp"
#include "solver/playable.hpp"
#include "support/random.hpp"

namespace sosu {
namespace {

Hand spelling_hand(std::string_view cards) {
  return Hand(*read_cards(cards));
}

std::vector<std::string> spelled(const Natural& value, const Hand& hand, std::size_t most = 100) {
  std::vector<std::string> texts;
  for (const Numeral& numeral : Speller(value).spellings(hand, most))
    texts.push_back(to_string(Play{numeral}));
  return texts;
}

/// Tries every cut of the digits, and notes the size and jokers of each that the hand can lay.
void try_every_cut(std::string_view digits, Hand hand, int cards, int jokers,
                   std::vector<std::pair<int, int>>& found) {
  if (digits.empty()) {
    if (cards > 1 || jokers == 0) found.emplace_back(cards, jokers);
    return;
  }
  for (std::size_t width = 1; width <= std::min<std::size_t>(2, digits.size()); ++width) {
    const int value = std::stoi(std::string(digits.substr(0, width)));
    if (width == 2 && (value < 10 || value > 13)) continue;
    const Card card = value > 0 && hand.count(card_of(value)) > 0 ? card_of(value) : Card::Joker;
    if (hand.count(card) == 0) continue;
    hand.remove(card);
    try_every_cut(digits.substr(width), hand, cards + 1, jokers + (card == Card::Joker), found);
    hand.add(card);
  }
}

TEST(Spelling, ListsTheShortestFirst) {
  using Texts = std::vector<std::string>;
  const Hand deck = Rules().deck();
  EXPECT_EQ(spelled(1213, deck), (Texts{"QK", "QA3", "A2K", "A2A3"}));
  EXPECT_EQ(spelled(1213, deck, 2), (Texts{"QK", "QA3"}));
  EXPECT_EQ(spelled(1009, deck), (Texts{"TX9|X=0", "AXX9|X=0|X=0"}));
  EXPECT_EQ(spelled(40009, deck), Texts{});
  EXPECT_EQ(spelled(0, deck), Texts{});
}

TEST(Spelling, ALoneJokerIsAFactorButNoNumber) {
  EXPECT_FALSE(spell(7, spelling_hand("X2")));
  EXPECT_FALSE(spell(13, spelling_hand("X2")));
  EXPECT_EQ(spell(13, spelling_hand("X3")), (Numeral{Face::joker(1), Face::of(card_of(3))}));
  EXPECT_EQ(Speller(7, Spelled::AsFactor).spell(spelling_hand("X2")), Numeral{Face::joker(7)});
}

TEST(Spelling, AgreesWithTryingEveryCut) {
  Random random(3);
  int spellable = 0;
  for (int round = 0; round < 6000; ++round) {
    std::string digits(1, "1123"[random.below(4)]);
    for (int i = random.below(10); i > 0; --i) digits += "011111122337"[random.below(12)];
    Hand hand;
    for (const int rank : {1, 1, 2, 3, 7, 10, 11, 12, 13, kJokerRank})
      hand.add(card_of(rank), random.below(3));
    const CardCount cards = round % 2 == 0 ? CardCount() : CardCount(1 + random.below(7));
    SCOPED_TRACE(digits + " from " + to_string(hand) + " in at most " + std::to_string(cards.most));

    std::vector<std::pair<int, int>> cuts;
    try_every_cut(digits, hand, 0, 0, cuts);
    std::size_t fitting = 0;
    std::optional<int> fewest;
    for (const auto& [size, jokers] : cuts) {
      if (size < cards.least || size > cards.most) continue;
      ++fitting;
      fewest = std::min(jokers, fewest.value_or(jokers));
    }

    const Natural value = *Natural::parse(digits);
    const Speller speller(value);
    ASSERT_EQ(speller.fewest_jokers(hand, cards), fewest);
    ASSERT_EQ(speller.spellings(hand, 1000, cards).size(), fitting);
    if (!fewest) continue;
    ++spellable;
    const Play play{*speller.spell(hand, cards)};
    ASSERT_EQ(value_of(play.number), value);
    ASSERT_TRUE(hand.contains(play.cards()));
    ASSERT_TRUE(play.size() >= cards.least && play.size() <= cards.most);
    ASSERT_EQ(play.cards().count(Card::Joker), *fewest);
  }
  EXPECT_GT(spellable, 1000);
}

TEST(Spelling, LongRunsOfOnesDoNotExplode) {
  const Hand decks = parse_rules("decks=2")->deck();
  EXPECT_EQ(spelled(*Natural::parse(std::string(32, '1')), decks).size(), 100U);
  EXPECT_EQ(spelled(*Natural::parse(std::string(33, '1')), decks).size(), 0U);
}

TEST(Playable, AnOpponentKeepsOneCard) {
  const std::string most = "99998888777766665555444433332222131313131313121212121111111011010101111";
  EXPECT_TRUE(is_playable(*Natural::parse(most), Rules()));
  EXPECT_TRUE(spell(*Natural::parse(most + "1"), Rules().deck()));
  EXPECT_FALSE(is_playable(*Natural::parse(most + "1"), Rules()));
  EXPECT_TRUE(is_playable(1213, *parse_rules("max-cards=2")));
  EXPECT_FALSE(is_playable(1217, *parse_rules("max-cards=2")));
}

TEST(Playable, ACompositeNeedsItsFactorsToo) {
  const auto outcome = [](const Natural& n, const char* spec) {
    Budget budget(kQuickFactoringWork);
    const Rules rules = *parse_rules(spec);
    const Finding finding = play_from_deck(n, factor(n, budget), rules);
    if (!finding.play) return std::string(code(finding.status));
    EXPECT_TRUE(judge(*finding.play, Field(), rules, rules.deck()).legal());
    return to_string(*finding.play);
  };
  EXPECT_EQ(outcome(1213, "official"), "QK");
  EXPECT_EQ(outcome(57, "official"), "57");
  EXPECT_EQ(outcome(57, "cut=off"), "57=3*A9");
  EXPECT_EQ(outcome(91, "composites=off"), "none");
  EXPECT_EQ(outcome(1, "official"), "none");
  // 7 x 11 x 101 needs a fifth 7.
  EXPECT_EQ(outcome(7777, "jokers=0"), "none");
  EXPECT_NE(outcome(7777, "jokers=1").find("|X=7"), std::string::npos);
  // Its least factor has 17 digits.
  EXPECT_EQ(outcome(*Natural::parse("340282366920938463463374607431768211457"), "decks=2"), "unknown");
}

TEST(Playable, TheCounterAgreesNumberByNumber) {
  Random random(5);
  for (const char* spec : {"official", "jokers=0,evens=2", "jokers=1,max-cards=7", "decks=2,jokers=0"}) {
    const Rules rules = *parse_rules(spec);
    PlayableCounter counter(rules);
    for (int block = 0; block < 30; ++block) {
      std::uint64_t leading = 0;
      for (int i = block / 2; i > 0; --i) leading = 10 * leading + ("0111123449"[random.below(10)] - '0');
      for (int i = 0; i < 100; ++i) {
        const std::uint64_t n = leading * 10'000 + 2 * random.below(i % 2 == 0 ? 5000 : 700) + 1;
        ASSERT_EQ(counter.count({&n, 1}), is_playable(n, rules)) << n << " under " << spec;
      }
    }
  }
}

}  // namespace
}  // namespace sosu
