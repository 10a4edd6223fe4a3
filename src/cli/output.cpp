#include "cli/output.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "cli/invocation.hpp"

namespace sosu::cli {
namespace {

bool colour_wanted() {
  const char* refused = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return output_is_terminal() && (refused == nullptr || *refused == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

/// Why the first write failed, or 0. Only the stream's flag outlasts the call that failed.
int output_error() {
  static int error = 0;
  if (error == 0 && std::ferror(stdout) != 0) error = errno != 0 ? errno : EIO;
  return error;
}

void check_output() {
  if (const int error = output_error()) throw OutputFailure(error, std::generic_category());
}

bool same_regular_file(int descriptor, int other) {
  struct stat one {};
  struct stat two {};
  return fstat(descriptor, &one) == 0 && fstat(other, &two) == 0 && S_ISREG(one.st_mode) &&
         one.st_dev == two.st_dev && one.st_ino == two.st_ino;
}

}  // namespace

std::string styled(Style style, std::string_view text) {
  static const bool wanted = colour_wanted();
  constexpr std::array<std::string_view, 7> kCodes{"1", "2", "1;31", "1;32", "1;33", "1;35", "1;36"};
  if (!wanted) return std::string(text);
  return std::string("\x1b[")
      .append(kCodes[static_cast<int>(style)])
      .append("m")
      .append(text)
      .append("\x1b[0m");
}

void print_line(std::string_view text) {
  if (!text.empty()) std::fwrite(text.data(), 1, text.size(), stdout);
  std::fputc('\n', stdout);
  check_output();
}

void print_json(const nlohmann::ordered_json& object) {
  print_line(object.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace));
}

void flush_output() {
  std::fflush(stdout);
  check_output();
}

bool output_is_terminal() {
  return isatty(STDOUT_FILENO) != 0;
}

void print_error(std::string_view message) {
  std::fflush(stdout);
  output_error();
  std::fprintf(stderr, "sosu: %.*s\n", static_cast<int>(message.size()), message.data());
}

void occupy_standard_streams() {
  // Opened the wrong way round, so that using one still fails.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

void require_apart_from_output(int descriptor, std::string_view name, Language language) {
  const bool takes_errors = same_regular_file(descriptor, STDERR_FILENO);
  if (!takes_errors && !same_regular_file(descriptor, STDOUT_FILENO)) return;
  // Even this refusal would spoil the file, so it goes to the terminal, if there is one.
  if (takes_errors && dup2(open("/dev/tty", O_WRONLY), STDERR_FILENO) < 0) close(STDERR_FILENO);
  throw UsageError(
      say(language,
          {"the output is redirected to {}, which this command uses; send it to another file",
           "このコマンドが使う {} に出力がリダイレクトされています。別のファイルに出力してください"},
          name));
}

}  // namespace sosu::cli
