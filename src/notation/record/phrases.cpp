#include "notation/record/phrases.hpp"

#include <array>
#include <string>
#include <utility>

#include "notation/plain_text.hpp"

namespace sosu {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kBracketPairs{{{"(", ")"},
                                                                                       {"{", "}"},
                                                                                       {"[", "]"},
                                                                                       {"<", ">"},
                                                                                       {"【", "】"},
                                                                                       {"「", "」"},
                                                                                       {"『", "』"},
                                                                                       {"〔", "〕"},
                                                                                       {"〈", "〉"},
                                                                                       {"《", "》"}}};

bool drop_any(std::string_view& text, std::initializer_list<std::string_view> starts) {
  for (const std::string_view start : starts) {
    if (!text.starts_with(start)) continue;
    text = trim(text.substr(start.size()));
    return true;
  }
  return false;
}

bool is_word_byte(char c) {
  return (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

std::u32string folded_name(std::string_view text) {
  std::u32string name;
  while (!text.empty()) {
    const char32_t c = take_code_point(text);
    if (c != U' ') name += c >= U'A' && c <= U'Z' ? c + (U'a' - U'A') : c;
  }
  return name;
}

}  // namespace

std::optional<Bracketed> bracketed(std::string_view text) {
  if (text.empty() || is_word_byte(text.front())) return std::nullopt;
  for (const auto& [open, close] : kBracketPairs) {
    if (!text.starts_with(open)) continue;
    text.remove_prefix(open.size());
    const std::size_t end = text.find(close);
    if (end == text.npos) return Bracketed{trim(text)};
    return Bracketed{trim(text.substr(0, end)), text.substr(end + close.size()), true};
  }
  return std::nullopt;
}

std::string_view without_turn_number(std::string_view text) {
  drop_any(text, {"- ", "* ", ">", "・", "•", "●", "○", "■", "□", "▲", "△", "▼", "▽", "☗", "☖"});
  if (text.empty()) return text;
  std::string_view rest = text;
  const char32_t first = take_code_point(rest);
  if (first >= U'①' && first <= U'⑳') return trim(rest);
  if (first != U'(' && first != U'[' && first != U'第') rest = text;
  drop_any(rest, {"Turn ", "turn ", "ターン"});
  const std::size_t digits = rest.find_first_not_of("0123456789");
  if (digits == 0 || digits == rest.npos) return text;
  rest = trim(rest.substr(digits));
  const bool counts_turns = drop_any(rest, {"手目", "ターン目", "手"});
  if (first == U'第' && !counts_turns) return text;
  drop_any(rest, {".", ")", "]", ":", "、"});
  return rest;
}

std::optional<std::string_view> after_label(std::string_view text, std::string_view label) {
  for (const char c : label) {
    if (c == ' ') continue;
    text = trim(text);
    if (!text.starts_with(c)) return std::nullopt;
    text.remove_prefix(1);
  }
  return trim(text);
}

bool mentions(std::string_view text, std::string_view name) {
  if (name.empty()) return false;
  for (std::size_t at = text.find(name); at != text.npos; at = text.find(name, at + 1)) {
    const std::size_t end = at + name.size();
    const bool joined = (at > 0 && is_word_byte(text[at - 1]) && is_word_byte(name.front())) ||
                        (end < text.size() && is_word_byte(text[end]) && is_word_byte(name.back()));
    if (!joined) return true;
  }
  return false;
}

bool is_near_name(std::string_view a, std::string_view b) {
  const std::u32string whole_a = folded_name(a);
  const std::u32string whole_b = folded_name(b);
  std::u32string_view x = whole_a;
  std::u32string_view y = whole_b;
  for (; !x.empty() && !y.empty() && x.front() == y.front(); y.remove_prefix(1)) x.remove_prefix(1);
  for (; !x.empty() && !y.empty() && x.back() == y.back(); y.remove_suffix(1)) x.remove_suffix(1);
  const bool swapped = x.size() == 2 && y.size() == 2 && x[0] == y[1] && x[1] == y[0];
  return swapped || (x.size() <= 1 && y.size() <= 1);
}

CharacterCount count_characters(std::string_view text) {
  constexpr std::u32string_view kOfMoves =
      U"0123456789ATJQKXDPS%#?⁰¹²³⁴⁵⁶⁷⁸⁹GCRIN退出切断時間れカマト不明パス";
  constexpr std::u32string_view kNeutral = U" ,:=*^|×()[]{}<>【】「」『』〔〕〈〉《》";
  CharacterCount count;
  while (!text.empty()) {
    const char32_t c = take_code_point(text);
    if (kOfMoves.find(c) != kOfMoves.npos) {
      ++count.of_moves;
    } else if (kNeutral.find(c) == kNeutral.npos) {
      ++count.foreign;
    }
  }
  return count;
}

}  // namespace sosu
