// The host's way to take something out of the database, whether or not the server is running.
#pragma once

#include <filesystem>
#include <string_view>

namespace sosu::server {

enum class Erased { Nothing, Replay, Table, Copy };

/// `name` is the link or id of a replay or a room, or a copy's id or latest code. Throws StartError.
Erased erase_stored(const std::filesystem::path& folder, std::string_view name);

}  // namespace sosu::server
