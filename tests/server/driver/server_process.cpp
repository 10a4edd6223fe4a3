#include "server/driver/server_process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

namespace sosu::driver {

DataFolder::DataFolder(const std::filesystem::path& parent) {
  std::string name = parent / "sosu-data-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make a folder in " + parent.string());
  path_ = name;
}

DataFolder::~DataFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

ServerProcess::ServerProcess(const std::filesystem::path& data, std::vector<std::string> arguments) {
  if (std::find(arguments.begin(), arguments.end(), "--port") == arguments.end()) {
    arguments.insert(arguments.end(), {"--port", "0"});
  }
  arguments.insert(arguments.begin(), {SOSU_PROGRAM, "serve", "--lang", "en", "--data", data});
  std::vector<char*> words;
  words.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) words.push_back(argument.data());
  words.push_back(nullptr);

  std::array<int, 2> ends{};
  pid_ = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
  if (pid_ < 0) throw std::runtime_error("cannot fork");
  if (pid_ == 0) {
    // A test that crashes must not leave a server behind.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(ends[1], STDOUT_FILENO);
    dup2(ends[1], STDERR_FILENO);
    execv(words.front(), words.data());
    _exit(127);
  }
  close(ends[1]);
  pipe_ = ends[0];

  while (output_.find("Ctrl-C") == std::string::npos) {
    if (!read_output()) return;
  }
  const std::string prefix = "http://127.0.0.1:";
  port_ = static_cast<std::uint16_t>(std::stoi(output_.substr(output_.find(prefix) + prefix.size())));
}

ServerProcess::~ServerProcess() {
  if (pid_ != 0) {
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
  close(pipe_);
}

bool ServerProcess::read_output() {
  std::array<char, 4096> buffer{};
  const ssize_t count = read(pipe_, buffer.data(), buffer.size());
  if (count > 0) output_.append(buffer.data(), count);
  return count > 0;
}

int ServerProcess::stop(int signal) {
  if (pid_ == 0) throw std::logic_error("the server has already stopped");
  if (signal != 0) kill(pid_, signal);
  while (read_output()) continue;
  int status = 0;
  waitpid(std::exchange(pid_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace sosu::driver
