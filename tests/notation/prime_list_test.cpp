#include "notation/prime_list.hpp"

#include <gtest/gtest.h>

#include "notation/data_files.hpp"

namespace sosu {
namespace {

/// The primes, `/` and the composites, then `!code@line` and any fix for each error.
std::string loaded(std::string_view text) {
  const ListReading reading = read_prime_list(text);
  std::string summary;
  for (const Natural& prime : reading.list.primes) summary += prime.to_string() + ' ';
  summary += '/';
  for (const Natural& composite : reading.list.composites) summary += ' ' + composite.to_string();
  for (const ListError& error : reading.errors) {
    summary.append(" !").append(code(error.kind)).append("@" + std::to_string(error.line));
    if (!error.fix.empty()) summary += ' ' + error.fix;
  }
  return summary;
}

TEST(PrimeList, LosesNoPrimeToAWordOrAHeading) {
  EXPECT_EQ(loaded("613 911 つよい 811 個人用"), "613 811 911 /");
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
  EXPECT_EQ(loaded("kkj(最強)"), "/ !unreadable@1");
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
            "1213 131311 /");
  EXPECT_EQ(loaded("note;Prime Value\n\"two\n11;lines\";1213\n#8;QQ=2^2*3*TA"), "1213 / 1212");
  EXPECT_EQ(loaded("\xef\xbb\xbf\"prime_value\"\tcards\r\n1213\t2\r\n"), "1213 /");
  EXPECT_EQ(loaded("prime_value\n#N/A\n# fine\n2"), "2 / !unreadable@2");
  EXPECT_EQ(loaded("note,prime_value\nok,2\n\"open,3\nlost,5"), "2 / !open_quote@3");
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
  const PrimeList list = read_prime_list(text).list;
  const ListReading again = read_prime_list(to_string(list));
  EXPECT_EQ(again.error_count, 0);
  EXPECT_TRUE(again.list == list);
}

TEST(PrimeList, VersionOneStaysReadableAndLaterOnesAreRefused) {
  EXPECT_EQ(loaded(test::data_text("lists/version-1.txt")), "2 1213 131311 / 91 1312");
  EXPECT_EQ(loaded("# list-version: 2\n1213"), "/ !newer_version@1");
}

}  // namespace
}  // namespace sosu
