#include "notation/list/columns.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace sosu::lists {
namespace {

/// Takes an item out of its row. Words that followed it were about the entry before it.
void drop_item(Row& row, std::size_t place) {
  std::string mnemonic = std::move(row.items[place].mnemonic);
  row.items.erase(row.items.begin() + static_cast<std::ptrdiff_t>(place));
  std::string& heir = row.items[place == 0 ? 0 : place - 1].mnemonic;
  if (heir.empty()) heir = std::move(mnemonic);
}

std::optional<std::uint64_t> leading_number(std::span<const Row> rows, std::size_t i) {
  if (i >= rows.size() || rows[i].items.size() < 2 || rows[i].items[0].entry.text.size() > 7)
    return std::nullopt;
  const auto number = Natural::parse(rows[i].items[0].entry.text);
  return number ? std::optional(number->low_u64()) : std::nullopt;
}

/// Rows that count up from 1, or any three that count up.
void drop_row_numbers(std::span<Row> rows) {
  for (std::size_t from = 0; from < rows.size();) {
    const auto first = leading_number(rows, from);
    std::size_t count = 1;
    while (first && leading_number(rows, from + count) == *first + count) ++count;
    const bool set_apart =
        first == 1 && rows[from].items.size() == 2 && rows[from].items[1].joint >= Joint::Cell;
    if (first && (count >= (*first <= 1 ? 2 : 3) || set_apart)) {
      for (Row& row : rows.subspan(from, count)) drop_item(row, 0);
    }
    from += count;
  }
}

/// `2: QK TK`.
void drop_count_heading(Row& row, Findings& findings) {
  const std::vector<Item>& items = row.items;
  if (items.size() < 2 || items[1].joint < Joint::Colon || !is_small(items[0].entry.text)) return;
  const Entry& first = items[0].entry;
  if (spells(items[1].entry.text, first)) return;
  if (std::all_of(items.begin() + 1, items.end(),
                  [&](const Item& item) { return is_count_of(first.text, item.entry); })) {
    drop_item(row, 0);
  } else if (first.sound()) {
    findings.doubt(row.line, ListDoubt::Kind::Beside, first.text, first.values());
  }
}

/// What parts a value from its spellings, if the row has any.
std::optional<Joint> spelling_joint(const Row& row) {
  const std::vector<Item>& items = row.items;
  const auto respells = [&](const Item& item) {
    return is_digits(item.entry.text) != is_digits(items[0].entry.text) &&
           spells(item.entry.text, items[0].entry);
  };
  constexpr std::size_t kMostSpellings = 64;
  if (items.size() < 2 || items.size() > kMostSpellings ||
      std::none_of(items.begin() + 1, items.end(), respells))
    return std::nullopt;
  return items[1].joint;
}

/// `131: A3A | KA`, where each spelling has to be of that value.
void check_spellings(Row& row, Findings& findings) {
  const Entry value = row.items[0].entry;
  const bool in_digits = is_digits(value.text);
  do {
    const Entry& other = row.items[1].entry;
    if (is_digits(other.text) == in_digits || other.is_equation() || is_count_of(other.text, value)) return;
    if (!spells(other.text, value) && !is_cards_of(other.text, value)) {
      findings.refuse(row.line, {ListError::Kind::Mismatch}, value.text + " (" + other.text + ')');
    }
    drop_item(row, 1);
  } while (in_digits && row.items.size() > 1);
}

void drop_spellings(std::span<Row> rows, Findings& findings) {
  std::vector<std::optional<Joint>> joints;
  for (const Row& row : rows) joints.push_back(spelling_joint(row));
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::vector<Item>& items = rows[i].items;
    if (items.size() < 2 || items[0].entry.kind == Entry::Kind::Wrong || items[0].entry.is_equation())
      continue;
    const Joint joint = items[1].joint;
    const bool in_column =
        joints[i] || (i > 0 && joints[i - 1] == joint) || (i + 1 < rows.size() && joints[i + 1] == joint);
    const bool introduced = joint >= Joint::Colon && !is_small(items[0].entry.text) && items.size() == 2;
    if (introduced || (in_column && (joint >= Joint::Cell || items.size() == 2)))
      check_spellings(rows[i], findings);
  }
}

/// `t24=2^t | 224tt`, and a number that is only said again.
void drop_cards_used(Row& row, Findings& findings) {
  std::vector<Item> kept;
  for (Item& item : row.items) {
    const Entry& entry = item.entry;
    const Entry* last = kept.empty() ? nullptr : &kept.back().entry;
    if (last == nullptr || entry.is_equation() || last->kind == Entry::Kind::Wrong) {
      if (last != nullptr && last->kind == Entry::Kind::Bare && last->value == entry.value) kept.pop_back();
      kept.push_back(std::move(item));
      continue;
    }
    const bool barred = item.joint == Joint::Bar;
    const bool again = entry.kind == last->kind && entry.value == last->value;
    const bool cards =
        (barred || (last->is_equation() && entry.text.size() > 2)) && is_cards_of(entry.text, *last);
    if (again || (cards && (last->is_equation() || !entry.sound()))) {
      if (!again && !barred && entry.sound()) findings.pass_over(row.line, ListDoubt::Kind::Beside, entry);
      if (kept.back().mnemonic.empty()) kept.back().mnemonic = std::move(item.mnemonic);
    } else if (barred && last->is_equation() && row.items.size() == 2 && !is_count_of(entry.text, *last)) {
      findings.refuse(row.line, {ListError::Kind::Mismatch}, last->text + " (" + entry.text + ')');
    } else {
      if (cards && row.items.size() == 2)
        findings.doubt(row.line, ListDoubt::Kind::Beside, entry.text, entry.values());
      kept.push_back(std::move(item));
    }
  }
  row.items = std::move(kept);
}

