#include "native/confined.hpp"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <system_error>

namespace sosu {
namespace {

/// Holds back Ctrl-C and its like, so that the child and its folder are gone before they end the program.
class HeldSignals {
 public:
  HeldSignals() {
    sigemptyset(&held_);
    for (const int signal : kSignals) {
      // One that is ignored, as under nohup, must stay so.
      struct sigaction action {};
      sigaction(signal, nullptr, &action);
      if (action.sa_handler != SIG_IGN) sigaddset(&held_, signal);
    }
    pthread_sigmask(SIG_BLOCK, &held_, &before_);
  }
  ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

  bool any_waiting() const {
    sigset_t waiting;
    sigpending(&waiting);
    return std::any_of(kSignals.begin(), kSignals.end(), [&](int signal) {
      return sigismember(&held_, signal) && sigismember(&waiting, signal);
    });
  }

 private:
  static constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP};

  sigset_t held_;
  sigset_t before_;
};

/// Empty if none can be made. The work then runs in the present folder.
std::string make_scratch_folder() {
  std::error_code error;
  std::string path = std::filesystem::temp_directory_path(error) / "sosu-XXXXXX";
  return !error && mkdtemp(path.data()) != nullptr ? path : "";
}

[[noreturn]] void be_the_child(pid_t parent, const std::string& folder, int output,
                               const std::function<void(const ReportNumber&)>& work) noexcept {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(1);
  // So that work which is confined in its turn keeps within this folder too.
  if (!folder.empty() && (chdir(folder.c_str()) != 0 || setenv("TMPDIR", ".", 1) != 0)) _exit(1);
  // A library's complaints are not results.
  dup2(STDERR_FILENO, STDOUT_FILENO);
  work([&](const Natural& n) {
    // A write this short reaches a pipe whole.
    if (write(output, &n, sizeof n) != sizeof n) _exit(1);
  });
  _exit(0);
}

std::vector<Natural> collect_reports(int input, Deadline deadline, const HeldSignals& signals) {
  constexpr int kPollMilliseconds = 20;
  std::vector<Natural> reports;
  while (std::chrono::steady_clock::now() < deadline && !signals.any_waiting()) {
    pollfd request{input, POLLIN, 0};
    if (poll(&request, 1, kPollMilliseconds) <= 0) continue;
    Natural n;
    if (read(input, &n, sizeof n) != sizeof n) break;
    reports.push_back(n);
  }
  return reports;
}

}  // namespace

std::vector<Natural> run_confined(Deadline deadline, const std::function<void(const ReportNumber&)>& work) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  const HeldSignals signals;
  const std::string folder = make_scratch_folder();
  // Otherwise the child would inherit what is yet to be printed.
  std::fflush(nullptr);
  const pid_t parent = getpid();
  const pid_t child = fork();
  const int fork_error = errno;
  if (child == 0) be_the_child(parent, folder, ends[1], work);

  close(ends[1]);
  std::vector<Natural> reports = collect_reports(ends[0], deadline, signals);
  if (child > 0) {
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    // The pipe ends once the child's own children have followed it, and can make no more files.
    for (Natural n; read(ends[0], &n, sizeof n) == sizeof n;) reports.push_back(n);
  }
  close(ends[0]);
  std::error_code ignored;
  if (!folder.empty()) std::filesystem::remove_all(folder, ignored);
  if (child < 0) throw std::system_error(fork_error, std::generic_category(), "fork");
  return reports;
}

void limit_processor_time(std::chrono::microseconds time) {
  const itimerval timer{{}, {time.count() / 1'000'000, time.count() % 1'000'000}};
  std::signal(SIGPROF, SIG_DFL);
  setitimer(ITIMER_PROF, &timer, nullptr);
}

}  // namespace sosu
