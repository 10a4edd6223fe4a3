#include "notation/prime_list.hpp"

#include <algorithm>
#include <utility>

#include "notation/lines.hpp"
#include "notation/list_syntax.hpp"
#include "notation/plain_text.hpp"
#include "number/factoring.hpp"
#include "number/primality.hpp"
#include "rules/judge.hpp"

namespace sosu {
namespace {

constexpr std::string_view kListVersionComment = "# list-version:";
constexpr std::size_t kListLineWidth = 100;

bool is_value_heading(std::string_view cell) {
  const auto same = [](char written, char wanted) {
    return wanted == '_' ? written == '_' || written == ' ' : (written | 0x20) == wanted;
  };
  const std::string_view heading = "prime_value";
  cell = trim(cell);
  return std::equal(cell.begin(), cell.end(), heading.begin(), heading.end(), same);
}

/// Such as `1.31311E+11`.
bool is_scientific(std::string_view entry) {
  const std::size_t mark = entry.find_first_of("Ee");
  return mark != std::string_view::npos && mark > 0 && mark + 1 < entry.size() &&
         entry.find_first_not_of("0123456789.Ee+") == std::string_view::npos;
}

/// `1.213E+03` is 1213. Nothing if a digit may have been rounded away.
std::optional<Natural> exact_value_of_scientific(std::string_view entry) {
  constexpr std::size_t kSpreadsheetDigits = 15;
  const std::size_t mark = entry.find_first_of("Ee");
  const auto exponent = Natural::parse(entry.substr(entry[mark + 1] == '+' ? mark + 2 : mark + 1));
  if (!exponent || *exponent >= kSpreadsheetDigits) return std::nullopt;
  std::string digits(entry.substr(0, mark));
  if (mark > 1 && digits[1] != '.') return std::nullopt;
  digits.erase(1, 1);
  const auto length = static_cast<std::size_t>(exponent->low_u64() + 1);
  if (digits.size() < length || digits.find_first_not_of('0', length) != std::string::npos)
    return std::nullopt;
  return Natural::parse(digits.substr(0, length));
}

/// `#N/A`, `#VALUE!` and the like, which must not pass for comments.
bool is_failed_formula(std::string_view cell) {
  return cell.starts_with('#') && cell.size() > 1 &&
         cell.find_first_not_of("#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?") == std::string_view::npos;
}

/// Some tools write a whole number as `1213.0`.
std::string_view without_zero_fraction(std::string_view entry) {
  const std::size_t point = entry.find('.');
  const bool zeros = point != std::string_view::npos && point + 1 < entry.size() &&
                     point + 3 >= entry.size() &&
                     entry.find_first_not_of('0', point + 1) == std::string_view::npos;
  return zeros ? entry.substr(0, point) : entry;
}

/// Of a legal composite play.
std::vector<Natural> prime_factors_of(const Play& play) {
  std::vector<Natural> primes;
  for (const Power& power : play.factors) {
    const Natural base = value_of(power.front());
    const Natural whole = *product_of({power});
    for (Natural part = 1; part < whole; part = *multiply(part, base)) primes.push_back(base);
  }
  std::sort(primes.begin(), primes.end());
  return primes;
}

/// `1312=2^5*41`.
std::string factoring_entry(const Natural& value, const std::vector<Natural>& primes) {
  std::string entry = value.to_string();
  for (auto run = primes.begin(); run != primes.end();) {
    const auto end = std::upper_bound(run, primes.end(), *run);
    entry += (run == primes.begin() ? '=' : '*') + run->to_string();
    if (end - run > 1) entry += '^' + std::to_string(end - run);
    run = end;
  }
  return entry;
}

std::string true_entry(const Natural& value) {
  Budget budget(kQuickFactoringWork);
  const Factors factors = factor(value, budget);
  if (!factors.complete()) return {};
  return factors.primes.size() == 1 ? value.to_string() : factoring_entry(value, factors.primes);
}

void make_distinct(std::vector<Natural>& values) {
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

}  // namespace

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
  }
  return {};
}

void PrimeListReader::read_line(std::string_view line) {
  ++line_;
  if (stopped_) return;
  if (line.size() > kMaxListLineBytes) return refuse({ListError::Kind::LineTooLong}, line);
  const std::string text = fold_width(line);
  if (text.starts_with(kListVersionComment)) {
    const std::string_view version = trim(std::string_view(text).substr(kListVersionComment.size()));
    stopped_ = version != "1";
    if (stopped_) refuse({ListError::Kind::NewerVersion}, version);
  } else if (open_line_ == 0 &&
             (text.starts_with("# ") || text.starts_with("sep=") || read_heading_row(text))) {
    return;
  } else if (column_) {
    read_row(text);
  } else {
    read_entries(text);
  }
}

ListReading PrimeListReader::finish() && {
  if (open_line_ != 0) {
    line_ = open_line_;
    refuse({ListError::Kind::OpenQuote}, "\"");
  }
  make_distinct(reading_.list.primes);
  make_distinct(reading_.list.composites);
  return std::move(reading_);
}

