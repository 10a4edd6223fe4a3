// Lists as people publish them: samples, JSON, and generated lists with the habits mixed in.
#include "study/lists/list_file.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "notation/data_files.hpp"
#include "notation/list_summary.hpp"
#include "number/primality.hpp"
#include "study/learning/list_entries.hpp"
#include "study/lists/within_reach.hpp"
#include "support/random.hpp"

namespace sosu::study {
namespace {

std::string file_summary(std::string_view text) {
  return test::summary_of(read_list_file(text));
}

TEST(ListFile, ReadsPublishedLists) {
  const std::pair<std::string, std::string> cases[] = {
      {"mnemonics.txt",
       "3251(みにこい) 3253(みにこい) 3257(みにこい) 3259(みにこい) 4649(よろしく) 5651(ころこい) / "
       "1849(いやよく)"},
      {"other-ending.txt", "88811 88813 /"},
      {"spellings.txt", "131 137 /"},
      {"table.json", "29 47 1213 8861 / 64"},
      {"cards-used.txt", "/ 1024"},
      {"search-export.txt", "/ 129"},
      {"markdown.txt", "4649(よろしく) /"},
      {"thousands.csv", "2131 131311 /"},
      {"card-counts.csv", "1213(いにいさん) 131311 /"},
      {"english-header.csv", "1213 131311 /"},
  };
  for (const auto& [name, expected] : cases) {
    const ListReading reading = read_list_file(test::data_text("lists/published/" + name));
    EXPECT_EQ(test::summary_of(reading), expected) << name;
    EXPECT_EQ(reading.bare_composite_count, 0) << name;
  }
  ListReading explained = read_list_file(test::data_text("lists/published/explained.txt"));
  EXPECT_EQ(explained.list.mnemonics[1013], "3回に1回は通る(2025年の記録)");
  explained.list.mnemonics.clear();
  EXPECT_EQ(test::summary_of(explained), "821 823 827 829 1013 1213 / 256");
}

TEST(ListFile, ReadsJsonByItsKeys) {
  const std::pair<std::string, std::string> cases[] = {
      {R"([2, "QK", 170141183460469231731687303715884105727])",
       "2 1213 170141183460469231731687303715884105727 /"},
      {R"({"primes": [13], "counts": {"primes": 3}, "composites": 5, "version": 7})", "13 /"},
      {R"({"data": [{"id": 3, "value": "1,213", "prime": true, "cards": 2, "語呂": "いに"}]})",
       "1213(いに) /"},
      {R"({"4649": "よろしく", "2": ["QK"], "3": "KKJ", "613": {"memo": "むいみ"}})",
       "613(むいみ) 1213 4649(よろしく) 131311 /"},
      {R"([["id", "prime"], [2, 1213], [3, 1013]])", "1013 1213 /"},
      {"{\"prime\": 131, \"cards\": [\"K\", \"A\"]}\n{\"prime\": 137, \"cards\": \"KA\"}",
       "131 137 / !mismatch@2"},
      {R"({"primes": ["QK"], "wanted": ["TK"]})", "1213 / ?beside@1"},
      {"[\n2,\n1\n]", "2 / !below_two@3"},
      {"{\"primes\": [2,\n3,]}", "/ !bad_json@2"},
      {"```json\r\n// mine\r{\"primes\": [2, 1]}\n```", "2 / !below_two@3"},
      {"```csv\nprime,note\nNaN,\n2,\u3000a\u00a0\n```", "2(a) / !unreadable@3"},
      {"[1] QK\n[2] TK", "1013 1213 /"},
  };
  for (const auto& [text, expected] : cases) EXPECT_EQ(file_summary(text), expected) << text;
}

TEST(ListFile, StopsAtItsLimit) {
  EXPECT_EQ(test::summary_of(read_list_file("2\n3\n5\n7", 2)), "2 3 / !too_many_entries@3");
  EXPECT_EQ(test::summary_of(read_list_file("[2,3,5,7,11,13]", 1)), "/ !too_many_entries@1");
}

TEST(WithinReach, KeepsTheShortNumbersAndThoseOfTheHand) {
  PrimeList list;
  for (std::uint64_t n = 1'000'000'001; list.primes.size() < 5000; n += 2) {
    if (is_prime(n)) list.primes.emplace_back(n);
  }
  const Natural longest = 88886666444242229;
  list.primes.push_back(longest);
  const auto kept = [&](std::string_view hand) { return within_reach(list, Hand(*read_cards(hand))).primes; };
  // One card short, since that may be drawn.
  EXPECT_EQ(kept("2222444466668888").back(), longest);
  EXPECT_EQ(kept("222444466668888"), std::vector(list.primes.begin(), list.primes.begin() + 4000));
  list.primes.resize(4000);
  EXPECT_EQ(kept("2"), list.primes);
}

/// Makes a list, and writes it down as someone might.
class Publisher {
 public:
  explicit Publisher(std::uint64_t seed) : random_(seed) {
    for (int count = 2 + random_.below(10); count > 0; --count) {
      std::uint64_t value = 1000 + (random_.next() >> (20 + random_.below(36)));
      while (!is_prime(value)) ++value;
      if (std::ranges::count(clean_.primes, Natural(value)) > 0) continue;
      clean_.primes.emplace_back(value);
      if (random_.below(3) > 0)
        clean_.mnemonics[value] = one_of({"よろしく", "5苦労さん", "いい29", "7つの海と3匹", "兄さん、13歳"});
    }
  }

