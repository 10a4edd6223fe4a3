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

inline constexpr std::size_t kMaxListBytes = std::size_t{64} << 20;
inline constexpr std::size_t kMaxListLineBytes = std::size_t{1} << 20;
inline constexpr std::size_t kMaxListEntries = 1'000'000;
inline constexpr std::size_t kMaxMnemonicCharacters = 100;
/// Errors, doubts and bare composites past this many are counted but not kept.
inline constexpr std::size_t kMaxListRemarks = 1000;

/// To know a number is to know it in every spelling, so a list keeps values and not cards.
struct PrimeList {
  /// Each ascending and distinct.
  std::vector<Natural> primes;
  std::vector<Natural> composites;
  /// For those composites that were written out: their prime factors, ascending with repeats.
  std::map<Natural, std::vector<Natural>> factors;
  /// 語呂合わせ, or whatever else was written about a number. Each is one line, and safe to print.
  std::map<Natural, std::string> mnemonics;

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
    TooLarge,
    BadJson,
    /// What stands beside a number is neither a spelling of it, nor its cards, nor their count.
    Mismatch,
    /// `888J/3`, where 8883 is not prime.
    BadEnding,
    /// `131,311,3` under two headings.
    ExtraCells,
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

/// A piece that can be read in two ways, and the way that it was.
struct ListDoubt {
  enum class Kind {
    /// It stands among words.
    InWords,
    /// Its commas may part entries or thousands.
    Commas,
    /// It may be an entry, or another ending of the one before.
    Ending,
    /// It may be an entry, or something about one, such as a count of cards.
    Beside,
    /// The same for a whole column, of which this is the first cell.
    Column,
    /// Not a doubt but a loss: the mnemonic of this entry was cut short.
    LongMnemonic,
  };

  Kind kind;
  std::int64_t line = 0;
  /// Safe to print.
  std::string entry;
  /// Empty if it was left out.
  std::vector<Natural> read_as;
};

/// The stable snake_case names.
std::string_view code(ListError::Kind kind);
std::string_view code(ListDoubt::Kind kind);

/// A composite written without its factors. It loads, but it may be a mistyped prime.
struct BareComposite {
  std::int64_t line = 0;
  std::string entry;
  Natural value;
};

struct ListReading {
  PrimeList list;
  std::vector<ListError> errors;
  std::vector<ListDoubt> doubts;
  std::vector<BareComposite> bare_composites;
  /// These go on counting past kMaxListRemarks.
  std::int64_t error_count = 0;
  std::int64_t doubt_count = 0;
  std::int64_t bare_composite_count = 0;
};

/// Reads text, CSV, TSV or Markdown, in UTF-8 with any line endings. For a user's file, which may also be
/// JSON, there is study::read_list_file().
[[nodiscard]] ListReading read_prime_list(std::string_view text);

/// `1312=2^5*41`, or just the digits if the list has no factors that can be written.
std::string composite_entry(const Natural& value, const PrimeList& list);

/// The list as a file that reads back to the same numbers and mnemonics.
std::string to_string(const PrimeList& list);

}  // namespace sosu
