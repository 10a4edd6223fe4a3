// How the entries of a prime list are set apart from headings, separators and a spreadsheet's other cells.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sosu {

/// The entries in text that has been through fold_width(), without headings or a comment. `KQ = 2^5 × 41` is
/// one.
std::vector<std::string> list_entries(std::string_view text);

struct TableRow {
  /// Without their quotes.
  std::vector<std::string> cells;
  /// A quoted cell goes on to the next line.
  bool open = false;
};

/// A row of CSV or TSV. `continued` says that the line before left a cell open.
TableRow split_row(std::string_view line, char separator, bool continued = false);

/// `1,213` or `1 213` as `1213`; anything else as it is.
std::string without_digit_groups(std::string_view cell);

}  // namespace sosu
