// The figures at /metrics, in Prometheus's text format.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "service/service.hpp"

namespace sosu::server {

class Histogram {
 public:
  /// Upper bounds, in seconds.
  static constexpr std::array kBounds{0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.5, 2.0};

  void add(double seconds);
  void write(std::string& text, const std::string& name) const;

 private:
  std::array<std::uint64_t, kBounds.size()> at_most_{};
  std::uint64_t count_ = 0;
  double sum_ = 0;
};

struct Metrics {
  ServiceFigures service;
  std::size_t connections = 0;
  std::size_t websockets = 0;
  std::uint64_t refused = 0;
  std::uint64_t dropped = 0;
  std::uint64_t commits = 0;
  std::uint64_t failed_saves = 0;
  std::int64_t stored_bytes = 0;
  std::int64_t quota_bytes = 0;
  std::size_t damaged = 0;
  Histogram save_seconds;
};

std::string metrics_text(const Metrics& metrics);

}  // namespace sosu::server
