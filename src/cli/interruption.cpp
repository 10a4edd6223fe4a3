#include "cli/interruption.hpp"

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <thread>

namespace sosu::cli {
namespace {

std::atomic<int> noted_signal = 0;

}  // namespace

void defer_interruptions() {
  std::signal(SIGPIPE, SIG_IGN);
  // Without SA_RESTART, so that a write to a full pipe ends too.
  struct sigaction noting {};
  noting.sa_handler = [](int signal) { noted_signal = signal; };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before {};
    sigaction(signal, nullptr, &before);
    // As under nohup.
    if (before.sa_handler != SIG_IGN) sigaction(signal, &noting, nullptr);
  }
}

bool interrupted() {
  return noted_signal != 0;
}

void sleep_until(std::chrono::steady_clock::time_point time) {
  using Clock = std::chrono::steady_clock;
  while (!interrupted() && Clock::now() < time) {
    std::this_thread::sleep_until(std::min(time, Clock::now() + kWaitSlice));
  }
}

void honour_interruption() {
  if (!interrupted()) return;
  std::fflush(stdout);
  std::signal(noted_signal, SIG_DFL);
  std::raise(noted_signal);
}

}  // namespace sosu::cli
