// The two languages of the command line. Each message is written in both, side by side, where it is used.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace sosu::cli {

enum class Language { English, Japanese };

struct Text {
  std::string_view english;
  std::string_view japanese;

  std::string_view in(Language language) const { return language == Language::Japanese ? japanese : english; }
};

/// `say(language, {"{} cards", "{}枚"}, 3)`. The texts are fmt format strings.
template <class... Arguments>
std::string say(Language language, const Text& text, const Arguments&... arguments) {
  return fmt::vformat(text.in(language), fmt::make_format_args(arguments...));
}

/// By LC_ALL, LC_MESSAGES or LANG.
Language locale_language();

}  // namespace sosu::cli
