// Lines of text held in memory, whichever system saved it.
#pragma once

#include <algorithm>
#include <string_view>

namespace sosu {

/// Takes one line off the front of `text`, with its LF, CRLF or CR.
inline std::string_view take_line(std::string_view& text) {
  const auto end = std::find_if(text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; });
  const std::string_view line = text.substr(0, end - text.begin());
  text.remove_prefix(line.size());
  if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  return line;
}

}  // namespace sosu
