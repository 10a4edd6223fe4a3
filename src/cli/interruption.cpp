#include "cli/arena/interruption.hpp"

#include <atomic>
#include <csignal>
#include <cstdio>

namespace sosu::cli {
namespace {

std::atomic<int> noted_signal = 0;

}  // namespace

void defer_interruptions() {
  struct sigaction noting {};
  noting.sa_handler = [](int signal) { noted_signal = signal; };
  noting.sa_flags = SA_RESTART;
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

void honour_interruption() {
  if (!interrupted()) return;
  std::fflush(stdout);
  std::signal(noted_signal, SIG_DFL);
  std::raise(noted_signal);
}

}  // namespace sosu::cli