  PrimeList clean() const {
    PrimeList list = clean_;
    std::ranges::sort(list.primes);
    return list;
  }

  std::string article() {
    const std::string style = one_of({"", "・", "- ", "* ", "①", "N. ", "(N) ", "N) ", "N位 "});
    std::string text = one_of({"", "★まず覚える2枚4桁\n", "My best primes\n\n", "## 2025/12/29\n"});
    int number = 0;
    for (const Natural& prime : clean_.primes) {
      std::string line = style;
      if (const std::size_t at = line.find('N'); at != std::string::npos)
        line.replace(at, 1, std::to_string(++number));
      const std::string cards = prime_entry(prime).text;
      line += one_of({cards, prime.to_string(), prime.to_string() + " (" + cards + ")",
                      cards + " = " + prime.to_string()});
      if (const std::string words = mnemonic(prime); !words.empty()) {
        line += one_of({"(" + words + ")", "（" + words + "）", " [" + words + "]", "「" + words + "」",
                        "・・・" + words, " → " + words, "：" + words, "\t" + words});
      }
      text += line + one_of({"\n", "\r\n", "\n\n", "\n【3枚】\n", "\n4～6枚\n"});
    }
    return text;
  }

  std::string table() {
    const std::string separator = one_of({",", "\t", ";", " | "});
    const bool markdown = separator == " | ";
    const bool japanese = random_.below(2) == 0;
    std::vector<int> order{0, 1, 2, 3, 4};
    random_.shuffle(order);
    const auto row = [&](const std::vector<std::string>& cells) {
      std::string line;
      for (const int column : order) {
        const bool quoted =
            !markdown && (cells[column].find(',') != std::string::npos || random_.below(4) == 0);
        line += (column == order[0] ? "" : separator) + (quoted ? '"' + cells[column] + '"' : cells[column]);
      }
      return markdown ? "| " + line + " |\n" : line + '\n';
    };
    std::string text = japanese ? row({"番号", "素数", "枚数", "語呂合わせ", "出し方"})
                                : row({"No.", "Prime", "Card count", "Mnemonic", "Spelling"});
    if (markdown) text += "|---|--:|---|---|---|\n";
    int number = 0;
    for (const Natural& prime : clean_.primes) {
      const ListEntry entry = prime_entry(prime);
      text += row({std::to_string(++number), one_of({prime.to_string(), grouped(prime)}),
                   std::to_string(entry.cards), mnemonic(prime), entry.text});
    }
    return text;
  }

  std::string json() {
    std::string items;
    for (const Natural& prime : clean_.primes) {
      items += (items.empty() ? "{\"" : ",\n{\"") + one_of({"prime", "value", "素数"}) +
               "\": " + one_of({prime.to_string(), '"' + grouped(prime) + '"'}) + R"(, "cards": )" +
               std::to_string(prime_entry(prime).cards) + R"(, "id": 7, "mnemonic": ")" + mnemonic(prime) +
               "\"}";
    }
    return one_of({'[' + items + ']', R"({"version": 2, "items": [)" + items + "]}"});
  }

 private:
  std::string one_of(const std::vector<std::string>& choices) {
    return choices[random_.below(static_cast<int>(choices.size()))];
  }

  std::string mnemonic(const Natural& prime) const {
    return clean_.mnemonics.contains(prime) ? clean_.mnemonics.at(prime) : "";
  }

  static std::string grouped(const Natural& value) {
    std::string digits = value.to_string();
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
    return digits;
  }

  Random random_;
  PrimeList clean_;
};

TEST(ListFile, HabitsChangeNothingThatIsRead) {
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    Publisher publisher(seed);
    const std::string expected = test::summary_of({publisher.clean()});
    for (const std::string& text :
         {publisher.article(), publisher.table(), publisher.json(), to_string(publisher.clean())}) {
      ASSERT_EQ(file_summary(text), expected) << "seed " << seed << '\n' << text;
    }
  }
}

TEST(ListFile, AWrongDigitIsNeverSilent) {
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    Publisher publisher(seed);
    const std::string digits = publisher.clean().primes.front().to_string();
    for (std::string text : {publisher.article(), publisher.table(), publisher.json()}) {
      const std::size_t at = text.find(digits);
      if (at == std::string::npos) continue;
      text[at + digits.size() - 1] = '4';
      const ListReading reading = read_list_file(text);
      ASSERT_GT(reading.error_count + reading.doubt_count + reading.bare_composite_count, 0) << text;
    }
  }
}

}  // namespace
}  // namespace sosu::study
