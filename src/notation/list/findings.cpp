#include "notation/list/findings.hpp"

#include <algorithm>

#include "notation/plain_text.hpp"
#include "number/factoring.hpp"

namespace sosu::lists {
namespace {

std::string true_entry(const Natural& value) {
  Budget budget(kQuickFactoringWork);
  const Factors factors = factor(value, budget);
  if (!factors.complete()) return {};
  return factors.primes.size() == 1 ? value.to_string() : factoring_entry(value, factors.primes);
}

/// Like trim(), but for wide and no-break spaces too.
std::string_view without_blank_ends(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    text = trim(text);
    for (const std::string_view space : {"\u3000", "\u00a0"}) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

void make_distinct(std::vector<Natural>& values) {
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

template <typename Remark>
void sort_by_line(std::vector<Remark>& remarks) {
  std::stable_sort(remarks.begin(), remarks.end(),
                   [](const Remark& a, const Remark& b) { return a.line < b.line; });
}

}  // namespace

Entry Findings::read(std::int64_t line, std::string_view piece) {
  if (room_ == 0) {
    stop(line, ListError::Kind::TooManyEntries, piece);
    return {};
  }
  --room_;
  return read_entry(piece);
}

void Findings::add(std::int64_t line, const Entry& entry, std::string_view mnemonic) {
  PrimeList& list = reading_.list;
  if (entry.kind == Entry::Kind::Wrong) {
    // There is no error for a piece past the limit.
    if (!entry.error) return;
    ListError error = *entry.error;
    if (reading_.errors.size() < kMaxListRemarks && entry.value > 1) error.fix = true_entry(entry.value);
    return refuse(line, std::move(error), entry.text);
  }
  const bool composite = entry.kind == Entry::Kind::Bare || entry.is_equation();
  for (const Natural& value : entry.values()) (composite ? list.composites : list.primes).push_back(value);
  if (entry.is_equation()) list.factors.try_emplace(entry.value, entry.factors);
  if (entry.kind == Entry::Kind::Bare) {
    ++reading_.bare_composite_count;
    if (reading_.bare_composites.size() < kMaxListRemarks) {
      reading_.bare_composites.push_back({line, printable(entry.text), entry.value});
    }
  }
  if (!without_blank_ends(mnemonic).empty()) add_mnemonic(line, entry, mnemonic);
}

void Findings::add_mnemonic(std::int64_t line, const Entry& entry, std::string_view mnemonic) {
  std::string words(without_blank_ends(mnemonic));
  std::replace_if(
      words.begin(), words.end(), [](char c) { return c >= '\t' && c <= '\r'; }, ' ');
  bool cut = false;
  for (const Natural& value : entry.values()) {
    std::string& kept = reading_.list.mnemonics[value];
    if (kept.find(words) != std::string::npos) continue;
    const std::string whole =
        printable(kept.empty() ? words : std::string(kept).append(" / ").append(words), std::string::npos);
    const bool fits = printable(whole, kMaxMnemonicCharacters) == whole;
    kept = fits ? whole : printable(whole, kMaxMnemonicCharacters - 1);
    cut = cut || !fits;
  }
  if (cut) doubt(line, ListDoubt::Kind::LongMnemonic, entry.text, entry.values());
}

void Findings::refuse(std::int64_t line, ListError error, std::string_view entry) {
  ++reading_.error_count;
  if (reading_.errors.size() >= kMaxListRemarks) return;
  error.line = line;
  error.entry = printable(entry);
  reading_.errors.push_back(std::move(error));
}

void Findings::doubt(std::int64_t line, ListDoubt::Kind kind, std::string_view entry,
                     std::vector<Natural> read_as) {
  ++reading_.doubt_count;
  if (reading_.doubts.size() < kMaxListRemarks)
    reading_.doubts.push_back({kind, line, printable(entry), std::move(read_as)});
}

void Findings::pass_over(std::int64_t line, ListDoubt::Kind kind, const Entry& entry) {
  passed_over_.emplace_back(entry.value, ListDoubt{kind, line, entry.text});
}

void Findings::stop(std::int64_t line, ListError::Kind kind, std::string_view entry) {
  if (std::exchange(stopped_, true)) return;
  ++reading_.error_count;
  // The reason for stopping is always kept.
  reading_.errors.push_back({kind, line, printable(entry)});
}

void Findings::forget_title() {
  const auto primes = static_cast<std::int64_t>(reading_.list.primes.size());
  if (primes > reading_.error_count + reading_.bare_composite_count) return;
  reading_ = {};
  passed_over_.clear();
}

ListReading Findings::finish() && {
  PrimeList& list = reading_.list;
  make_distinct(list.primes);
  make_distinct(list.composites);
  for (const auto& [value, passed] : passed_over_) {
    const bool listed = std::binary_search(list.primes.begin(), list.primes.end(), value) ||
                        std::binary_search(list.composites.begin(), list.composites.end(), value);
    if (!listed) doubt(passed.line, passed.kind, passed.entry);
  }
  sort_by_line(reading_.errors);
  sort_by_line(reading_.doubts);
  return std::move(reading_);
}

}  // namespace sosu::lists
