// What the load benchmarks share: their clock, their figures, and the disk that they are compared with.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace sosu::driver {

using Clock = std::chrono::steady_clock;

inline constexpr int kClassroom = 40;

/// The header of a client that comes through a proxy, from one classroom after another.
inline std::string classroom_header(int client) {
  const int classroom = client / kClassroom;
  return "X-Forwarded-For: 10.0." + std::to_string(classroom / 256) + "." + std::to_string(classroom % 256) +
         "\r\n";
}

inline double milliseconds(Clock::duration time) {
  return std::chrono::duration<double, std::milli>(time).count();
}

inline double percentile(std::vector<double>& samples, double share) {
  std::sort(samples.begin(), samples.end());
  return samples.at(static_cast<std::size_t>(share * static_cast<double>(samples.size() - 1)));
}

inline std::vector<double> time_syncs(const std::filesystem::path& folder) {
  const int file = open((folder / "sync-probe").c_str(), O_WRONLY | O_CREAT, 0600);
  const std::array<char, 4096> page{};
  std::vector<double> times;
  while (times.size() < 1000) {
    const auto began = Clock::now();
    if (write(file, page.data(), page.size()) < 0 || fdatasync(file) != 0)
      throw std::runtime_error("no disk");
    times.push_back(milliseconds(Clock::now() - began));
  }
  close(file);
  return times;
}

}  // namespace sosu::driver
