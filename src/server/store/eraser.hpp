// The host's way to take something out of the database, whether or not the server is running.
#pragma once

#include <filesystem>
#include <string_view>

namespace sosu::server {

enum class Erased { Nothing, Replay, Table, Event, Copy };

/// `name` is the link or id of a replay, a room or an event, or a copy's id or latest code. Throws
/// StartError.
Erased erase_stored(const std::filesystem::path& folder, std::string_view name);

}  // namespace sosu::server
