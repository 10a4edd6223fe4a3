// Sockets, HTTP, WebSockets and the event loop. Only network.cpp sees Asio and Beast, which are slow to
// compile.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <variant>

#include "server/http.hpp"
#include "service/host.hpp"

namespace sosu::server {

/// Leave to turn a request into a WebSocket.
struct Upgrade {
  std::string address;
  Ticket ticket;
};

using Respond = std::function<void(HttpResponse)>;
/// Leave to read a request's body, of the length that it stated. The response may come later.
using BodyReader = std::function<void(std::string body, Respond)>;

using Answer = std::variant<HttpResponse, Upgrade, BodyReader>;

/// Called on the thread that runs the Network, and never from inside a call to it.
class NetworkListener {
 public:
  virtual ~NetworkListener() = default;

  /// Null refuses the connection.
  virtual Ticket on_accept(const std::string& peer) = 0;
  virtual Answer on_request(const HttpRequest& request) = 0;
  virtual void on_open(ClientId client, const std::string& address) = 0;
  virtual void on_message(ClientId client, std::string text) = 0;
  virtual void on_close(ClientId client) = 0;
  /// The client has left too much unread, and is being disconnected.
  virtual void on_slow_reader(ClientId client) = 0;
  virtual void on_wake() = 0;
  /// Once every ten minutes.
  virtual void on_sweep() = 0;
  /// SIGINT or SIGTERM.
  virtual void on_signal() = 0;
};

/// A client with more than this waiting to be sent to it is not listened to until it has caught up.
inline constexpr std::size_t kMaxUnsentBytes = 1024 * 1024;
/// It is disconnected once this many of its largest message wait besides. A message may be of any size, or a
/// long game could never be resumed.
inline constexpr std::size_t kMaxUnsentLargest = 4;

/// On the clock that Network::wake_at() uses.
Millis steady_now();

class Network {
 public:
  /// Starts to listen, or throws StartError.
  Network(const std::string& host, std::uint16_t port, NetworkListener& listener);
  ~Network();

  std::string address() const;
  std::uint16_t port() const;

  void run();
  /// Has the function called by run(). Any thread may call this.
  void post(std::function<void()> task);
  void wake_at(Millis time);

  void send(ClientId client, std::string text);
  /// Closes the WebSocket for breaking a limit.
  void drop(ClientId client);
  /// Sends what is waiting, closes every connection, and makes run() return.
  void shut_down();

  struct Loop;

 private:
  std::unique_ptr<Loop> loop_;
};

}  // namespace sosu::server
