// A shell command that we talk to a line at a time, and never wait for past a deadline.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "support/result.hpp"

namespace sosu::cli {

class ChildProcess {
 public:
  using Deadline = std::chrono::steady_clock::time_point;
  enum class Failure { Closed, TimedOut, LineTooLong };

  static constexpr std::size_t kMaxLineBytes = 65536;

  /// It shares our standard error. Call defer_interruptions() first, which makes a closed pipe harmless.
  explicit ChildProcess(const std::string& command);
  ~ChildProcess();

  /// After TimedOut from either, only stop() may follow.
  std::optional<Failure> send_line(std::string line, Deadline deadline);
  /// The next that is not blank.
  Result<std::string, Failure> receive_line(Deadline deadline);

  /// Closes its input, gives it this long to leave, then kills it and whatever it started.
  /// Says how it ended if it did so by itself, as in "exit status 1".
  std::string stop(std::chrono::milliseconds grace);

 private:
  struct Shell;
  std::unique_ptr<Shell> shell_;
  std::string received_;
};

}  // namespace sosu::cli
