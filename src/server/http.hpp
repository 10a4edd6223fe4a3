// HTTP as plain data, so that what is served and who is let in can be written and tested without Beast.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace sosu::server {

/// Holds a share of something limited, such as the open connections, for as long as it lives.
using Ticket = std::shared_ptr<void>;

struct HttpRequest {
  std::string method;
  /// Without the query.
  std::string path;
  /// The address at the other end of the socket.
  std::string peer;
  /// Each is empty if the header is absent.
  std::string host;
  std::string origin;
  std::string forwarded_for;
  std::string accept_encoding;
  std::string if_none_match;
  std::string cookie;
  /// Sosu-Origin and Sosu-Revision.
  std::string page_origin;
  std::string revision;
  bool upgrade = false;
  /// Unset if the body comes in chunks.
  std::optional<std::size_t> body_bytes = 0;
};

struct HttpResponse {
  int status = 200;
  std::vector<std::pair<std::string, std::string>> headers;
  std::string body;
  /// Kept until the response has been sent.
  Ticket ticket;
};

inline HttpResponse plain_response(int status, std::string text) {
  return {status,
          {{"Content-Type", "text/plain; charset=utf-8"}, {"Cache-Control", "no-store"}},
          std::move(text)};
}

}  // namespace sosu::server
