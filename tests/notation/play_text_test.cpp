#include "notation/play_text.hpp"

#include <gtest/gtest.h>

#include "notation/kana_keys.hpp"
#include "notation/plain_text.hpp"
#include "notation/typed_play.hpp"
#include "rules/random_play.hpp"
#include "rules/shorthand.hpp"

namespace sosu {
namespace {

std::string standard_play(std::string_view typed) {
  const auto play = read_play(typed);
  return play ? to_string(*play) : std::string(code(play.error().kind)) + ":" + play.error().text;
}

TEST(PlayText, ReadsWhatPeopleType) {
  const std::vector<std::pair<std::string_view, std::string_view>> forms{
      {"ｑｋ", "QK"},
      {"12　13", "QK"},
      {"12、13", "QK"},
      {"12，13,", "QK"},
      {"１０・３", "T3"},
      {"12 345", "A2345"},
      {"1 0", "AX|X=0"},
      {"X09", "X09"},
      {"1009", "TX9|X=0"},
      {"1009|X=0", "TX9|X=0"},
      {"X09|X=7", "XX9|X=7|X=0"},
      {"X09|X=7|X=0", "XX9|X=7|X=0"},
      {"30X|X=7", "3XX|X=0|X=7"},
      {"26 = 2 * 13", "26=2*A3"},
      {"1024=2¹⁰", "T24=2^T"},
      {"72=2³×3²", "72=2^3*3^2"},
      {"512=2^3²", "5A2=2^3^2"},
      {"kxj （ｘ＝１３）", "KXJ|X=K"},
      {"XX3(X=1, X=10)", "XX3|X=A|X=T"},
      {"XX3(X=1)|X=q", "XX3|X=A|X=Q"},
      {"X|X=7", "X"},
      {"KX", "KX"},
  };
  for (const auto& [typed, standard] : forms) EXPECT_EQ(standard_play(typed), standard) << typed;
}

TEST(PlayText, NamesWhatItCannotRead) {
  const std::vector<std::pair<std::string, std::string_view>> mistakes{
      {" ", "empty:"},
      {"K素", "unexpected_character:素"},
      {"K\xff", "unexpected_character:\xef\xbf\xbd"},
      {std::string("K\0007", 3), "unexpected_character:\xef\xbf\xbd"},
      {"K?", "unexpected_character:?"},
      {"2*3", "unexpected_character:*"},
      {"6=2*3=6", "unexpected_character:="},
      {"12=2²3", "unexpected_character:²"},
      {"6=2*", "missing_cards:*"},
      {"36=(2*3)^2", "brackets:("},
      {"KX(X=7", "brackets:("},
      {"KX|X=14", "bad_joker_value:14"},
      {"KX|X=X", "bad_joker_value:X"},
      {"KX|", "bad_joker_value:"},
      {"K7|X=3", "extra_joker_value:"},
      {"30|X=7", "extra_joker_value:"},
      {std::string(78, 'K'), "too_many_digits:"},
      {std::string(100, '7') + "=2*" + std::string(100, '7'), "too_many_cards:"},
      {std::string(kMaxPlayBytes + 1, ' '), "too_long:"},
  };
  for (const auto& [typed, error] : mistakes) EXPECT_EQ(standard_play(typed), error) << typed;
}

TEST(PlayText, ReadsBackWhatItWrites) {
  Random random(1);
  const Hand deck = shorthand::rules("decks=2").deck();
  for (int i = 0; i < 2000; ++i) {
    const Play play = random_play::guess(deck, 2 + random.below(105), random);
    EXPECT_TRUE(shorthand::play(to_string(play)) == play) << to_string(play);
  }
}

TEST(PlayText, ReadsListsOfCards) {
  EXPECT_EQ(to_string(*read_cards("1, 10, 11, ｘ")), "ATJX");
  EXPECT_EQ(to_string(*read_cards("k？?", HiddenCards::Allow)), "K??");
  EXPECT_TRUE(read_cards("")->empty());
  EXPECT_EQ(read_cards(std::string(109, '2')).error().kind, ReadError::Kind::TooManyCards);
}

std::string typed_readings(std::string_view typed, std::string_view hand, int field_cards = 0) {
  std::string text;
  const auto plays = read_typed_play(typed, shorthand::hand(hand), {field_cards, 2}, Rules{});
  for (const Play& play : *plays) text += (text.empty() ? "" : " ") + to_string(play);
  return text;
}

TEST(TypedPlay, RespellsDigitsOnlyWhenTheLiteralReadingDoesNotFit) {
  EXPECT_EQ(typed_readings("137", "A37K"), "A37");
  EXPECT_EQ(typed_readings("137", "A37K", 2), "K7");
  EXPECT_EQ(typed_readings("137", "7KX"), "K7");
  EXPECT_EQ(typed_readings("137", "7X"), "X7|X=K");
  EXPECT_EQ(typed_readings("1213", "A23QK", 3), "QA3 A2K");
  EXPECT_EQ(typed_readings("26=2*13", "226K"), "26=2*K");
  EXPECT_EQ(typed_readings("103", "A3X"), "X3|X=T AX3|X=0");
}

TEST(TypedPlay, LeavesNamedCardsAndHopelessNumbersAlone) {
  EXPECT_EQ(typed_readings("A37", "K7"), "A37");
  EXPECT_EQ(typed_readings("1 3 7", "K7"), "A37");
  EXPECT_EQ(typed_readings("7", "X2"), "7");
  EXPECT_EQ(typed_readings("137", "24"), "A37");
}

TEST(TypedPlay, ReadsWhatJapaneseInputMakesOfTheKeys) {
  const std::vector<std::pair<std::string_view, std::string_view>> forms{
      {"９あ", "9A"},        {"ああ", "AA"},         {"た", "TA"},
      {"じゃ", "JA"},        {"くぁ", "QA"},         {"か", "KA"},
      {"ぁ", "XA"},          {"っｔ", "TT"},         {"っｊ", "JJ"},
      {"っｑ", "QQ"},        {"っk", "KK"},          {"っｘ", "XX"},
      {"っっｋ７", "KKK7"},  {"っじゃ", "JJA"},      {"ｑっか", "QKKA"},
      {"ヵ", "XKA"},         {"っぁ", "XXA"},        {"ｋｊ", "KJ"},
      {"タッジャ", "TAJJA"}, {"ｯｼﾞｬｸｧｶ", "JJAQAKA"}, {"っｋ＝ｋ＊た", "KK=K*TA"},
  };
  for (const auto& [typed, standard] : forms) EXPECT_EQ(typed_readings(typed, "2"), standard) << typed;
}

TEST(TypedPlay, KeepsKanaThatNoCardMakes) {
  for (const std::string_view text : {"っ", "っ7", "っあ", "じ", "く", "パス", "ドロー", "ヒント", "素数"}) {
    EXPECT_EQ(undo_kana(text), text);
  }
  EXPECT_EQ(standard_play("か"), "unexpected_character:か") << "in a list or a record it is prose";
}

TEST(PlainText, MakesUsersTextSafeToQuote) {
  EXPECT_EQ(printable("a\x1b[2J\n"), "a\xef\xbf\xbd[2J\xef\xbf\xbd");
  EXPECT_EQ(printable("素数大富豪", 2), "素数…");
}

}  // namespace
}  // namespace sosu
