#include "measure.hpp"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <limits>
#include <optional>
#include <stdexcept>

namespace sosu::bench {
namespace {

std::string duration_text(double seconds) {
  const char* unit = "s";
  for (const char* smaller : {"ms", "us", "ns"}) {
    if (seconds >= 1) break;
    seconds *= 1000;
    unit = smaller;
  }
  char text[32];
  std::snprintf(text, sizeof text, "%.3g %s", seconds, unit);
  return text;
}

}  // namespace

double seconds_on(Clock clock) {
  timespec now{};
  clock_gettime(clock == Clock::Wall ? CLOCK_MONOTONIC : CLOCK_PROCESS_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

std::vector<double> race(int rounds, Clock clock, const std::vector<Contestant>& contestants) {
  std::vector<double> best(contestants.size(), std::numeric_limits<double>::infinity());
  std::optional<std::uint64_t> agreed;
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < contestants.size(); ++i) {
      const double start = seconds_on(clock);
      const std::uint64_t answer = contestants[i]();
      best[i] = std::min(best[i], seconds_on(clock) - start);
      if (agreed && answer != *agreed) {
        throw std::runtime_error("answers differ: " + std::to_string(answer) + ", " +
                                 std::to_string(*agreed));
      }
      agreed = answer;
    }
  }
  return best;
}

void print_heading() {
  std::printf("%-44s %9s  %-24s %9s %9s  %s\n", "work", "sosu", "against", "theirs", "speed-up", "target");
}

void print_ratio(const std::string& work, double ours, const std::string& peer, double theirs,
                 double target) {
  std::printf("%-44s %9s  %-24s %9s %8.2fx", work.c_str(), duration_text(ours).c_str(), peer.c_str(),
              duration_text(theirs).c_str(), theirs / ours);
  if (target > 0) std::printf("  %gx %s", target, theirs / ours >= target ? "met" : "MISSED");
  std::printf("\n");
  std::fflush(stdout);
}

void print_floor(const std::string& work, double ours, double least, const std::string& unit) {
  std::printf("%-44s %9.4g  %-44s  %g %s\n", work.c_str(), ours, unit.c_str(), least,
              ours >= least ? "met" : "MISSED");
  std::fflush(stdout);
}

void print_limit(const std::string& work, double ours, double limit) {
  std::printf("%-44s %9s  %44s  %s %s\n", work.c_str(), duration_text(ours).c_str(), "",
              duration_text(limit).c_str(), ours < limit ? "met" : "MISSED");
  std::fflush(stdout);
}

}  // namespace sosu::bench
