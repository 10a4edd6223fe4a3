// Test data as text.
#pragma once

#include <fstream>
#include <sstream>
#include <string>

namespace sosu::test {

inline std::string file_text(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

inline std::string data_path(const std::string& name) {
  return SOSU_TEST_DATA "/" + name;
}

inline std::string data_text(const std::string& name) {
  return file_text(data_path(name));
}

}  // namespace sosu::test
