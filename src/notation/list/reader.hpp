// Reads a list: as a table under headings that it knows, and otherwise line by line.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "notation/list/headings.hpp"
#include "notation/list/line.hpp"
#include "notation/list/table.hpp"

namespace sosu::lists {

struct Cell {
  Role role;
  std::string text;
};

class Reader {
 public:
  explicit Reader(std::size_t most_pieces) : findings_(most_pieces) {}

  void read_file(std::string_view text) { read_lines(text, 0, 1); }
  /// Lines that all stand on one line of the file, as those of a JSON string do.
  void read_text(std::int64_t line, std::string_view text) { read_lines(text, line, 0); }
  /// A row of a table, in which every cell that holds_entries() is read.
  void read_cells(std::int64_t line, std::span<const Cell> cells);

  Findings& findings() { return findings_; }
  [[nodiscard]] ListReading finish() &&;

 private:
  struct Table {
    char separator;
    /// Its separators are full-width.
    bool wide;
    std::vector<Role> roles;
    /// No row has been read yet, so `roles` may still name several kinds of column for entries.
    bool fresh = true;
    bool by_prime_value = false;
  };

  void read_lines(std::string_view text, std::int64_t line, int step);
  bool read_directive(std::int64_t line, std::string_view text);
  bool read_headings(std::string_view text);
  bool read_table_line(std::int64_t line, std::string_view text);
  void read_record();
  void read_free_line(std::int64_t line, std::string_view text, std::string_view following);
  void load_rows();

  Findings findings_;
  Habits habits_;
  /// Waiting for the lines after them.
  std::vector<Row> rows_;
  std::optional<Table> table_;
  Record record_;
  std::int64_t record_line_ = 0;
};

/// Such as ```json, which Markdown puts around a pasted file.
bool is_code_fence(std::string_view line);

/// Of the cells that could hold entries, leaves that role to those with the surest heading that do hold one.
/// False if none does.
bool choose_entry_cells(std::span<Cell> cells);

}  // namespace sosu::lists
