// The file of --records. It is written only if that loses and spoils nothing, and only in whole games.
#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>

#include "cli/invocation.hpp"

namespace sosu::cli {

/// Does nothing without --records. Throws UsageError if the file is unfit or cannot be written.
class RecordOutput {
 public:
  /// A match replaces an earlier match that nobody has added to. A person's games go after any others.
  enum class For { Match, Person };

  /// Checks the file at once, so that a bad one costs no game.
  RecordOutput(const Invocation& call, For use);

  void add(const std::string& record);

 private:
  void check_contents(For use) const;
  [[noreturn]] void refuse(const Text& why) const;
  [[noreturn]] void refuse_with_error(int error) const;

  Language language_;
  std::optional<std::string> path_;
  /// Held for its lock.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> held_{nullptr, std::fclose};
  bool added_any_ = false;
};

/// The comment above each game of a match. `number` counts from 1.
std::string match_heading(std::int64_t number);

}  // namespace sosu::cli
