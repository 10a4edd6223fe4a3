#include "notation/list/table.hpp"

#include "notation/markup.hpp"
#include "notation/plain_text.hpp"

namespace sosu::lists {
namespace {

std::vector<std::string> markdown_cells(std::string_view line) {
  line = trim(line);
  if (line.starts_with('|')) line.remove_prefix(1);
  std::vector<std::string> cells(1);
  for (std::size_t i = 0; i < line.size(); ++i) {
    const std::string_view rest = line.substr(i);
    if (rest.size() > 1 && rest[0] == '\\' &&
        std::string_view("\\|*_`#[]").find(rest[1]) != std::string_view::npos) {
      cells.back() += line[++i];
    } else if (rest[0] != '|' || rest.starts_with("|X=") || rest.starts_with("|x=")) {
      cells.back() += rest[0];
    } else if (rest.size() > 1) {
      cells.emplace_back();
    }
  }
  for (std::string& cell : cells) cell = std::string(without_emphasis(trim(cell)));
  return cells;
}

}  // namespace

void Record::read_line(std::string_view line, char separator) {
  if (separator == kMarkdown) {
    cells = markdown_cells(line);
    return;
  }
  if (open) {
    cells.back() += '\n';
  } else {
    cells.assign(1, {});
  }
  bool blank = !open;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    if (open && line.substr(i).starts_with("\"\"")) {
      cells.back() += line[i++];
    } else if (c == '"' && (open || blank)) {
      open = !open;
    } else if (c == separator && !open) {
      cells.emplace_back();
      blank = true;
    } else {
      cells.back() += c;
      blank = blank && c == ' ';
    }
  }
}

}  // namespace sosu::lists
