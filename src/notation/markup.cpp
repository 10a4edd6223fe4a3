#include "notation/markup.hpp"

#include "notation/plain_text.hpp"

namespace sosu {
namespace {

std::string_view without_pair(std::string_view text, std::string_view mark) {
  const bool marked = text.size() > 2 * mark.size() && text.starts_with(mark) && text.ends_with(mark);
  return marked ? trim(text.substr(mark.size(), text.size() - 2 * mark.size())) : text;
}

}  // namespace

std::string_view without_emphasis(std::string_view text) {
  return without_pair(without_pair(text, "**"), "`");
}

std::string_view without_markup(std::string_view line, std::string& changed) {
  for (const std::string_view mark : {"> ", "- ", "* "}) {
    if (line.size() > mark.size() && line.starts_with(mark)) line = trim(line.substr(mark.size()));
  }
  line = without_emphasis(without_pair(line, "\""));
  const std::size_t open = line.find("**");
  if (open == line.npos) return line;
  const std::size_t close = line.find("**", open + 2);
  const std::size_t colon = line.find(':');
  if (colon == line.npos || close == line.npos || (colon != close + 2 && colon + 1 != close)) return line;
  changed = std::string(line).erase(close, 2).erase(open, 2);
  return trim(changed);
}

}  // namespace sosu
