// `sosu serve`: the web app, and the table protocol over WebSockets, with tables and players' copies kept in
// SQLite.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/start_error.hpp"
#include "server/store/quota.hpp"

namespace sosu::server {

struct ServerOptions {
  std::string host;
  /// 0 picks a free one.
  std::uint16_t port = 0;
  std::filesystem::path data;
  /// Pages that may connect besides the server's own, such as https://example.org.
  std::vector<std::string> origins;
  /// Addresses whose X-Forwarded-For is believed, besides this machine's.
  std::vector<std::string> proxies;
  /// Serves the web app from this folder rather than from the program.
  std::optional<std::filesystem::path> web_root;
  Quota quota;
};

class Server {
 public:
  /// Listens and opens the database, or throws StartError.
  explicit Server(const ServerOptions& options);
  ~Server();

  /// Addresses to open in a browser: this machine's first, then any that other devices can use.
  std::vector<std::string> urls() const;
  /// Until SIGINT or SIGTERM.
  void run();

 private:
  class Running;

  std::unique_ptr<Running> running_;
};

/// $XDG_DATA_HOME/sosu, or ~/.local/share/sosu. Nothing if there is no home.
std::optional<std::filesystem::path> default_data_folder();

}  // namespace sosu::server
