#include "cli/progress.hpp"

#include <unistd.h>

#include <cstdio>

namespace sosu::cli {

Progress::Progress(Language language) : language_(language), terminal_(isatty(STDERR_FILENO) != 0) {}

void Progress::clear() {
  if (drawn_) std::fputs("\r\x1b[K", stderr);
  drawn_ = false;
}

void Progress::show(double share, std::string_view note) {
  using std::chrono::milliseconds;
  const Clock::time_point now = Clock::now();
  if (now - shown_ < milliseconds(terminal_ ? 200 : 30'000)) return;
  shown_ = now;

  const auto left =
      static_cast<long long>(std::chrono::duration<double>(now - start_).count() * (1 - share) / share);
  std::string text = say(language_, {"{:5.1f}%, {}:{:02}:{:02} left", "{:5.1f}%  残り {}:{:02}:{:02}"},
                         100 * share, left / 3600, left / 60 % 60, left % 60);
  if (!note.empty()) text.append("  ").append(note);
  if (!terminal_) {
    std::fprintf(stderr, "%s\n", text.c_str());
    return;
  }
  constexpr int kWidth = 30;
  const std::string bar(static_cast<std::size_t>(share * kWidth), '#');
  std::fprintf(stderr, "\r[%-*s] %s\x1b[K", kWidth, bar.c_str(), text.c_str());
  drawn_ = true;
}

}  // namespace sosu::cli
