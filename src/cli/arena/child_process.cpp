#include "cli/arena/child_process.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>
#include <boost/optional.hpp>  // Boost.Process 1.81 forgets it.
#include <boost/process/v2/popen.hpp>
#include <csignal>

#include "cli/interruption.hpp"

namespace sosu::cli {

struct ChildProcess::Shell {
  /// In a process group of its own, so that one signal reaches all that it starts.
  struct OwnGroup {
    boost::system::error_code on_exec_setup(auto&&... /*launch*/) const {
      std::signal(SIGPIPE, SIG_DFL);
      setpgid(0, 0);
      // Boost.Process 1.81 and 1.83 leave most files open, and another bot's pipes may be among them.
      close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
      return {};
    }
  };

  /// Runs the read or write that has been started.
  std::optional<Failure> await(Deadline deadline) {
    for (io.restart(); !io.stopped(); io.run_for(kWaitSlice)) {
      if (interrupted() || std::chrono::steady_clock::now() >= deadline) return Failure::TimedOut;
    }
    if (!error) return std::nullopt;
    return error == boost::asio::error::not_found ? Failure::LineTooLong : Failure::Closed;
  }
  auto note_error() {
    return [this](boost::system::error_code result, std::size_t /*bytes*/) { error = result; };
  }

  std::string command;
  boost::asio::io_context io;
  boost::process::v2::popen process{io, "/bin/sh", {"-c", command}, OwnGroup{}};
  boost::system::error_code error;
};

ChildProcess::ChildProcess(const std::string& command) : shell_(new Shell{command}) {}

ChildProcess::~ChildProcess() {
  stop({});
}

std::optional<ChildProcess::Failure> ChildProcess::send_line(std::string line, Deadline deadline) {
  line += '\n';
  async_write(shell_->process, boost::asio::buffer(line), shell_->note_error());
  return shell_->await(deadline);
}

Result<std::string, ChildProcess::Failure> ChildProcess::receive_line(Deadline deadline) {
  for (;;) {
    async_read_until(shell_->process, boost::asio::dynamic_buffer(received_, kMaxLineBytes + 1), '\n',
                     shell_->note_error());
    if (const auto failure = shell_->await(deadline)) return *failure;
    std::string line = received_.substr(0, received_.find('\n'));
    received_.erase(0, line.size() + 1);
    if (line.find_first_not_of(" \r") != std::string::npos) return line;
  }
}

std::string ChildProcess::stop(std::chrono::milliseconds grace) {
  const std::unique_ptr<Shell> shell = std::move(shell_);
  if (!shell) return {};
  const pid_t id = shell->process.id();
  shell->process.get_stdin().close(shell->error);
  // It is reaped only after the kill, so that its id cannot have passed to another process by then.
  siginfo_t ending{};
  const Deadline deadline = std::chrono::steady_clock::now() + grace;
  while (waitid(P_PID, static_cast<id_t>(id), &ending, WEXITED | WNOHANG | WNOWAIT) == 0 &&
         ending.si_pid == 0 && !interrupted() && std::chrono::steady_clock::now() < deadline) {
    sleep_until(std::chrono::steady_clock::now() + std::chrono::milliseconds(1));
  }
  kill(-id, SIGKILL);
  shell->process.wait(shell->error);
  if (ending.si_pid == 0) return {};
  return (ending.si_code == CLD_EXITED ? "exit status " : "signal ") + std::to_string(ending.si_status);
}

}  // namespace sosu::cli
