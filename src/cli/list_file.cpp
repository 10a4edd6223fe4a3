#include "cli/list_file.hpp"

#include "cli/invocation.hpp"
#include "cli/output.hpp"
#include "cli/text_file.hpp"
#include "cli/wording.hpp"

namespace sosu::cli {
namespace {

static_assert(TextFile::kMaxLineBytes >= kMaxListLineBytes);

std::string why_entry_is_wrong(const ListError& error, Language language) {
  using Kind = ListError::Kind;
  const auto verdict_on = [&](const Play& play) {
    return describe(judge(play, {}, {}), play, {}, {}, language);
  };
  switch (error.kind) {
    case Kind::LineTooLong:
      return say(language, {"the line is longer than 1 MiB", "1行が長すぎます（1 MiB まで）"});
    case Kind::TooManyEntries:
      return say(language,
                 {"a list holds at most {} entries, so the rest is not read",
                  "リストは{}項目までです。これ以降は読みません"},
                 kMaxListEntries);
    case Kind::NewerVersion:
      return say(language, {"this version of the list format needs a newer sosu",
                            "このバージョンのリストを読むには新しい sosu が必要です"});
    case Kind::Unreadable: return describe(*error.read_error, language);
    case Kind::BadPlay: return verdict_on(*error.play);
    case Kind::BelowTwo:
      return say(language, {"that is neither a prime nor a composite", "素数でも合成数でもありません"});
    case Kind::NotQuadruplet:
      return say(language, {"not a prime quadruplet, since {}", "四つ子素数ではありません（{}）"},
                 verdict_on({error.play->number}));
    case Kind::RoundedBySpreadsheet:
      return say(language,
                 {"a spreadsheet has rounded this number; format its column as text and enter it again",
                  "表計算ソフトが数を丸めています。列の書式を文字列にして入力し直してください"});
    case Kind::OpenQuote: break;
  }
  return say(language, {"this quote is never closed, so the rows after it are not read",
                        "引用符が閉じていないため、これ以降の行は読めません"});
}

}  // namespace

ListReading read_list_file(const std::string& path, Language language) {
  TextFile file(path, language);
  PrimeListReader reader;
  while (!reader.stopped()) {
    const auto line = file.next_line();
    if (!line) break;
    reader.read_line(*line);
  }
  return std::move(reader).finish();
}

PrimeList load_repertoire(const std::string& path, Language language) {
  constexpr std::size_t kMostShown = 10;
  ListReading reading = read_list_file(path, language);
  const std::string name = TextFile::name_of(path, language);
  for (std::size_t i = 0; i < reading.errors.size() && i < kMostShown; ++i) {
    const ListError& error = reading.errors[i];
    print_error(fmt::format("{}:{}: {}", name, error.line, describe(error, language)));
  }
  if (reading.errors.size() > kMostShown) {
    print_error(say(language,
                    {"{}: {} entries are left out in all; `sosu list check` shows them",
                     "{}: 全部で{}項目を読み飛ばしました。`sosu list check` で確認できます"},
                    name, reading.error_count));
  }
  if (reading.list.primes.empty() && reading.list.composites.empty()) {
    throw UsageError(say(language, {"{} has no numbers in it", "{} には数が1つもありません"}, name));
  }
  return std::move(reading.list);
}

std::string describe(const ListError& error, Language language) {
  std::string text = error.entry + ": " + why_entry_is_wrong(error, language);
  if (!error.fix.empty())
    text += say(language, {"; did you mean {}?", "。{} の誤りではありませんか？"}, error.fix);
  return text;
}

}  // namespace sosu::cli
