// The numbers that a player has memorised, as players write them down.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/play_text.hpp"
#include "number/natural.hpp"

namespace sosu {

inline constexpr std::size_t kMaxListLineBytes = std::size_t{1} << 20;
inline constexpr std::size_t kMaxListEntries = 1'000'000;
/// Errors and bare composites past this many are counted but not kept.
inline constexpr std::size_t kMaxListRemarks = 1000;

/// To know a number is to know it in every spelling, so a list keeps values and not cards.
struct PrimeList {
  /// Each ascending and distinct.
  std::vector<Natural> primes;
  std::vector<Natural> composites;
  /// For those composites that were written out: their prime factors, ascending with repeats.
  std::map<Natural, std::vector<Natural>> factors;

  friend bool operator==(const PrimeList&, const PrimeList&) = default;
};

/// An entry that was left out.
struct ListError {
  enum class Kind {
    LineTooLong,
    TooManyEntries,
    NewerVersion,
    Unreadable,
    BadPlay,
    BelowTwo,
    NotQuadruplet,
    RoundedBySpreadsheet,
    OpenQuote,
  };

  Kind kind;
  /// From 1.
  std::int64_t line = 0;
  /// Safe to print.
  std::string entry;
  /// For Unreadable.
  std::optional<ReadError> read_error;
  /// For BadPlay: what the judge objects to. For NotQuadruplet: the member that is not prime.
  std::optional<Play> play;
  /// What was evidently meant, if anything was.
  std::string fix;
};

/// The stable snake_case name.
std::string_view code(ListError::Kind kind);

/// A composite written without its factors. It loads, but it may be a mistyped prime.
struct BareComposite {
  std::int64_t line = 0;
  std::string entry;
  Natural value;
};

struct ListReading {
  PrimeList list;
  std::vector<ListError> errors;
  std::vector<BareComposite> bare_composites;
  /// These go on counting past kMaxListRemarks.
  std::int64_t error_count = 0;
  std::int64_t bare_composite_count = 0;
};

/// Takes a list a line at a time.
class PrimeListReader {
 public:
  /// UTF-8, without its line ending.
  void read_line(std::string_view line);
  /// The list is full, or of a version that we cannot read: further lines are ignored.
  bool stopped() const { return stopped_; }
  [[nodiscard]] ListReading finish() &&;

 private:
  /// Of a spreadsheet with a `prime_value` heading.
  struct Column {
    char separator;
    std::size_t index;
  };

  bool read_heading_row(std::string_view line);
  void read_row(std::string_view line);
  void read_entries(std::string_view text);
  void read_entry(std::string_view entry);
  void add_number(std::string_view entry, const Natural& value);
  void add_quadruplet(std::string_view entry, Play play);
  void add_play(std::string_view entry, const Play& play);
  void refuse(ListError error, std::string_view entry);

  ListReading reading_;
  std::optional<Column> column_;
  /// Where a quoted cell has run past the end of its line: its row's first line, and its column.
  std::int64_t open_line_ = 0;
  std::size_t open_index_ = 0;
  std::int64_t line_ = 0;
  std::size_t entries_ = 0;
  bool stopped_ = false;
};

/// Reads a whole list from UTF-8 with any line endings.
[[nodiscard]] ListReading read_prime_list(std::string_view text);

/// The list as a file that reads back to the same numbers.
std::string to_string(const PrimeList& list);

}  // namespace sosu
