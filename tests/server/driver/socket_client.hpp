// Blocking HTTP and WebSocket clients for loopback. They share no code with the server, so that they check
// it, and can misbehave on purpose.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace sosu::driver {

/// The server closed the connection, or said nothing for a minute.
struct Disconnected : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class TcpClient {
 public:
  explicit TcpClient(std::uint16_t port);
  TcpClient(const TcpClient&) = delete;
  ~TcpClient();

  int descriptor() const { return descriptor_; }
  void write(std::string_view bytes) const;
  /// Waits for more bytes, and appends them to `received`.
  void read();

  std::string received;

 private:
  int descriptor_;
};

/// Everything that the server says to these bytes before it closes the connection.
std::string http_exchange(std::uint16_t port, std::string_view request);
/// `headers` are whole lines; Host is added unless it is among them.
std::string http_get(std::uint16_t port, const std::string& path, const std::string& headers = "");
/// The value of one of the figures at /metrics.
double metric(std::uint16_t port, const std::string& name);

class WebSocketClient {
 public:
  explicit WebSocketClient(std::uint16_t port, const std::string& headers = "");

  /// Of the handshake: 101 if it was accepted.
  int status() const { return status_; }
  /// Once the server has sent a close frame.
  std::optional<int> close_code() const { return close_code_; }
  TcpClient& tcp() { return tcp_; }

  void send(std::string_view text) { send_frame(kText, text); }
  std::string receive();
  /// A message that has already been read in whole, if there is one.
  std::optional<std::string> take();

 private:
  enum Opcode { kText = 1, kClose = 8, kPing = 9, kPong = 10 };

  void send_frame(Opcode opcode, std::string_view payload);

  TcpClient tcp_;
  int status_ = 0;
  std::optional<int> close_code_;
};

}  // namespace sosu::driver
