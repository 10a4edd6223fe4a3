// Text as Japanese keyboards and editors produce it, folded to the ASCII that the grammars use.
#pragma once

#include <string>
#include <string_view>

namespace sosu {

/// Turns full-width ASCII into ASCII, and wide or no-break spaces into spaces; drops byte order marks and
/// zero-width spaces; and replaces invalid UTF-8 with U+FFFD. Unlike NFKC, it leaves raised digits raised.
std::string fold_width(std::string_view text);

/// Takes one code point off the front of `text`, which is not empty. Invalid UTF-8 gives U+FFFD.
char32_t take_code_point(std::string_view& text);
void append_code_point(std::string& text, char32_t code_point);

/// Without leading and trailing ASCII white space.
std::string_view trim(std::string_view text);

/// Users' text made safe to quote in a message or a terminal: valid UTF-8 with no control characters,
/// and cut short with an ellipsis after `most` characters.
std::string printable(std::string_view text, std::size_t most = 60);

}  // namespace sosu
