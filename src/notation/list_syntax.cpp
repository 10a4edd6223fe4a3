#include "notation/list_syntax.hpp"

#include <algorithm>

#include "notation/plain_text.hpp"

namespace sosu {
namespace {

bool is_ascii_digit(char c) {
  return c >= '0' && c <= '9';
}

bool is_ascii_alphanumeric(char c) {
  return is_ascii_digit(c) || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::any_of(starts.begin(), starts.end(), [&](auto start) { return text.starts_with(start); });
}

bool ends_with_any(std::string_view text, std::initializer_list<std::string_view> ends) {
  return std::any_of(ends.begin(), ends.end(), [&](auto end) { return text.ends_with(end); });
}

/// The length of the word at the front of `text` that makes the number before it a count, or 0.
std::size_t unit_length(std::string_view text) {
  for (const std::string_view unit : {"枚", "桁", "つ", "個", "cards", "card", "digits", "digit"}) {
    if (text.starts_with(unit)) return unit.size();
  }
  return 0;
}

/// Words, in which any number is a count: `四つ子`, `3枚出し`, `4~6枚`, `3枚6桁`.
bool is_heading(std::string_view piece) {
  bool open_range = false;
  while (!piece.empty()) {
    if (!is_ascii_alphanumeric(piece.front())) {
      piece.remove_prefix(1);
      continue;
    }
    const std::size_t digits = std::min(piece.find_first_not_of("0123456789"), piece.size());
    piece.remove_prefix(digits);
    open_range = starts_with_any(piece, {"~", "〜", "-"});
    if (digits == 0 || digits > 3 || (unit_length(piece) == 0 && !open_range)) return false;
    piece.remove_prefix(unit_length(piece));
  }
  return !open_range;
}

/// `枚` or `枚出し`, but not a word such as `つよい` that only starts as a unit does.
bool starts_with_whole_unit(std::string_view text) {
  const std::size_t length = unit_length(text);
  const std::string_view rest = text.substr(length);
  return length > 0 && (rest.empty() || static_cast<unsigned char>(rest.front()) < 0x80 ||
                        starts_with_any(rest, {"出し", "以", "の", "、", "・", "。", "」", "【"}));
}

/// Whether the space between these lies within one entry or heading.
bool belongs_together(std::string_view left, std::string_view right) {
  return ends_with_any(left, {"=", "*", "×", "^", "|", "(", "~", "〜"}) ||
         starts_with_any(right, {"=", "*", "×", "^", "|", "(X", "(x", ")", "~", "〜"}) ||
         (left.size() <= 5 && is_ascii_digit(left.back()) && starts_with_whole_unit(right));
}

bool is_list_separator(char32_t c) {
  return std::u32string_view(U",、､・;:/\"'\t「」。").find(c) != std::u32string_view::npos;
}

/// What closes a heading that opens with `c`, if one does.
std::string_view heading_end(char32_t c) {
  return c == U'【' ? "】" : c == U'《' ? "》" : c == U'〈' ? "〉" : "";
}

}  // namespace

std::vector<std::string> list_entries(std::string_view text) {
  text = text.substr(0, text.find('#'));
  std::vector<std::string> pieces;
  bool parted = true;
  bool spaced = false;
  while (!text.empty()) {
    const std::string_view from = text;
    const char32_t c = take_code_point(text);
    if (const std::string_view end = heading_end(c); !end.empty()) {
      const std::size_t at = text.substr(0, 256).find(end);
      if (at != std::string_view::npos) text.remove_prefix(at + end.size());
      parted = true;
    } else if (is_list_separator(c)) {
      parted = true;
    } else if (c <= U' ') {
      spaced = true;
    } else {
      // A bullet is no part of the entry after it.
      const bool after_bullet = !pieces.empty() && pieces.back() == "*";
      if (parted || (spaced && (after_bullet || !belongs_together(pieces.back(), from))))
        pieces.emplace_back();
      pieces.back() += from.substr(0, from.size() - text.size());
      parted = spaced = false;
    }
  }
  std::erase_if(pieces, is_heading);
  return pieces;
}

TableRow split_row(std::string_view line, char separator, bool continued) {
  TableRow row{{std::string()}, continued};
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    if (row.open && line.substr(i).starts_with("\"\"")) {
      row.cells.back() += line[i++];
    } else if (c == '"' && (row.open || trim(row.cells.back()).empty())) {
      row.open = !row.open;
    } else if (c == separator && !row.open) {
      row.cells.emplace_back();
    } else {
      row.cells.back() += c;
    }
  }
  return row;
}

std::string without_digit_groups(std::string_view cell) {
  cell = trim(cell);
  std::string digits;
  for (std::size_t i = 0; i < cell.size(); ++i) {
    const bool between_groups = i > 0 && (cell.size() - i) % 4 == 0;
    const bool fits = between_groups ? std::string_view(",. '").find(cell[i]) != std::string_view::npos
                                     : is_ascii_digit(cell[i]);
    if (!fits) return std::string(cell);
    if (!between_groups) digits += cell[i];
  }
  return digits;
}

}  // namespace sosu
