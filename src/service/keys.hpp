// The names that tables go by: a room's code, an event's, a private table's key, a replay's id, and a seat's
// token. Each kind has its own length, so that none can be passed off as another.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "service/host.hpp"

namespace sosu {

std::string new_room_code(Host& host);
std::string new_event_code(Host& host);
std::string new_private_key(Host& host);
std::string new_replay_id(Host& host);
/// The table's key, then a secret.
std::string new_token(Host& host, const std::string& key);
/// The same for one device and one room every time, and no clue to its token anywhere else.
std::string device_token(const Host& host, const std::string& code, const std::string& device);

/// From a code as a person typed it: in either case or width, and perhaps with spaces or hyphens.
std::optional<std::string> read_room_code(std::string_view text);
std::optional<std::string> read_event_code(std::string_view text);
std::optional<std::string> read_replay_id(std::string_view text);
std::optional<std::string> key_in_token(std::string_view token);
std::optional<std::string> event_in_token(std::string_view token);

}  // namespace sosu
