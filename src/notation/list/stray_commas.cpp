#include "notation/list/stray_commas.hpp"

#include <algorithm>
#include <string>

#include "notation/plain_text.hpp"

namespace sosu::lists {
namespace {

bool starts_groups(std::string_view first, std::string_view second) {
  return first.size() <= 3 && is_digits(first) && second.size() == 3 && is_digits(second);
}

bool holds_words(const Cell& cell) {
  return cell.role == Role::Mnemonic || cell.role == Role::Note;
}

std::vector<Natural> values_in(std::string_view cell) {
  const std::string text = fold_width(trim(cell));
  const Entry entry = text.empty() ? Entry{} : read_entry(text);
  return entry.kind == Entry::Kind::Wrong ? std::vector<Natural>{} : entry.values();
}

/// The first cell may go on into the next ones, if that makes a prime.
void doubt_groups(std::int64_t line, std::span<const Cell> cells, Findings& findings) {
  std::string written = cells[0].text;
  for (std::size_t i = 1; i < cells.size() && starts_groups(cells[0].text, cells[i].text); ++i) {
    written.append(",").append(cells[i].text);
    if (findings.read(line, without_digit_groups(written)).sound())
      return findings.doubt(line, ListDoubt::Kind::Commas, written, values_in(cells[0].text));
  }
}

/// Words with a comma in them push the cells after them along.
void settle_surplus(std::int64_t line, std::vector<Cell>& cells, std::size_t headings, Findings& findings) {
  const auto words = std::find_if(cells.begin(), cells.end(), holds_words);
  if (words == cells.end()) return;
  const auto moved =
      std::find_if(words, cells.end(), [](const Cell& cell) { return holds_entries(cell.role); });
  if (moved != cells.end())
    return findings.doubt(line, ListDoubt::Kind::Beside, moved->text, values_in(moved->text));
  const auto surplus = words + 1 + static_cast<std::ptrdiff_t>(cells.size() - headings);
  for (auto cell = words + 1; cell != surplus; ++cell) {
    words->text.append(",").append(cell->text);
    if (trim(cell->text).empty()) continue;
    const Entry entry = findings.read(line, fold_width(trim(cell->text)));
    if (entry.sound()) findings.pass_over(line, ListDoubt::Kind::Beside, entry);
  }
  for (auto from = surplus, to = words + 1; from != cells.end(); ++from, ++to) to->text = from->text;
  cells.resize(headings);
}

}  // namespace

bool settle_stray_commas(std::int64_t line, std::vector<Cell>& cells, std::size_t headings,
                         Findings& findings) {
  for (std::size_t i = 0; i + 1 < cells.size(); ++i) {
    if (!holds_entries(cells[i].role) || !starts_groups(cells[i].text, cells[i + 1].text)) continue;
    if (cells.size() > headings) {
      findings.refuse(line, {ListError::Kind::ExtraCells}, cells[i].text + ',' + cells[i + 1].text);
      return false;
    }
    doubt_groups(line, {cells.data() + i, cells.size() - i}, findings);
  }
  while (cells.size() > headings && trim(cells.back().text).empty()) cells.pop_back();
  if (cells.size() > headings) settle_surplus(line, cells, headings, findings);
  return true;
}

void doubt_stray_commas(const Row& row, std::string_view text, Findings& findings) {
  // A row's number, the two halves and a count at most. More is a list.
  const std::vector<Item>& items = row.items;
  if (items.size() < 3 || items.size() > 4 || is_digits(without_digit_groups(text))) return;
  for (std::size_t i = 0; i + 1 < items.size(); ++i) {
    const Entry& first = items[i].entry;
    const Entry& second = items[i + 1].entry;
    const bool alone = std::all_of(items.begin(), items.end(), [&](const Item& item) {
      return &item.entry == &first || &item.entry == &second || is_small(item.entry.text);
    });
    if (!alone || !starts_groups(first.text, second.text)) continue;
    const std::string written = first.text + ',' + second.text;
    if (text.find(written) != text.npos && read_entry(first.text + second.text).sound())
      findings.doubt(row.line, ListDoubt::Kind::Commas, written, {first.value, second.value});
  }
}

}  // namespace sosu::lists