bool PrimeListReader::read_heading_row(std::string_view line) {
  if (line.find_first_of("Vv") == std::string_view::npos) return false;
  for (const char separator : {'\t', ',', ';', '|'}) {
    const std::vector<std::string> cells = split_row(line, separator).cells;
    const auto heading = std::find_if(cells.begin(), cells.end(), is_value_heading);
    if (heading == cells.end()) continue;
    // What stood above the table was its title, unless it read mostly as primes.
    const auto primes = static_cast<std::int64_t>(reading_.list.primes.size());
    if (!column_ && primes <= reading_.error_count + reading_.bare_composite_count) reading_ = {};
    column_ = {separator, static_cast<std::size_t>(heading - cells.begin())};
    return true;
  }
  return false;
}

void PrimeListReader::read_row(std::string_view line) {
  const bool continued = open_line_ != 0;
  const TableRow row = split_row(line, column_->separator, continued);
  const std::size_t first = continued ? open_index_ : 0;
  if (column_->index >= first && column_->index - first < row.cells.size()) {
    const std::string cell = without_digit_groups(row.cells[column_->index - first]);
    is_failed_formula(cell) ? read_entry(cell) : read_entries(cell);
  }
  open_index_ = first + row.cells.size() - 1;
  open_line_ = !row.open ? 0 : continued ? open_line_ : line_;
}

void PrimeListReader::read_entries(std::string_view text) {
  for (const std::string& entry : list_entries(text)) {
    if (++entries_ > kMaxListEntries) {
      stopped_ = true;
      return refuse({ListError::Kind::TooManyEntries}, entry);
    }
    read_entry(entry);
  }
}

void PrimeListReader::read_entry(std::string_view entry) {
  // Digits are read directly, since a number may have more of them than there are cards.
  const auto number = Natural::parse(without_zero_fraction(entry));
  if (number && (entry.front() != '0' || *number == 0)) return add_number(entry, *number);
  if (is_scientific(entry)) {
    const auto exact = exact_value_of_scientific(entry);
    return exact ? add_number(entry, *exact) : refuse({ListError::Kind::RoundedBySpreadsheet}, entry);
  }

  auto play = read_play(entry);
  if (!play) return refuse({.kind = ListError::Kind::Unreadable, .read_error = play.error()}, entry);
  if (play->factors.empty() && !play->number.back().declared())
    return add_quadruplet(entry, std::move(*play));
  add_play(entry, *play);
}

void PrimeListReader::add_number(std::string_view entry, const Natural& value) {
  if (value < 2) return refuse({ListError::Kind::BelowTwo}, entry);
  if (is_prime(value)) return reading_.list.primes.push_back(value);
  reading_.list.composites.push_back(value);
  ++reading_.bare_composite_count;
  if (reading_.bare_composites.size() < kMaxListRemarks) {
    reading_.bare_composites.push_back({line_, printable(entry), value});
  }
}

void PrimeListReader::add_quadruplet(std::string_view entry, Play play) {
  if (play.lone_joker()) return refuse({ListError::Kind::BelowTwo}, entry);
  std::vector<Natural> members;
  for (const int last : {1, 3, 7, 9}) {
    play.number.back() = Face::of(card_of(last));
    if (rejection(play, {}, {})) return refuse({.kind = ListError::Kind::BadPlay, .play = play}, entry);
    members.push_back(value_of(play.number));
    if (!is_prime(members.back()))
      return refuse({.kind = ListError::Kind::NotQuadruplet, .play = play}, entry);
  }
  reading_.list.primes.insert(reading_.list.primes.end(), members.begin(), members.end());
}

void PrimeListReader::add_play(std::string_view entry, const Play& play) {
  if (play.factors.empty() && !rejection(play, {}, {})) return add_number(entry, value_of(play.number));
  const Verdict verdict = judge(play, {}, {});
  if (!verdict.legal()) {
    ListError error{.kind = ListError::Kind::BadPlay, .play = play};
    const bool kept = reading_.errors.size() < kMaxListRemarks;
    if (kept && verdict.value && *verdict.value > 1) error.fix = true_entry(*verdict.value);
    return refuse(std::move(error), entry);
  }
  reading_.list.composites.push_back(*verdict.value);
  reading_.list.factors.try_emplace(*verdict.value, prime_factors_of(play));
}

void PrimeListReader::refuse(ListError error, std::string_view entry) {
  ++reading_.error_count;
  // The reason for stopping is always kept.
  if (reading_.errors.size() >= kMaxListRemarks && !stopped_) return;
  error.line = line_;
  error.entry = printable(entry);
  reading_.errors.push_back(std::move(error));
}

ListReading read_prime_list(std::string_view text) {
  PrimeListReader reader;
  while (!text.empty() && !reader.stopped()) reader.read_line(take_line(text));
  return std::move(reader).finish();
}

std::string to_string(const PrimeList& list) {
  std::string text;
  std::string line;
  const auto end_line = [&] {
    if (!line.empty()) text += std::exchange(line, {}) + '\n';
  };
  const auto write = [&](const std::string& entry) {
    if (line.size() + entry.size() >= kListLineWidth) end_line();
    line += line.empty() ? entry : ' ' + entry;
  };
  for (const Natural& prime : list.primes) write(prime.to_string());
  end_line();
  if (!list.composites.empty()) text += "【合成数】\n";
  for (const Natural& composite : list.composites) {
    const auto known = list.factors.find(composite);
    const std::string entry = known == list.factors.end() ? "" : factoring_entry(composite, known->second);
    // In digits, a long one may need more cards than a play can have.
    write(read_play(entry) ? entry : composite.to_string());
  }
  end_line();
  return text;
}

}  // namespace sosu
