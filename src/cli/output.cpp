#include "cli/output.hpp"

#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <nlohmann/json.hpp>

namespace sosu::cli {
namespace {

bool colour_wanted() {
  const char* refused = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return isatty(STDOUT_FILENO) != 0 && (refused == nullptr || *refused == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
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
}

void print_json(const nlohmann::ordered_json& object) {
  print_line(object.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace));
}

void print_error(std::string_view message) {
  std::fflush(stdout);
  std::fprintf(stderr, "sosu: %.*s\n", static_cast<int>(message.size()), message.data());
}

}  // namespace sosu::cli