/// The place of the row's one entry, if all else in it could be how many cards or digits that has.
std::optional<std::size_t> counted_place(const Row& row) {
  const std::vector<Item>& items = row.items;
  if (items.size() < 2 || items.size() > 3) return std::nullopt;
  const auto main = std::max_element(
      items.begin(), items.end(), [](const Item& a, const Item& b) { return a.entry.value < b.entry.value; });
  const bool counts = std::all_of(items.begin(), items.end(), [&](const Item& item) {
    return &item == &*main || is_count_of(item.entry.text, main->entry);
  });
  return counts ? std::optional<std::size_t>(main - items.begin()) : std::nullopt;
}

void drop_counts(std::span<Row> rows, Findings& findings) {
  for (std::size_t from = 0; from < rows.size();) {
    const auto place = counted_place(rows[from]);
    std::size_t count = 1;
    while (place && from + count < rows.size() && counted_place(rows[from + count]) == place) ++count;
    const std::span<Row> run = rows.subspan(from, count);
    from += count;
    if (!place || std::all_of(run.begin(), run.end(),
                              [&](const Row& row) { return row.items[*place].entry.value < 100; }))
      continue;

    // One row is little to go by: `2 101` is two primes, and `1213,2` a prime and its count.
    const Item& small = run[0].items[*place == 0 ? 1 : 0];
    if (count == 1 && run[0].items[1].joint < (*place == 0 ? Joint::Cell : Joint::Colon)) {
      if (small.entry.sound())
        findings.doubt(run[0].line, ListDoubt::Kind::Beside, small.entry.text, small.entry.values());
      continue;
    }
    findings.doubt(run[0].line, count == 1 ? ListDoubt::Kind::Beside : ListDoubt::Kind::Column,
                   small.entry.text);
    for (Row& row : run) {
      while (row.items.size() > *place + 1) drop_item(row, *place + 1);
      while (row.items.size() > 1) drop_item(row, 0);
    }
  }
}

/// Beside a column of entries, one of figures that are prime no more often than chance has it.
void drop_other_columns(std::span<Row> rows, Findings& findings) {
  const auto sound_in = [&](std::size_t column) {
    return static_cast<std::size_t>(std::count_if(
        rows.begin(), rows.end(), [&](const Row& row) { return row.items[column].entry.sound(); }));
  };
  const std::size_t width = rows[0].items.size();
  std::size_t best = 0;
  for (std::size_t column = 0; column < width; ++column) best = std::max(best, sound_in(column));
  if (10 * best < 9 * rows.size()) return;
  for (std::size_t column = width; column-- > 0;) {
    const std::size_t sound = sound_in(column);
    const bool figures = std::all_of(rows.begin(), rows.end(), [&](const Row& row) {
      return row.items[column].entry.text.find_first_not_of("0123456789.-") == std::string::npos;
    });
    if (!figures || 3 * sound > 2 * rows.size() || sound == rows.size()) continue;
    const Entry& first = rows[0].items[column].entry;
    // A single composite is more likely a slip in a grid of primes, and is reported as that.
    if (rows.size() - sound == 1) {
      findings.doubt(rows[0].line, ListDoubt::Kind::Column, first.text, first.values());
      continue;
    }
    findings.doubt(rows[0].line, ListDoubt::Kind::Column, first.text);
    for (Row& row : rows) drop_item(row, column);
  }
}

/// `4649 いい,29`. With words of its own, as in `4649 よろしく,5651 ころこい`, it is plainly an entry.
void doubt_ends_of_words(const Row& row, Findings& findings) {
  for (const Item& item : row.items) {
    if (item.ends_words && item.mnemonic.empty() && item.entry.sound())
      findings.doubt(row.line, ListDoubt::Kind::Beside, item.entry.text, item.entry.values());
  }
}

}  // namespace

void keep_entries(std::span<Row> rows, Findings& findings) {
  drop_row_numbers(rows);
  for (Row& row : rows) drop_count_heading(row, findings);
  drop_spellings(rows, findings);
  for (Row& row : rows) drop_cards_used(row, findings);
  drop_counts(rows, findings);

  constexpr std::size_t kWidestTable = 8;
  const auto width_of = [](const Row& row) {
    const bool in_cells =
        row.items.size() > 1 && row.items.size() <= kWidestTable && row.items[1].joint >= Joint::Cell;
    return in_cells ? row.items.size() : 0;
  };
  for (std::size_t from = 0; from < rows.size();) {
    const std::size_t width = width_of(rows[from]);
    std::size_t count = 1;
    while (from + count < rows.size() && width_of(rows[from + count]) == width) ++count;
    if (width > 0 && count > 1) drop_other_columns(rows.subspan(from, count), findings);
    from += count;
  }
  for (const Row& row : rows) doubt_ends_of_words(row, findings);
}

}  // namespace sosu::lists
