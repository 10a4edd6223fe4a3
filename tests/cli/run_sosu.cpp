#include "cli/run_sosu.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <thread>

namespace sosu::test {

std::vector<nlohmann::json> Outcome::json() const {
  std::vector<nlohmann::json> objects;
  std::istringstream lines(out);
  for (std::string line; std::getline(lines, line);) objects.push_back(nlohmann::json::parse(line));
  return objects;
}

Running::Running(std::vector<std::string> words, const std::string& input) {
  words.insert(words.begin(), {"env", "-u", "LC_ALL", "-u", "LC_MESSAGES", "LANG=C.UTF-8"});
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, streams_.write("in", input).c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, streams_.write("out", "").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, streams_.write("err", "").c_str(), O_WRONLY, 0);
  // Tests that run in the background or under nohup would hand down ignored signals.
  sigset_t signals;
  sigfillset(&signals);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
  const int failure = posix_spawnp(&id_, "env", &files, &attributes, pointers.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (failure != 0) throw std::runtime_error("cannot run " SOSU_PROGRAM);
}

Running::~Running() {
  if (id_ == 0) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

Outcome Running::finish() {
  int status = 0;
  if (waitpid(id_, &status, 0) != id_) throw std::runtime_error("cannot wait for " SOSU_PROGRAM);
  return outcome_of(status);
}

Outcome Running::stop(int signal) {
  kill(id_, signal);
  int status = 0;
  wait_until([&] { return waitpid(id_, &status, WNOHANG) == id_; });
  return outcome_of(status);
}

Outcome Running::outcome_of(int status) {
  id_ = 0;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(), streams_.read("err")};
}

Outcome run_sosu(const std::vector<std::string>& arguments, const std::string& input,
                 const std::vector<std::string>& environment) {
  std::vector<std::string> words = environment;
  words.emplace_back(SOSU_PROGRAM);
  words.insert(words.end(), arguments.begin(), arguments.end());
  return Running(std::move(words), input).finish();
}

Running start_script(const ScratchFolder& folder, const std::string& script, const std::string& input) {
  const std::string program = SOSU_PROGRAM;
  return {{"sosu=" + program, "sh", "-c", "cd \"$0\" || exit; " + script, folder.path("")}, input};
}

void wait_until(const std::function<bool()>& condition) {
  const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > limit) throw std::runtime_error("waited a minute in vain");
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

ScratchFolder::ScratchFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "sosu-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  folder_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string ScratchFolder::write(const std::string& name, const std::string& content) const {
  std::ofstream(path(name), std::ios::binary) << content;
  return path(name);
}

std::string ScratchFolder::read(const std::string& name) const {
  std::ostringstream content;
  content << std::ifstream(path(name), std::ios::binary).rdbuf();
  return content.str();
}

}  // namespace sosu::test
