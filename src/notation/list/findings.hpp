// Gathers what the parts of the reader find, within the limits on a list.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "notation/list/entry.hpp"

namespace sosu::lists {

class Findings {
 public:
  explicit Findings(std::size_t most_pieces) : room_(most_pieces) {}

  /// Reads a piece, and counts it against the limit.
  Entry read(std::int64_t line, std::string_view piece);
  /// Loads the entry, or reports it if it is wrong.
  void add(std::int64_t line, const Entry& entry, std::string_view mnemonic);
  void refuse(std::int64_t line, ListError error, std::string_view entry);
  void doubt(std::int64_t line, ListDoubt::Kind kind, std::string_view entry,
             std::vector<Natural> read_as = {});
  /// Left out, which is worth a doubt only if the list does not have the number from elsewhere.
  void pass_over(std::int64_t line, ListDoubt::Kind kind, const Entry& entry);

  /// Nothing more is read after this error.
  void stop(std::int64_t line, ListError::Kind kind, std::string_view entry);
  bool stopped() const { return stopped_; }
  /// Forgets everything so far, unless it read mostly as primes.
  void forget_title();

  [[nodiscard]] ListReading finish() &&;

 private:
  void add_mnemonic(std::int64_t line, const Entry& entry, std::string_view mnemonic);

  ListReading reading_;
  std::vector<std::pair<Natural, ListDoubt>> passed_over_;
  std::size_t room_;
  bool stopped_ = false;
};

}  // namespace sosu::lists
