// Runs the real program, as a script would.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace sosu::test {

struct Outcome {
  /// The exit status, or 128 plus the signal that ended it.
  int status;
  std::string out;
  std::string err;

  /// Standard output, parsed a line at a time.
  std::vector<nlohmann::json> json() const;
};

/// In an English locale, unless `environment` (NAME=value) says otherwise.
Outcome run_sosu(const std::vector<std::string>& arguments, const std::string& input = {},
                 const std::vector<std::string>& environment = {});

/// A fresh folder that is removed with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::string path(const std::string& name) const { return folder_ / name; }
  /// Returns the file's path.
  std::string write(const std::string& name, const std::string& content) const;
  std::string read(const std::string& name) const;

 private:
  std::filesystem::path folder_;
};

/// A program that has been started. If it outlives this object, it is killed.
class Running {
 public:
  Running(std::vector<std::string> words, const std::string& input);
  ~Running();

  /// Standard output so far.
  std::string out() const { return streams_.read("out"); }
  Outcome finish();
  /// Throws if it does not end on the signal.
  Outcome stop(int signal);

 private:
  Outcome outcome_of(int status);

  ScratchFolder streams_;
  pid_t id_ = 0;
};

/// A shell script, in this folder and an English locale. The program is "$sosu".
Running start_script(const ScratchFolder& folder, const std::string& script, const std::string& input = {});

/// Throws if that has not come true after far longer than it should need.
void wait_until(const std::function<bool()>& condition);

}  // namespace sosu::test
