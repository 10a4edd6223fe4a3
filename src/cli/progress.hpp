// Progress of a long job, on standard error: a bar on a terminal, and otherwise a rare line fit for a log.
#pragma once

#include <chrono>
#include <string_view>

#include "cli/language.hpp"

namespace sosu::cli {

class Progress {
 public:
  explicit Progress(Language language);
  ~Progress() { clear(); }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  /// `share` is above 0, and at most 1. A job that ends quickly shows nothing.
  void show(double share, std::string_view note = {});
  /// Takes the bar off the screen.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  Language language_;
  bool terminal_;
  bool drawn_ = false;
  Clock::time_point start_ = Clock::now();
  Clock::time_point shown_ = start_;
};

}  // namespace sosu::cli
