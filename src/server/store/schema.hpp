// The database's file: what is in it, how it is made, and how an older one is brought up to date.
#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "server/store/sql.hpp"

namespace sosu::server {

inline constexpr int kSchemaVersion = 2;
inline constexpr std::string_view kDatabaseName = "sosu.db";

/// Makes or migrates the file if need be. One that is newer, empty or not ours is left as it is, with a
/// StartError. The caller must hold the folder's lock.
std::unique_ptr<Sql> open_for_serving(const std::filesystem::path& file);
/// Beside a server that may be running, so the file must be of this version already.
std::unique_ptr<Sql> open_beside_server(const std::filesystem::path& file);

/// Reads the first page of every table from the disk.
void touch_every_table(Sql& sql);

/// A descriptor for a file that only its owner may read, made if need be. Throws std::system_error.
int open_private(const std::filesystem::path& file);

}  // namespace sosu::server
