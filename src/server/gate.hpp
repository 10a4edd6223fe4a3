// Who is let in: the checks on Host and Origin, whose address a request has, and how many connections it may
// hold.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "server/http.hpp"
#include "server/network.hpp"

namespace sosu::server {

struct ConnectionLimits {
  std::size_t total = 16'384;
  /// A browser opens up to six for a page and one for the game, and a classroom has 40 browsers.
  std::size_t per_address = 400;
};

bool is_loopback(std::string_view address);

class Gate {
 public:
  /// Throws StartError if an origin or a proxy is not well formed.
  Gate(bool bound_to_loopback, const std::vector<std::string>& origins,
       const std::vector<std::string>& proxies, ConnectionLimits limits);

  /// Null if there are too many connections, from this peer or in all.
  Ticket admit_connection(const std::string& peer);
  /// Nothing if a client behind a proxy has too many WebSockets.
  std::optional<Upgrade> admit_websocket(const HttpRequest& request);
  /// Whose limits the request counts against.
  std::string address_of(const HttpRequest& request) const;
  std::size_t connections() const { return counts_->total; }

  /// False if the name that the browser used is not ours, as when a stranger's name is pointed at 127.0.0.1.
  bool host_allowed(const HttpRequest& request) const;
  /// False if a page of another site made the request.
  bool origin_allowed(const HttpRequest& request) const;

 private:
  /// Tickets may outlive the Gate.
  struct Counts {
    std::size_t total = 0;
    std::unordered_map<std::string, std::size_t> by_address;
  };

  bool trusts(const std::string& peer) const;
  bool forwarded(const HttpRequest& request) const;
  std::optional<std::string> forwarded_address(const HttpRequest& request) const;
  Ticket count(const std::optional<std::string>& address, bool in_total);

  bool bound_to_loopback_;
  std::vector<std::string> origins_;
  std::vector<std::string> proxies_;
  ConnectionLimits limits_;
  std::shared_ptr<Counts> counts_ = std::make_shared<Counts>();
};

}  // namespace sosu::server
