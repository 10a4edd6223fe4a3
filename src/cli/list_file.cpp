#include "cli/list_file.hpp"

#include "cli/invocation.hpp"
#include "cli/output.hpp"
#include "cli/text_file.hpp"
#include "cli/wording.hpp"
#include "study/lists/list_file.hpp"

namespace sosu::cli {
namespace {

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
    case Kind::TooLarge:
      return say(language, {"a list is at most 64 MiB, so the rest is not read",
                            "リストは 64 MiB までです。これ以降は読みません"});
    case Kind::BadJson:
      return say(language, {"this is not valid JSON, so nothing is read",
                            "JSON の書き方に誤りがあるため、何も読み込みません"});
    case Kind::Mismatch:
      return say(
          language,
          {"what stands beside the number is not its spelling, cards or factors, and is left out",
           "数に添えられたものが、その出し方・使うカード・素因数のどれとも合わないため、読み飛ばしました"});
    case Kind::BadEnding:
      return say(
          language,
          {"that ending gives no prime; if it is an entry of its own, put a space in place of the slash",
           "末尾をこのカードに替えても素数になりません。別の項目なら、/ を空白にしてください"});
    case Kind::ExtraCells:
      return say(language, {"the row has more cells than headings; put a number with commas in quotes",
                            "見出しより列が多い行です。カンマを含む数は \" で囲んでください"});
    case Kind::OpenQuote: break;
  }
  return say(language, {"this quote is never closed, so the rows after it are not read",
                        "引用符が閉じていないため、これ以降の行は読めません"});
}

Text why_in_doubt(ListDoubt::Kind kind) {
  using Kind = ListDoubt::Kind;
  switch (kind) {
    case Kind::InWords:
      return {"it stands among words, and may or may not be an entry",
              "文の中にあり、項目かどうか分かりません"};
    case Kind::Commas:
      return {"the comma may part entries or thousands", "カンマが項目の区切りか桁区切りか分かりません"};
    case Kind::Ending:
      return {"it may be an entry, or another ending of the one before",
              "別の項目か、前の数の末尾違いか分かりません"};
    case Kind::Beside:
      return {"it may be an entry, or something about the one beside it",
              "項目か、隣の数の説明か分かりません"};
    case Kind::Column:
      return {"this column has no heading, and may or may not hold entries",
              "見出しのない列で、項目の列かどうか分かりません"};
    case Kind::LongMnemonic: break;
  }
  return {"its mnemonic is cut to 100 characters", "語呂が長いため、100文字で切りました"};
}

}  // namespace

ListReading read_list_file(const std::string& path, Language language) {
  // JSON may be all on one line.
  TextFile file(path, language, kMaxListBytes);
  std::string text;
  // The reader reports a text that is past its limit.
  while (text.size() <= kMaxListBytes) {
    const auto line = file.next_line();
    if (!line) break;
    text.append(*line) += '\n';
  }
  return study::read_list_file(text);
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
  if (reading.doubt_count > 0) {
    const ListDoubt& first = reading.doubts.front();
    print_error(fmt::format("{}:{}: {}", name, first.line, describe(first, language)));
  }
  if (reading.doubt_count > 1) {
    print_error(say(language,
                    {"{}: {} pieces are in doubt in all; `sosu list check` shows them",
                     "{}: 確認したい箇所が全部で{}件あります。`sosu list check` で確認できます"},
                    name, reading.doubt_count));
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

std::string describe(const ListDoubt& doubt, Language language) {
  std::string text = doubt.entry + ": " + say(language, why_in_doubt(doubt.kind));
  if (doubt.kind == ListDoubt::Kind::LongMnemonic) return text;
  if (doubt.read_as.empty()) return text + say(language, {"; left out", "。読み飛ばしました"});
  std::string values;
  for (const Natural& value : doubt.read_as)
    values += (values.empty() ? "" : say(language, {" and ", " と "})) + value.to_string();
  return text + say(language, {"; read as {}", "。{} として読み込みました"}, values);
}

}  // namespace sosu::cli
