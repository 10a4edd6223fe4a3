// The cells of CSV, TSV and Markdown tables. These parsers are our own because the public library depends on
// Boost's headers alone, and Boost.Tokenizer throws and knows neither "" nor a cell of several lines.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sosu::lists {

/// The separator that stands for a table of GitHub Flavored Markdown. Any other is read by RFC 4180.
inline constexpr char kMarkdown = '|';

struct Record {
  /// Without their quotes and escapes.
  std::vector<std::string> cells;
  /// A quoted cell goes on to the next line.
  bool open = false;

  /// Starts afresh, unless a cell is open.
  void read_line(std::string_view line, char separator);
};

}  // namespace sosu::lists
