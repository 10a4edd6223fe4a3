#include "cli/terminal/line_editor.hpp"

#include <histedit.h>
#include <langinfo.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <clocale>
#include <cstdio>
#include <cwchar>

#include "cli/interruption.hpp"
#include "cli/output.hpp"
#include "notation/plain_text.hpp"
#include "notation/play_text.hpp"

namespace sosu::cli {
namespace {

constexpr int kHistoryLines = 200;

LineEditor& owner_of(EditLine* editor) {
  void* owner = nullptr;
  el_get(editor, EL_CLIENTDATA, &owner);
  return *static_cast<LineEditor*>(owner);
}

/// libedit drops full-width characters unless the locale is UTF-8, as all our text is.
void use_utf8_locale() {
  if (std::setlocale(LC_CTYPE, "") == nullptr || std::string_view(nl_langinfo(CODESET)) != "UTF-8") {
    std::setlocale(LC_CTYPE, "C.UTF-8");
  }
}

}  // namespace

LineEditor::LineEditor() {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) return;
  use_utf8_locale();
  editor_ = el_init("sosu", stdin, stdout, stderr);
  if (editor_ == nullptr) return;
  history_ = history_init();
  HistEvent event;
  history(history_, &event, H_SETSIZE, kHistoryLines);
  el_set(editor_, EL_CLIENTDATA, this);
  el_set(editor_, EL_EDITOR, "emacs");
  el_set(editor_, EL_SIGNAL, 1);
  el_set(editor_, EL_HIST, history, history_);
  el_set(editor_, EL_PROMPT, prompt_of);
  el_set(editor_, EL_GETCFN, next_character);
  el_set(editor_, EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
  el_set(editor_, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
}

LineEditor::~LineEditor() {
  if (editor_ == nullptr) return;
  el_end(editor_);
  history_end(history_);
}

TypedLine LineEditor::read(const std::string& prompt, Deadline deadline) {
  if (status_ == TypedLine::Status::Closed) return {status_};
  prompt_ = prompt;
  deadline_ = deadline;
  status_ = TypedLine::Status::Entered;
  flush_output();
  const std::string line = interactive() ? read_edited() : read_plain();
  if (status_ == TypedLine::Status::Entered) return {status_, std::string(trim(line))};
  print_line();
  return {status_};
}

std::string LineEditor::read_edited() {
  int length = 0;
  const char* line = el_gets(editor_, &length);
  if (line == nullptr || length <= 0) {
    if (status_ == TypedLine::Status::Entered) status_ = TypedLine::Status::Closed;
    // Keys pressed too late for this turn must not become the next move.
    tcflush(STDIN_FILENO, TCIFLUSH);
    return {};
  }
  std::string text(trim(line));
  HistEvent event;
  if (!text.empty()) history(history_, &event, H_ENTER, text.c_str());
  return text;
}

std::string LineEditor::read_plain() {
  std::fputs(prompt_.c_str(), stdout);
  flush_output();
  std::string line;
  for (auto byte = next_byte(); byte && *byte != '\n'; byte = next_byte()) {
    // One byte past the limit is enough for the reader of plays to refuse the line.
    if (line.size() <= kMaxPlayBytes) line += *byte;
  }
  if (status_ == TypedLine::Status::Closed && !line.empty() && !interrupted())
    status_ = TypedLine::Status::Entered;
  // A pipe has no echo, so make one: the output then reads as it would on a terminal.
  if (status_ == TypedLine::Status::Entered && isatty(STDIN_FILENO) == 0) print_line(printable(trim(line)));
  return line;
}

std::optional<char> LineEditor::next_byte() {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point deadline = deadline_.value_or(Clock::time_point::max());
  while (!interrupted()) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    pollfd input{STDIN_FILENO, POLLIN, 0};
    const int ready = poll(&input, 1, static_cast<int>(std::clamp(left, {}, kWaitSlice).count()));
    if (ready < 0 && errno == EINTR) {
      // After Ctrl-Z and `fg` the terminal is no longer in the editor's mode.
      if (interactive() && !interrupted()) el_set(editor_, EL_PREP_TERM, 1);
      continue;
    }
    if (ready == 0 && left > kWaitSlice) continue;
    char byte = 0;
    if (ready > 0 && ::read(STDIN_FILENO, &byte, 1) == 1) return byte;
    status_ = ready == 0 ? TypedLine::Status::TimedOut : TypedLine::Status::Closed;
    return std::nullopt;
  }
  status_ = TypedLine::Status::Closed;
  return std::nullopt;
}

char* LineEditor::prompt_of(EditLine* editor) {
  return owner_of(editor).prompt_.data();
}

int LineEditor::next_character(EditLine* editor, wchar_t* character) {
  std::mbstate_t state{};
  while (const auto byte = owner_of(editor).next_byte()) {
    const std::size_t result = std::mbrtowc(character, &*byte, 1, &state);
    if (result <= 1) return 1;
    if (result == static_cast<std::size_t>(-1)) state = {};
  }
  return 0;
}

}  // namespace sosu::cli
