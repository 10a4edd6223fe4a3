#include "notation/prime_list.hpp"

#include <gtest/gtest.h>

#include "notation/data_files.hpp"
#include "notation/list_summary.hpp"

namespace sosu {
namespace {

std::string loaded(std::string_view text) {
  return test::summary_of(read_prime_list(text));
}

TEST(PrimeList, LosesNoPrimeToAWordOrAHeading) {
  EXPECT_EQ(loaded("613 911 つよい 811 個人用"), "613 811(個人用) 911(つよい) /");
  EXPECT_EQ(loaded("3 枚出し 613 2 枚"), "613 /");
  EXPECT_EQ(loaded("101\n103\nprime_value\n107"), "101 103 107 /");
  EXPECT_EQ(loaded("Top 13 of 2024\nprime_value\n107"), "107 /");
}

TEST(PrimeList, ReadsAListAsAPlayerKeepsIt) {
  const std::string text = test::data_text("typed/list.txt");
  EXPECT_EQ(loaded(text),
            "127 811 821 823 827 829 911 1013 1213 81041 81043 81047 81049 131311 13111211 / 1024 1312"
            " !bad_play@12 12=2^2*3");
  const ListReading reading = read_prime_list(text);
  ASSERT_EQ(reading.bare_composites.size(), 1U);
  EXPECT_EQ(reading.bare_composites[0].entry, "t24");
  EXPECT_EQ(reading.bare_composites[0].line, 11);
  EXPECT_EQ(reading.list.factors.at(1312), (std::vector<Natural>{2, 2, 2, 2, 2, 41}));
}

TEST(PrimeList, ReadsEveryFormOfEntry) {
  EXPECT_EQ(loaded("QK A2A3 1213 １２１３ 1213.0 1.213E+03 1.213000e3"), "1213 /");
  EXPECT_EQ(loaded("KQ = 2^5 × 41\t16=2⁴ 512=2^3^2"), "/ 16 512 1312");
  EXPECT_EQ(loaded("1009 KX|X=7 KXJ (X=13)"), "137 1009 131311 /");
  EXPECT_EQ(loaded("10x"), "101 103 107 109 /");
  EXPECT_EQ(loaded("57 1729"), "/ 57 1729");
  EXPECT_EQ(loaded("\"2\";'3'・5/7 # 11"), "2 3 5 7 /");
}

TEST(PrimeList, SkipsHeadingsButNotTheEntriesBesideThem) {
  EXPECT_EQ(loaded("3 枚\n5 ～ 7枚出し\n2 cards\n3枚6桁\n四つ子素数\n4つ子\n-----\n【7枚以上】"), "/");
  EXPECT_EQ(loaded("2枚：qk\n【合成数】t24\n- tk\n* 9j"), "911 1013 1213 / 1024");
  EXPECT_EQ(loaded("kkj(最強)"), "131311(最強) /");
}

TEST(PrimeList, AWrongEntryIsReportedAndTheRestLoads) {
  EXPECT_EQ(
      loaded("2\nkkz\n1\n83x\n13=2*7\n24=4*6\n007\nx\nkxj\n1.31311E+11\n3"),
      "2 3 / !unreadable@2 !below_two@3 !not_quadruplet@4 !bad_play@5 13 !bad_play@6 24=2^3*3 !bad_play@7"
      " !below_two@8 !bad_play@9 !rounded_by_spreadsheet@10");
  EXPECT_EQ(loaded("2\n" + std::string(kMaxListLineBytes + 1, '7') + "\n3"), "2 3 / !line_too_long@2");
  EXPECT_EQ(loaded(std::string(kMaxListLineBytes, '7')), "/ !unreadable@1");
}

TEST(PrimeList, ReadsOnlyThePrimeValueColumnOfASpreadsheet) {
  EXPECT_EQ(loaded("my list 2024\nid,prime_value,note\n4,1213,\"5, \"\"7\"\"\"\n6,\"131,311\",\n,,\n"),
            "1213(5, \"7\") 131311 /");
  EXPECT_EQ(loaded("note;Prime Value\n\"two\n11;lines\";1213\n#8;QQ=2^2*3*TA"),
            "1213(two 11;lines) / 1212(#8)");
  EXPECT_EQ(loaded("\xef\xbb\xbf\"prime_value\"\tcards\r\n1213\t2\r\n"), "1213 /");
  EXPECT_EQ(loaded("prime_value\n#N/A\n# fine\n2"), "2 / !unreadable@2");
  EXPECT_EQ(loaded("note,prime_value\nok,2\n\"open,3\nlost,5"), "2(ok) / !open_quote@3");
}

void expect_loaded(std::initializer_list<std::pair<const char*, const char*>> cases) {
  for (const auto& [text, expected] : cases) EXPECT_EQ(loaded(text), expected) << text;
}

TEST(PrimeList, SkipsBulletsAndNumbering) {
  expect_loaded({
      {"● QK\n→ TK\n※9J\n> 613\n**811**\n`4649`", "613 811 911 1013 1213 4649 /"},
      {"1. QK\n2. TK\n3.9J", "911 1013 1213 /"},
      {"(1) QK (2) TK (3) 9J", "911 1013 1213 /"},
      {"（２）QK\n3) TK\n[5] 613\nNo.7 811", "613 811 1013 1213 /"},
      {"1.4649\n2.5651\n3.613", "613 4649 5651 /"},
      {"❶QK ㉑TK ⑶9J", "911 1013 1213 /"},
      {"1 QK\n2 TK 9J\n3枚\n3 KKJ", "911 1013 1213 131311 /"},
      {"1: QK\n2: TK", "1013 1213 /"},
      {"1位 QK\n2位 TK", "1013 1213 /"},
      {"13. 17. 19.", "13 17 19 /"},
      {"1.213", "/ !unreadable@1"},
      {"QK -7", "1213 / !unreadable@1"},
  });
}

TEST(PrimeList, KeepsMnemonics) {
  expect_loaded({
      {"4649（よろしく！）", "4649(よろしく！) /"},
      {"593[5苦労さん] 1129{いい29}", "593(5苦労さん) 1129(いい29) /"},
      {"4649「よろしく」 5651【ころこい】", "4649(よろしく) 5651(ころこい) /"},
      {"4649 よろしく 5651 ころこい", "4649(よろしく) 5651(ころこい) /"},
      {"4649よろしく 5651ころこい", "4649(よろしく) 5651(ころこい) /"},
      {"4649:よろしく 5651:ころこい", "4649(よろしく) 5651(ころこい) /"},
      {"よろしく 4649 ころこい 5651", "4649(よろしく) 5651(ころこい) /"},
      {"593 5苦労さん", "593(5苦労さん) /"},
      {"4649 yoroshiku", "4649(yoroshiku) /"},
      {"4649 - say hello 2 times, or 3", "4649(say hello 2 times, or 3) /"},
      {"4649(4枚) 3枚", "4649 /"},
      {"4649(よろしく)・・・挨拶", "4649(よろしく) /"},
      {"4649(あ)\n4649(い)\n4649(あ)", "4649(あ / い) /"},
      {"4649(101匹と103) 5651 いい107", "4649(101匹と103) 5651(いい107) /"},
      {"4649 # a comment", "4649 /"},
      {"888J/K(はや)", "88811(はや) 88813(はや) /"},
  });
}

TEST(PrimeList, TakesNoNumberFromAnExplanation) {
  expect_loaded({
      {"QK・・・1013 より強い", "1213(1013 より強い) / ?in_words@1"},
      {"QK…TKより強い\nTK", "1013 1213(TKより強い) /"},
      {"QK → 勝率 7 割", "1213(勝率 7 割) /"},
      {"末尾は1・3・7・9のどれか", "/ ?in_words@1 ?in_words@1"},
      {"今日は13を覚えた", "/ ?in_words@1"},
      {"QKは最強", "1213(は最強) / ?in_words@1=1213"},
      {"A list of my top 5 primes\nTwo cards: QK TK", "1013 1213 /"},
      {"2025/12/29 https://example.com/13/7\nQK", "1213 /"},
      {"レベル 2\nQK", "2 1213 / ?in_words@1=2"},
      {"QK ※ 3 の倍数ではない", "1213(3 の倍数ではない) /"},
      {"2枚・・・QK TK", "1013 1213 /"},
      {"「QK」「TK」\n[2, 3] [5, 7]", "2 3 5 7 1013 1213 /"},
      {"【4649】よろしく", "/ ?in_words@1"},
      {"QK:最強 TK", "1213(最強 TK) / ?in_words@1"},
      {"QK 通るのは10回に1回", "1213(通るのは10回に1回) /"},
      {"QK:最強 47", "1213(最強 47) / ?in_words@1"},
      {"qk hello tk", "1013 1213 / !unreadable@1"},
  });
}

TEST(PrimeList, ReadsOtherEndings) {
  expect_loaded({
      {"888J/K", "88811 88813 /"},
      {"82A/3/7/9", "821 823 827 829 /"},
      {"88811/13", "88811 88813 /"},
      {"888(J/K)", "88811 88813 /"},
      {"5/7 QK/TK 11/13 J/K", "5 7 11 13 1013 1213 /"},
      {"888J/3", "88811 / !bad_ending@1"},
      {"QK/7", "127 1213 / ?ending@1=127"},
      {"888J,K", "13 88811 / ?ending@1=13"},
      {"888JまたはK\n82A or 3", "821 823 88811 88813 /"},
      {"888J・K", "13 88811 / ?ending@1=13"},
  });
}

TEST(PrimeList, ChecksWhatStandsBesideAValue) {
  expect_loaded({
      {"131: A3A | KA | KX", "131 /"},
      {"131\tA3A | K7", "131 / !mismatch@1"},
      {"137 (A37 / KA)", "137 / !mismatch@1"},
      {"131\tKA\n137\tK9", "131 137 / !mismatch@2"},
      {"1213 QK 1013 TK", "1013 1213 /"},
      {"QK=1213 KQ=1312=2^5*41 2^10=1024", "1213 / 1024 1312"},
      {"1312(2^5*41) 129 (3, 43)", "/ 129 1312"},
      {"82X(1,3,7,9)", "821 823 827 829 /"},
      {"t24=2^t | 224tk", "/ 1024 !mismatch@1"},
      {"q9, [3,*,4,7]", "/ !bad_play@1 129=3*43"},
      {"1312=2^5*41 | 2 4 5 A Q K", "/ 1312"},
      {"1312=2^5*41 | 2 5 7", "/ 1312 !mismatch@1"},
      {"8861 | 1688", "8861 /"},
      {"113 | 131 | 311", "113 131 311 /"},
  });
}

TEST(PrimeList, TellsThousandsFromEntries) {
  expect_loaded({
      {"1,213 10,007", "1213 10007 /"},
      {"101,103,107,109", "101 103 107 109 /"},
      {"131,311", "131 311 / ?commas@1=131=311"},
      {"1,213\n131,311", "1213 131311 / ?commas@2=131311"},
      {"8,192=2^13", "/ 8192"},
      {"素数,枚数\n131,311,3", "/ !extra_cells@2"},
      {"素数,枚数\n131,311", "131 / ?commas@2=131"},
      {"素数,枚数,語呂\n13,111,211", "13(211) / ?commas@2=13"},
      {"131,311,3", "3 131 311 / ?commas@1=131=311"},
      {"| 素数 | 枚数 |\n|---|---|\n| **131,311** | 3 |\n| `1,213` | 2 |", "1213 131311 /"},
      {"131\t311\t3", "3 131 311 /"},
  });
}

TEST(PrimeList, AMnemonicIsNoHeading) {
  expect_loaded({
      {"4649 # 語呂: a,prime\n613", "613 4649(a,prime) /"},
      {"4649 # 語呂: a,prime_value\n613", "613 4649(a,prime_value) /"},
      {"4649 # 語呂: 好きな素数,よろしく\n613", "613 4649(好きな素数,よろしく) /"},
      {"4649 好きな素数,5651 おまけの素数", "4649(好きな素数) 5651(おまけの素数) /"},
      {"43(よみ) 563(ごろ3)\n5651 ごろごい", "43(よみ) 563(ごろ3) 5651(ごろごい) /"},
      {"QK(最強の素数)\nTK 覚えたい素数 613", "613 1013 1213(最強の素数) /"},
      {"1000以下の素数,枚数\n613,2", "613 /"},
  });
}

TEST(PrimeList, ACommaInAMnemonicIsNeverSilent) {
  expect_loaded({
      {"4649 いい,29", "29 4649(いい) / ?beside@1=29"},
      {"4649 いい、131", "131 4649(いい) / ?beside@1=131"},
      {"4649:いい, 29", "4649(いい, 29) / ?in_words@1"},
      {"4649(いい,29)", "4649(いい,29) /"},
      {"4649,よろしく,5651,ころこい", "4649(よろしく) 5651(ころこい) /"},
      {"613,むいみ,3\n811,はいい,3", "613(むいみ) 811(はいい) / ?column@1"},
      {"素数,語呂\n4649,いい,29\n5651,ころ,こい,,", "4649(いい,29) 5651(ころ,こい) / ?beside@2"},
      {"素数,語呂,カード\n1213,いい,29,QK", "1213(いい,29) / ?beside@2"},
      {"語呂,素数\n兄さん,13,4649", "13(兄さん) / ?beside@2=13 ?beside@2"},
  });
}

TEST(PrimeList, ReadsTables) {
  expect_loaded({
      {"No.\t語呂\t素数\t枚数\n2\tよろしく\t4649\t4", "4649(よろしく) /"},
      {"素数;合成数\n1213;1312\n1013;", "1013 1213 / 1312"},
      {"number,prime\n2,1213\n3,1013", "1013 1213 /"},
      {"value,prime\n1213,true", "1213 /"},
      {"素数,カード\n1213,QK\n1013,QJ", "1013 1213 / !mismatch@3"},
      {"素数,双子\n101,103", "101 / ?beside@2"},
      {"| # | Prime | Mnemonic |\n|--:|:-:|---|\n| 2 | **KXJ\\|X=K** | a \\| b |\n\nmore: 2, 3",
       "2 3 131311(a | b) /"},
      {"素数\n2,3,5\n合成数\n4=2^2", "2 3 5 / 4"},
      {"1213,2,いにいさん\n131311,3,", "1213(いにいさん) 131311 / ?column@1"},
      {"2\t1213\n3\t131311", "1213 131311 / ?column@1"},
      {"1213,97\n131311,45\n4649,12", "1213 4649 131311 / ?column@1"},
      {"2,3,5\n7,11,13", "2 3 5 7 11 13 /"},
      {"枚数,素数\n2,1213\n計,2", "1213 /"},
      {"1213\n合計: 2", "1213 / ?in_words@2"},
      {"2: QK TK\n3: KKJ", "1013 1213 131311 /"},
      {"2 101", "2 101 / ?beside@1=2"},
  });
}

TEST(PrimeList, SaysWhenItCutsAMnemonic) {
  const std::string longest(kMaxMnemonicCharacters, 'm');
  EXPECT_EQ(loaded("2 (" + longest + ")"), "2(" + longest + ") /");
  EXPECT_EQ(loaded("2 (" + longest + "m)"), "2(" + longest.substr(1) + "…) / ?long_mnemonic@1=2");
}

TEST(PrimeList, KeepsOnlySoManyRemarks) {
  std::string text;
  for (std::size_t i = 0; i < kMaxListRemarks + 5; ++i) text += "z 4 ";
  const ListReading reading = read_prime_list(text);
  EXPECT_EQ(reading.errors.size(), kMaxListRemarks);
  EXPECT_EQ(reading.bare_composites.size(), kMaxListRemarks);
  EXPECT_EQ(reading.error_count, static_cast<std::int64_t>(kMaxListRemarks) + 5);
}

TEST(PrimeList, WhatWeWriteReadsBack) {
  std::string text = test::data_text("typed/list.txt") + "100=2^2*5^2 ";
  for (int n = 2; n < 500; ++n) text += std::to_string(n) + ' ';
  PrimeList list = read_prime_list(text).list;
  int next = 2;
  for (const char* mnemonic : {"4649", "QK", "a) # (b", "語呂: ！？", "prime,cards", "\"", "1,213 | 7"})
    list.mnemonics[next++] = mnemonic;
  const ListReading again = read_prime_list(to_string(list));
  EXPECT_EQ(again.error_count, 0);
  EXPECT_TRUE(again.list == list);
}

TEST(PrimeList, VersionOneStaysReadableAndLaterOnesAreRefused) {
  EXPECT_EQ(loaded(test::data_text("lists/version-1.txt")), "2 1213 131311 / 91 1312");
  EXPECT_EQ(loaded(test::data_text("lists/version-1-mnemonics.txt")),
            "1213 4649(よろしく) / 1849(いやよく (43²))");
  EXPECT_EQ(loaded("# list-version: 2\n1213"), "/ !newer_version@1");
}

}  // namespace
}  // namespace sosu
