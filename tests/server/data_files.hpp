// A server's files, as a host's own tools would see them.
#pragma once

#include <SQLiteCpp/Database.h>

#include <fstream>
#include <string>

#include "server/driver/server_process.hpp"

namespace sosu::driver {

inline std::string file_bytes(const std::filesystem::path& path) {
  std::ifstream stream(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(stream), {}};
}

/// Of every file in the folder.
inline std::string folder_bytes(const DataFolder& data) {
  std::string bytes;
  for (const auto& file : std::filesystem::directory_iterator(data.path())) bytes += file_bytes(file.path());
  return bytes;
}

inline SQLite::Database open_database(const DataFolder& data) {
  constexpr int kPatience = 10'000;
  return {(data.path() / "sosu.db").string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, kPatience};
}

inline std::int64_t stored_number(const DataFolder& data, const std::string& query) {
  return open_database(data).execAndGet(query).getInt64();
}

inline std::int64_t stored_rows(const DataFolder& data, const std::string& from) {
  return stored_number(data, "SELECT count(*) FROM " + from);
}

}  // namespace sosu::driver
