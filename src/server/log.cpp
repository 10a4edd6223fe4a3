#include "server/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include <atomic>
#include <ctime>

namespace sosu::server {
namespace {

void write_log(spdlog::level::level_enum level, std::string_view message) {
  static spdlog::logger logger = [] {
    spdlog::logger made("sosu", std::make_shared<spdlog::sinks::stderr_color_sink_mt>());
    made.set_pattern("%Y-%m-%dT%H:%M:%S%z %^%l%$ %v");
    return made;
  }();
  logger.log(level, spdlog::string_view_t(message.data(), message.size()));
}

}  // namespace

void log_info(std::string_view message) {
  write_log(spdlog::level::info, message);
}

void log_refusal(std::string_view message) {
  static std::atomic<std::time_t> last = 0;
  const std::time_t now = std::time(nullptr);
  if (last.exchange(now) != now) write_log(spdlog::level::warn, message);
}

void log_error(std::string_view message) {
  write_log(spdlog::level::err, message);
}

}  // namespace sosu::server
