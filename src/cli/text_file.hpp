// A user's text file, however it was saved, as lines of UTF-8 in constant memory.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "cli/language.hpp"

namespace sosu::cli {

/// Reads UTF-8, UTF-16 and CP932 (Shift_JIS), with or without a byte order mark, and any line ending.
/// Throws UsageError if the file cannot be opened or read, is not text, or is where our output goes.
class TextFile {
 public:
  static constexpr std::size_t kMaxLineBytes = std::size_t{1} << 20;

  /// `-` is standard input. A longer line comes cut to one byte more than `most_line_bytes`, so that its
  /// reader can refuse it and go on.
  TextFile(const std::string& path, Language language, std::size_t most_line_bytes = kMaxLineBytes);
  ~TextFile();

  /// Without its ending, and valid until the next call. Nothing at the end of the file.
  std::optional<std::string_view> next_line();

  /// Whether the lines so far were stored as UTF-8.
  bool all_utf8() const;

  /// For messages, and safe to print.
  const std::string& name() const;
  static std::string name_of(const std::string& path, Language language);

 private:
  class Reader;
  std::unique_ptr<Reader> reader_;
};

}  // namespace sosu::cli
