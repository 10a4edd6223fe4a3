#include "server/metrics.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <fstream>

namespace sosu::server {
namespace {

void describe_metric(std::string& text, std::string_view name, std::string_view type, std::string_view help) {
  text += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
}

template <class Number>
void write_metric(std::string& text, std::string_view name, Number value, std::string_view help) {
  describe_metric(text, name, name.ends_with("_total") ? "counter" : "gauge", help);
  text += fmt::format("{} {}\n", name, value);
}

void write_process_metrics(std::string& text) {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  const auto seconds = [](timeval time) { return static_cast<double>(time.tv_sec) + time.tv_usec / 1e6; };
  write_metric(text, "process_cpu_seconds_total", seconds(usage.ru_utime) + seconds(usage.ru_stime),
               "Processor time used.");
  long pages = 0;
  if (std::ifstream("/proc/self/statm") >> pages >> pages) {
    write_metric(text, "process_resident_memory_bytes", pages * sysconf(_SC_PAGESIZE), "Memory in use.");
  }
}

}  // namespace

void Histogram::add(double seconds) {
  for (std::size_t i = 0; i < kBounds.size(); ++i) at_most_[i] += seconds <= kBounds[i] ? 1 : 0;
  ++count_;
  sum_ += seconds;
}

void Histogram::write(std::string& text, const std::string& name) const {
  for (std::size_t i = 0; i < kBounds.size(); ++i) {
    text += fmt::format("{}_bucket{{le=\"{}\"}} {}\n", name, kBounds[i], at_most_[i]);
  }
  text += fmt::format("{0}_bucket{{le=\"+Inf\"}} {1}\n{0}_sum {2}\n{0}_count {1}\n", name, count_, sum_);
}

std::string metrics_text(const Metrics& metrics) {
  const ServiceFigures& service = metrics.service;
  std::string text;
  write_metric(text, "sosu_connections", metrics.connections, "Open connections, HTTP and WebSocket.");
  write_metric(text, "sosu_websockets", metrics.websockets, "Open WebSockets.");
  write_metric(text, "sosu_rooms", service.rooms, "Rooms and private tables in memory.");
  write_metric(text, "sosu_queries", service.queries, "Hints and analyses, waiting or running.");
  write_metric(text, "sosu_messages_total", service.messages, "Messages received.");
  write_metric(text, "sosu_errors_total", service.errors, "Messages refused.");
  write_metric(text, "sosu_moves_total", service.moves, "Moves committed.");
  write_metric(text, "sosu_games_finished_total", service.games_finished, "Games played to their end.");
  write_metric(text, "sosu_refused_total", metrics.refused,
               "Connections refused for a limit, Host or Origin.");
  write_metric(text, "sosu_dropped_total", metrics.dropped, "WebSockets closed for flooding or not reading.");
  write_metric(text, "sosu_commits_total", metrics.commits, "Database transactions.");
  write_metric(text, "sosu_failed_saves_total", metrics.failed_saves, "Changes that the database refused.");
  write_metric(text, "sosu_stored_bytes", metrics.stored_bytes, "What counts against the server's quota.");
  write_metric(text, "sosu_quota_bytes", metrics.quota_bytes, "The server's quota.");
  write_metric(text, "sosu_damaged", metrics.damaged, "Tables, replays and copies found damaged.");
  describe_metric(text, "sosu_save_seconds", "histogram",
                  "Time from accepting a change to its being on disk.");
  metrics.save_seconds.write(text, "sosu_save_seconds");
  write_process_metrics(text);
  return text;
}

}  // namespace sosu::server
