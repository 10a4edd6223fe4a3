// Reads what the player types: with editing and history on a terminal, plainly from a pipe, and in either
// case only until the clock runs out.
#pragma once

#include <chrono>
#include <optional>
#include <string>

struct editline;
struct history;

namespace sosu::cli {

struct TypedLine {
  enum class Status { Entered, TimedOut, Closed };

  Status status;
  std::string text;
};

class LineEditor {
 public:
  using Deadline = std::optional<std::chrono::steady_clock::time_point>;

  LineEditor();
  ~LineEditor();
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;

  bool interactive() const { return editor_ != nullptr; }
  TypedLine read(const std::string& prompt, Deadline deadline = std::nullopt);

 private:
  /// Nothing once the deadline passes, the input ends or interrupted(); `status_` says which.
  std::optional<char> next_byte();
  std::string read_edited();
  std::string read_plain();

  static char* prompt_of(editline* editor);
  static int next_character(editline* editor, wchar_t* character);

  editline* editor_ = nullptr;
  struct history* history_ = nullptr;
  std::string prompt_;
  Deadline deadline_;
  TypedLine::Status status_ = TypedLine::Status::Entered;
};

}  // namespace sosu::cli
