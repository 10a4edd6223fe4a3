// The small pieces of a line, as articles vary them. Every text here has been through fold_width().
#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace sosu {

struct Bracketed {
  std::string_view inside;
  std::string_view after;
  bool closed = false;
};

/// What stands in the brackets, of any shape, that `text` starts with.
std::optional<Bracketed> bracketed(std::string_view text);

/// Without a bullet, or a number such as `4.`, `04)`, `(4)`, `4:`, `④` or `4手目`.
std::string_view without_turn_number(std::string_view text);

/// What follows `label` at the start of `text`. Spaces count for nothing.
std::optional<std::string_view> after_label(std::string_view text, std::string_view label);

/// Whether `name` stands in `text`, and not as part of a longer ASCII word.
bool mentions(std::string_view text, std::string_view name);

inline bool has_any(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::any_of(words.begin(), words.end(), [&](auto word) { return text.find(word) != text.npos; });
}

/// Whether one slip of the hand could have made one name of the other.
bool is_near_name(std::string_view a, std::string_view b);

struct CharacterCount {
  /// Those of cards, of signs and of the words that moves use.
  int of_moves = 0;
  /// Those that no move has. Spaces, brackets and the like count as neither.
  int foreign = 0;

  bool nearly_a_move() const { return of_moves > 0 && foreign <= std::max(1, of_moves / 4); }
};

CharacterCount count_characters(std::string_view text);

}  // namespace sosu
