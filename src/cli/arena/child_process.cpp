#include "cli/arena/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>
#include <utility>

#include "cli/interruption.hpp"
#include "cli/invocation.hpp"
#include "notation/plain_text.hpp"

namespace sosu::cli {
namespace {

/// False at the deadline, or on Ctrl-C.
bool ready_before(int descriptor, short events, ChildProcess::Deadline deadline) {
  constexpr std::chrono::milliseconds kSlice{100};
  while (!interrupted()) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    if (left.count() <= 0) return false;
    pollfd wanted{descriptor, events, 0};
    if (poll(&wanted, 1, static_cast<int>(std::min(left, kSlice).count())) > 0) return true;
  }
  return false;
}

/// In a process group of its own, so that one signal reaches all that it starts. Returns an error number.
int spawn_shell(pid_t& id, std::string command, int input, int output) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);

  sigset_t restored;
  sigemptyset(&restored);
  sigaddset(&restored, SIGPIPE);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &restored);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  std::string shell = "/bin/sh";
  std::string flag = "-c";
  const std::array<char*, 4> words{shell.data(), flag.data(), command.data(), nullptr};
  const int error = posix_spawn(&id, shell.c_str(), &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace

ChildProcess::ChildProcess(const std::string& command) {
  // Writing to a program that has gone must be an error, not our own end.
  std::signal(SIGPIPE, SIG_IGN);
  std::array<int, 2> down{-1, -1};
  std::array<int, 2> up{-1, -1};
  const bool piped = pipe2(down.data(), O_CLOEXEC) == 0 && pipe2(up.data(), O_CLOEXEC) == 0;
  const int error = piped ? spawn_shell(id_, command, down[0], up[1]) : errno;
  close(down[0]);
  close(up[1]);
  input_ = down[1];
  output_ = up[0];
  if (error != 0) {
    close(input_);
    close(output_);
    throw UsageError(printable(command) + ": " + std::generic_category().message(error));
  }
  fcntl(input_, F_SETFL, O_NONBLOCK);
}

std::optional<ChildProcess::Failure> ChildProcess::send_line(std::string line, Deadline deadline) {
  line += '\n';
  for (std::string_view rest = line; !rest.empty();) {
    if (!ready_before(input_, POLLOUT, deadline)) return Failure::TimedOut;
    const ssize_t sent = write(input_, rest.data(), rest.size());
    if (sent < 0 && errno != EAGAIN && errno != EINTR) return Failure::Closed;
    if (sent > 0) rest.remove_prefix(static_cast<std::size_t>(sent));
  }
  return std::nullopt;
}

Result<std::string, ChildProcess::Failure> ChildProcess::receive_line(Deadline deadline) {
  for (;;) {
    received_.erase(0, received_.find_first_not_of(" \r\n"));
    if (const std::size_t end = received_.find('\n'); end != std::string::npos) {
      std::string line = received_.substr(0, end);
      received_.erase(0, end + 1);
      return line;
    }
    if (received_.size() > kMaxLineBytes) return Failure::LineTooLong;
    if (!ready_before(output_, POLLIN, deadline)) return Failure::TimedOut;
    std::array<char, 4096> chunk{};
    const ssize_t got = read(output_, chunk.data(), chunk.size());
    if (got == 0 || (got < 0 && errno != EINTR)) return Failure::Closed;
    if (got > 0) received_.append(chunk.data(), static_cast<std::size_t>(got));
  }
}

std::string ChildProcess::stop(std::chrono::milliseconds grace) {
  if (id_ < 0) return {};
  close(input_);
  // It is reaped only after the kill, so that its id cannot have passed to another process by then.
  siginfo_t ending{};
  const Deadline deadline = std::chrono::steady_clock::now() + grace;
  while (waitid(P_PID, static_cast<id_t>(id_), &ending, WEXITED | WNOHANG | WNOWAIT) == 0 &&
         ending.si_pid == 0 && !interrupted() && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  kill(-id_, SIGKILL);
  close(output_);
  waitpid(std::exchange(id_, -1), nullptr, 0);
  if (ending.si_pid == 0) return {};
  return (ending.si_code == CLD_EXITED ? "exit status " : "signal ") + std::to_string(ending.si_status);
}

}  // namespace sosu::cli
