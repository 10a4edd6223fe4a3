// The server's log, on standard error. Nothing that a client wrote goes into it, so no token or name can.
#pragma once

#include <string_view>

namespace sosu::server {

void log_info(std::string_view message);
/// At most one a second is written, so that a flood of refusals cannot fill the disk.
void log_refusal(std::string_view message);
void log_error(std::string_view message);

}  // namespace sosu::server
