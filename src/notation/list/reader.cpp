#include "notation/list/reader.hpp"

#include <algorithm>
#include <utility>

#include "notation/lines.hpp"
#include "notation/list/columns.hpp"
#include "notation/list/stray_commas.hpp"
#include "notation/plain_text.hpp"

namespace sosu::lists {
namespace {

/// `#N/A`, `#VALUE!` and the like, which must not pass for comments.
bool is_failed_formula(std::string_view cell) {
  return cell.starts_with('#') && cell.size() > 1 &&
         cell.find_first_not_of("#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?") == std::string_view::npos;
}

bool has_number(std::string_view cell) {
  const auto tokens = tokens_of(cell).tokens;
  return std::any_of(tokens.begin(), tokens.end(), [](const Token& token) {
    return token.kind == Token::Kind::Piece &&
           (token.text.find_first_of("0123456789") == 0 || read_play(token.text));
  });
}

/// `4649 好きな素数`, which ends as a heading would.
bool is_entry_with_words(std::string_view cell) {
  const Tokens line = tokens_of(cell);
  if (line.tokens.empty() || line.tokens[0].kind != Token::Kind::Piece) return false;
  const bool words = line.tokens.size() > 1 ? line.tokens[1].joint != Joint::None : !line.comment.empty();
  return words && read_entry(line.tokens[0].text).kind != Entry::Kind::Wrong;
}

/// `1.4649` is an item only if the next lines go on counting. `1.213` and `2.131` may be thousands.
bool starts_numbering(std::string_view line, std::string_view following) {
  const std::string first = fold_width(line.substr(0, 32));
  if (!trim(first).starts_with("1.")) return false;
  const auto next_starts = [&](std::string_view start) {
    following.remove_prefix(std::min(following.size(), following.find_first_not_of(" \t\r\n")));
    return fold_width(take_line(following).substr(0, 32)).starts_with(start);
  };
  return next_starts("2.") && (!is_digits(without_digit_groups(first)) || next_starts("3."));
}

}  // namespace

bool is_code_fence(std::string_view line) {
  line = trim(line);
  return line.starts_with("```") &&
         line.find_first_not_of("`abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
}

bool choose_entry_cells(std::span<Cell> cells) {
  Role surest = Role::Unknown;
  for (const Cell& cell : cells) {
    if (cell.role == Role::PrimeValue || (holds_entries(cell.role) && has_number(cell.text)))
      surest = std::min(surest, cell.role);
  }
  if (surest == Role::Unknown) return false;
  for (Cell& cell : cells) {
    if (holds_entries(cell.role) && cell.role != surest) cell.role = Role::Unknown;
  }
  return true;
}

void Reader::read_lines(std::string_view text, std::int64_t line, int step) {
  for (const std::size_t size = text.size(); !text.empty() && !findings_.stopped();) {
    const std::string_view next = take_line(text);
    line += step;
    if (size - text.size() > kMaxListBytes) {
      findings_.stop(line, ListError::Kind::TooLarge, next);
    } else if (next.size() > kMaxListLineBytes) {
      findings_.refuse(line, {ListError::Kind::LineTooLong}, next);
    } else if (record_.open || !(trim(next).empty() || read_directive(line, next) || read_headings(next))) {
      if (!read_table_line(line, next)) read_free_line(line, next, text);
    }
  }
  if (std::exchange(record_.open, false)) findings_.refuse(record_line_, {ListError::Kind::OpenQuote}, "\"");
  table_.reset();
}

bool Reader::read_directive(std::int64_t line, std::string_view text) {
  constexpr std::string_view kVersionComment = "# list-version:";
  const std::string start = fold_width(text.substr(0, 100));
  if (start.starts_with(kVersionComment)) {
    const std::string_view version = trim(std::string_view(start).substr(kVersionComment.size()));
    if (version != "1") findings_.stop(line, ListError::Kind::NewerVersion, version);
  }
  return start.starts_with("# ") || start.starts_with("sep=") || is_code_fence(start);
}

bool Reader::read_headings(std::string_view text) {
  const auto is_figure_or_card = [](char c) {
    return std::string_view("0123456789ATJQKXatjqkx ,\t=*^").find(c) != std::string_view::npos;
  };
  constexpr std::size_t kLongest = 4096;
  if (text.size() > kLongest || std::all_of(text.begin(), text.end(), is_figure_or_card)) return false;
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  const std::string narrow = fold_width(text);
  for (const bool wide : {false, true}) {
    for (const char separator : {'\t', ',', ';', kMarkdown}) {
      const std::string_view row = wide ? narrow : text;
      // Without any separator, one try is enough.
      if ((wide || separator != ',') && row.find(separator) == std::string_view::npos) continue;
      Record record;
      record.read_line(row, separator);
      std::vector<Role> roles;
      roles.reserve(record.cells.size());
      for (const std::string& cell : record.cells) roles.push_back(role_of(cell));
      const Role surest = *std::min_element(roles.begin(), roles.end());
      if (!holds_entries(surest) ||
          std::any_of(record.cells.begin(), record.cells.end(), is_entry_with_words))
        continue;
      // 素数 alone is the heading of a plain list, and `素数,2,3` is a row of one.
      const auto filled = std::count_if(record.cells.begin(), record.cells.end(),
                                        [](const std::string& cell) { return !trim(cell).empty(); });
      const auto is_entry = [](const std::string& cell) {
        return role_of(cell) == Role::Unknown && has_number(cell);
      };
      if (surest != Role::PrimeValue &&
          (filled < 2 || std::any_of(record.cells.begin(), record.cells.end(), is_entry)))
        continue;
      load_rows();
      if (surest == Role::PrimeValue && !table_) findings_.forget_title();
      table_ = {.separator = separator,
                .wide = wide,
                .roles = std::move(roles),
                .by_prime_value = surest == Role::PrimeValue};
      return true;
    }
  }
  return false;
}

bool Reader::read_table_line(std::int64_t line, std::string_view text) {
  if (!table_) return false;
  const std::string row = table_->wide ? fold_width(text) : std::string(text);
  if (!record_.open) {
    if (row.find(table_->separator) == std::string::npos && !table_->by_prime_value &&
        !row.starts_with('"') && !is_failed_formula(row)) {
      if (table_->separator == kMarkdown) table_.reset();
      return false;
    }
    record_line_ = line;
  }
  record_.read_line(row, table_->separator);
  if (!record_.open) read_record();
  return true;
}

void Reader::read_record() {
  std::vector<Role>& roles = table_->roles;
  std::vector<Cell> cells;
  cells.reserve(record_.cells.size());
  for (std::string& text : record_.cells) {
    cells.push_back({cells.size() < roles.size() ? roles[cells.size()] : Role::Unknown, std::move(text)});
  }
  const auto names_total = [](const Cell& cell) {
    return cell.role != Role::Mnemonic && role_of(cell.text) == Role::Total;
  };
  if (std::any_of(cells.begin(), cells.end(), names_total)) {
    for (Cell& cell : cells) cell.role = Role::Unknown;
  }
  if (table_->fresh && choose_entry_cells(cells)) {
    table_->fresh = false;
    for (std::size_t i = 0; i < std::min(roles.size(), cells.size()); ++i) roles[i] = cells[i].role;
  }
  if (table_->separator == ',' && !settle_stray_commas(record_line_, cells, roles.size(), findings_)) return;
  read_cells(record_line_, cells);
}

void Reader::read_cells(std::int64_t line, std::span<const Cell> cells) {
  load_rows();
  // A cell is about the entries to its left, or else about the first.
  std::vector<Row> rows;
  for (const Cell& cell : cells) {
    if (!holds_entries(cell.role)) continue;
    Row& row = rows.emplace_back(Row{line});
    const std::string text = without_digit_groups(cell.text);
    if (is_failed_formula(trim(text)) || trim(text) == "NaN")
      row.items.push_back({findings_.read(line, trim(text))});
    for (std::string_view rest = text; !rest.empty();) {
      Row part = read_line(line, take_line(rest), habits_, findings_);
      keep_entries({&part, 1}, findings_);
      std::move(part.items.begin(), part.items.end(), std::back_inserter(row.items));
    }
  }
  if (rows.empty()) rows.push_back({line});
  for (const Role role : {Role::Cards, Role::Mnemonic, Role::Note, Role::Unknown}) {
    std::size_t passed = 0;
    for (const Cell& cell : cells) {
      if (holds_entries(cell.role)) ++passed;
      if (cell.role != role || trim(cell.text).empty() || trim(cell.text) == "-") continue;
      std::vector<Item>& items = rows[std::max<std::size_t>(passed, 1) - 1].items;
      if (items.empty() || role == Role::Unknown) {
        pass_over(line, cell.text, ListDoubt::Kind::Beside, findings_);
      } else if (role != Role::Cards) {
        for (Item& item : items) {
          if (item.mnemonic.empty() || role == Role::Mnemonic) item.mnemonic = cell.text;
        }
      } else if (items.size() == 1 && !is_small(without_digit_groups(cell.text))) {
        check_beside(line, cell.text, items[0].entry, findings_);
      }
    }
  }
  for (const Row& row : rows) {
    for (const Item& item : row.items) findings_.add(line, item.entry, item.mnemonic);
  }
}

void Reader::read_free_line(std::int64_t line, std::string_view text, std::string_view following) {
  if (starts_numbering(text, following)) habits_.numbering = 0;
  Row row = read_line(line, text, habits_, findings_);
  if (row.items.empty()) return;
  doubt_stray_commas(row, text, findings_);
  // A lone entry is no part of a table, so nothing before it need wait longer.
  const bool lone = row.items.size() == 1;
  rows_.push_back(std::move(row));
  if (lone) load_rows();
}

void Reader::load_rows() {
  keep_entries(rows_, findings_);
  for (const Row& row : rows_) {
    for (const Item& item : row.items) findings_.add(row.line, item.entry, item.mnemonic);
  }
  rows_.clear();
}

ListReading Reader::finish() && {
  load_rows();
  return std::move(findings_).finish();
}

}  // namespace sosu::lists
