// The real `sosu serve`, as a child process on a free loopback port. The load benchmark uses this too.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace sosu::driver {

/// A fresh folder that is removed with this object.
class DataFolder {
 public:
  explicit DataFolder(const std::filesystem::path& parent = std::filesystem::temp_directory_path());
  DataFolder(const DataFolder&) = delete;
  ~DataFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

class ServerProcess {
 public:
  /// Returns once the server is listening or has given up. `--port 0` is added unless a port is given.
  explicit ServerProcess(const std::filesystem::path& data, std::vector<std::string> arguments = {});
  ServerProcess(const ServerProcess&) = delete;
  ~ServerProcess();

  /// 0 if it did not start.
  std::uint16_t port() const { return port_; }
  pid_t pid() const { return pid_; }
  /// Sends the signal, unless it is 0, and waits. Gives the exit status, or 128 plus the signal that ended
  /// it.
  int stop(int signal);
  /// Standard output and error. Whole only after stop().
  const std::string& output() const { return output_; }

 private:
  bool read_output();

  pid_t pid_ = 0;
  int pipe_ = -1;
  std::uint16_t port_ = 0;
  std::string output_;
};

}  // namespace sosu::driver
