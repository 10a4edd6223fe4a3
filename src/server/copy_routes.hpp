// The routes under /copy/, by which a browser keeps its player's data on the server (docs/hosting.md). A
// secret in a cookie says whose copy it is.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <unordered_map>

#include "server/gate.hpp"
#include "server/network.hpp"
#include "server/store/copies.hpp"
#include "server/worker_pool.hpp"
#include "service/accounts.hpp"

namespace sosu::server {

inline constexpr std::size_t kMaxCopyBytes = 8 * kMiB;

class CopyRoutes {
 public:
  /// `make_room` hears of each address that has stored something, or was refused for its quota.
  CopyRoutes(Host& host, const Gate& gate, Database& database, Quota quota, WorkerPool::Post post,
             std::function<void(const std::string& address)> make_room);

  Answer serve(const HttpRequest& request);
  /// Forgets the addresses that owe nothing.
  void sweep();

 private:
  struct Route;
  struct Exchange;

  /// What an address has used.
  struct Tab {
    Allowance kilobytes;
    Allowance wrong_codes;
    std::size_t bytes_in_transit = 0;
  };

  static const Route* route_of(const HttpRequest& request);
  bool from_own_page(const HttpRequest& request) const;
  std::shared_ptr<Tab> tab_of(const std::string& address);
  /// Null if too much is in memory on its way in or out, for the address or for all.
  Ticket reserve(const std::shared_ptr<Tab>& tab, std::size_t bytes);
  void begin(const std::shared_ptr<Exchange>& exchange, std::string body);
  HttpResponse conclude(Exchange& exchange, CopyReply reply);

  Host& host_;
  const Gate& gate_;
  std::function<void(const std::string&)> make_room_;
  std::unordered_map<std::string, std::shared_ptr<Tab>> tabs_;
  /// Tickets may outlive this object.
  std::shared_ptr<std::size_t> bytes_in_transit_ = std::make_shared<std::size_t>(0);
  Copies copies_;
  WorkerPool worker_;
};

}  // namespace sosu::server
