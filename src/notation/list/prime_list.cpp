#include "notation/prime_list.hpp"

#include <utility>

#include "notation/list/entry.hpp"
#include "notation/list/reader.hpp"

namespace sosu {

std::string_view code(ListError::Kind kind) {
  switch (kind) {
    case ListError::Kind::LineTooLong: return "line_too_long";
    case ListError::Kind::TooManyEntries: return "too_many_entries";
    case ListError::Kind::NewerVersion: return "newer_version";
    case ListError::Kind::Unreadable: return "unreadable";
    case ListError::Kind::BadPlay: return "bad_play";
    case ListError::Kind::BelowTwo: return "below_two";
    case ListError::Kind::NotQuadruplet: return "not_quadruplet";
    case ListError::Kind::RoundedBySpreadsheet: return "rounded_by_spreadsheet";
    case ListError::Kind::OpenQuote: return "open_quote";
    case ListError::Kind::TooLarge: return "too_large";
    case ListError::Kind::BadJson: return "bad_json";
    case ListError::Kind::Mismatch: return "mismatch";
    case ListError::Kind::BadEnding: return "bad_ending";
    case ListError::Kind::ExtraCells: return "extra_cells";
  }
  return {};
}

std::string_view code(ListDoubt::Kind kind) {
  switch (kind) {
    case ListDoubt::Kind::InWords: return "in_words";
    case ListDoubt::Kind::Commas: return "commas";
    case ListDoubt::Kind::Ending: return "ending";
    case ListDoubt::Kind::Beside: return "beside";
    case ListDoubt::Kind::Column: return "column";
    case ListDoubt::Kind::LongMnemonic: return "long_mnemonic";
  }
  return {};
}

ListReading read_prime_list(std::string_view text) {
  lists::Reader reader(kMaxListEntries);
  reader.read_file(text);
  return std::move(reader).finish();
}

std::string composite_entry(const Natural& value, const PrimeList& list) {
  const auto known = list.factors.find(value);
  const std::string entry = known == list.factors.end() ? "" : lists::factoring_entry(value, known->second);
  // In digits, a long one may need more cards than a play can have.
  return read_play(entry) ? entry : value.to_string();
}

std::string to_string(const PrimeList& list) {
  std::string text;
  const auto write = [&](const Natural& value, const std::string& entry) {
    const auto mnemonic = list.mnemonics.find(value);
    text += entry + (mnemonic == list.mnemonics.end() ? "" : " # 語呂: " + mnemonic->second) + '\n';
  };
  for (const Natural& prime : list.primes) write(prime, prime.to_string());
  if (!list.composites.empty()) text += "【合成数】\n";
  for (const Natural& composite : list.composites) write(composite, composite_entry(composite, list));
  return text;
}

}  // namespace sosu
