// Runs the real program, as a script would.
#pragma once

#include <filesystem>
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

}  // namespace sosu::test
