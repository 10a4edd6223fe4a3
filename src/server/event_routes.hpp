// An event's files over HTTP: /events/CODE/records.txt and /events/CODE/standings.csv.
#pragma once

#include <string>

#include "events/desk.hpp"
#include "server/network.hpp"

namespace sosu::server {

/// `address` is whose limits the request counts against.
Answer serve_event_file(const HttpRequest& request, const std::string& address, events::Desk& desk);

}  // namespace sosu::server
