// What the server asks of the operating system.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace sosu::server {

/// Raises the limit on open files as far as is allowed, and returns how many connections then fit.
std::size_t make_room_for_connections(std::size_t wanted);

/// This machine's IPv4 addresses, other than loopback.
std::vector<std::string> network_addresses();

}  // namespace sosu::server
