#include "notation/kana_keys.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "notation/plain_text.hpp"

namespace sosu {
namespace {

struct Syllable {
  std::string_view keys;
  /// In hiragana, katakana and half-width katakana.
  std::array<std::string_view, 3> scripts;
};

constexpr std::array<Syllable, 7> kSyllables = {{
    {"A", {"あ", "ア", "ｱ"}},
    {"TA", {"た", "タ", "ﾀ"}},
    {"JA", {"じゃ", "ジャ", "ｼﾞｬ"}},
    {"QA", {"くぁ", "クァ", "ｸｧ"}},
    {"KA", {"か", "カ", "ｶ"}},
    {"XA", {"ぁ", "ァ", "ｧ"}},
    {"XKA", {"ゕ", "ヵ", "ヵ"}},
}};

/// It stands for a consonant that was typed twice.
constexpr Syllable kSmallTsu = {"", {"っ", "ッ", "ｯ"}};

bool take_syllable(std::string_view& text, const Syllable& syllable) {
  for (const std::string_view written : syllable.scripts) {
    if (!text.starts_with(written)) continue;
    text.remove_prefix(written.size());
    return true;
  }
  return false;
}

/// The keys of the syllable or the consonant at the front of `text`, if one is there.
std::optional<std::string_view> take_keys(std::string_view& text) {
  for (const Syllable& syllable : kSyllables) {
    if (take_syllable(text, syllable)) return syllable.keys;
  }
  if (text.empty() || std::string_view("TJQKXtjqkx").find(text.front()) == text.npos) return std::nullopt;
  const std::string_view letter = text.substr(0, 1);
  text.remove_prefix(1);
  return letter;
}

}  // namespace

std::string undo_kana(std::string_view typed) {
  const std::string folded = fold_width(typed);
  std::string plain;
  for (std::string_view rest = folded; !rest.empty();) {
    const std::string_view start = rest;
    std::size_t doubled = 0;
    while (take_syllable(rest, kSmallTsu)) ++doubled;
    const auto keys = take_keys(rest);
    if (keys && (doubled == 0 || keys != "A")) {
      plain.append(doubled, keys->front()).append(*keys);
    } else {
      const std::size_t kept = std::max<std::size_t>(start.size() - rest.size(), 1);
      plain += start.substr(0, kept);
      rest = start.substr(kept);
    }
  }
  return plain;
}

}  // namespace sosu
