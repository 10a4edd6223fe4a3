#include "notation/plain_text.hpp"

#include <algorithm>
#include <boost/nowide/utf/utf.hpp>
#include <iterator>

namespace sosu {
namespace {

using Utf8 = boost::nowide::utf::utf_traits<char>;

constexpr char32_t kReplacement = 0xfffd;

bool is_invisible(char32_t c) {
  return c == 0xfeff || c == 0x200b || c == 0x2060;
}

/// Includes those that reorder or break the text around them.
bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7f && c < 0xa0) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

}  // namespace

char32_t take_code_point(std::string_view& text) {
  const char* next = text.data();
  const auto code_point = Utf8::decode(next, text.data() + text.size());
  const bool valid =
      code_point != boost::nowide::utf::illegal && code_point != boost::nowide::utf::incomplete;
  text.remove_prefix(valid ? next - text.data() : 1);
  return valid ? code_point : kReplacement;
}

void append_code_point(std::string& text, char32_t code_point) {
  Utf8::encode(code_point, std::back_inserter(text));
}

std::string fold_width(std::string_view text) {
  if (std::all_of(text.begin(), text.end(), [](char byte) { return (byte & 0x80) == 0; })) {
    return std::string(text);
  }
  std::string folded;
  folded.reserve(text.size());
  while (!text.empty()) {
    char32_t c = take_code_point(text);
    if (c >= U'！' && c <= U'～') c -= U'！' - U'!';
    if (c == 0x3000 || c == 0xa0 || c == 0x202f || (c >= 0x2000 && c <= 0x200a)) c = U' ';
    if (!is_invisible(c)) append_code_point(folded, c);
  }
  return folded;
}

std::string_view trim(std::string_view text) {
  const auto blank = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
  while (!text.empty() && blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string printable(std::string_view text, std::size_t most) {
  std::string shown;
  for (std::size_t count = 0; !text.empty(); ++count) {
    if (count == most) return shown + "…";
    const char32_t c = take_code_point(text);
    append_code_point(shown, c == U'\t' ? U' ' : is_control(c) ? kReplacement : c);
  }
  return shown;
}

}  // namespace sosu
