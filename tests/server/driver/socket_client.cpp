#include "server/driver/socket_client.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>

namespace sosu::driver {
namespace {

std::string request_head(std::uint16_t port, const std::string& path, const std::string& headers) {
  const std::string host = "Host: 127.0.0.1:" + std::to_string(port) + "\r\n";
  return "GET " + path + " HTTP/1.1\r\n" + (headers.find("Host:") == std::string::npos ? host : "") + headers;
}

std::size_t big_endian(std::string_view bytes) {
  std::size_t value = 0;
  for (const unsigned char byte : bytes) value = value << 8 | byte;
  return value;
}

}  // namespace

TcpClient::TcpClient(std::uint16_t port) : descriptor_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const timeval patience{.tv_sec = 60};
  const int on = 1;
  setsockopt(descriptor_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  setsockopt(descriptor_, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
  setsockopt(descriptor_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  const sockaddr_in address{
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  if (connect(descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    close(descriptor_);
    throw Disconnected("cannot connect");
  }
}

TcpClient::~TcpClient() {
  close(descriptor_);
}

void TcpClient::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (count <= 0) throw Disconnected("cannot write");
    bytes.remove_prefix(count);
  }
}

void TcpClient::read() {
  std::array<char, 16384> buffer;
  const ssize_t count = recv(descriptor_, buffer.data(), buffer.size(), 0);
  if (count <= 0) throw Disconnected("cannot read");
  received.append(buffer.data(), count);
}

std::string http_exchange(std::uint16_t port, std::string_view request) {
  TcpClient client(port);
  try {
    client.write(request);
    for (;;) client.read();
  } catch (const Disconnected&) {
    return client.received;
  }
}

std::string http_get(std::uint16_t port, const std::string& path, const std::string& headers) {
  return http_exchange(port, request_head(port, path, headers) + "Connection: close\r\n\r\n");
}

double metric(std::uint16_t port, const std::string& name) {
  const std::string text = http_get(port, "/metrics");
  const std::size_t line = text.find("\n" + name + " ");
  if (line == std::string::npos) throw std::runtime_error("no metric " + name);
  return std::stod(text.substr(line + name.size() + 2));
}

WebSocketClient::WebSocketClient(std::uint16_t port, const std::string& headers) : tcp_(port) {
  tcp_.write(request_head(port, "/ws", headers) +
             "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
             "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n");
  while (tcp_.received.find("\r\n\r\n") == std::string::npos) tcp_.read();
  status_ = std::stoi(tcp_.received.substr(tcp_.received.find(' ')));
  tcp_.received.erase(0, tcp_.received.find("\r\n\r\n") + 4);
}

void WebSocketClient::send_frame(Opcode opcode, std::string_view payload) {
  const std::size_t size = payload.size();
  const int length_bytes = size < 126 ? 0 : size < 65536 ? 2 : 8;
  const std::size_t length_code = length_bytes == 0 ? size : length_bytes == 2 ? 126 : 127;
  std::string frame{static_cast<char>(0x80 | opcode), static_cast<char>(0x80 | length_code)};
  for (int i = length_bytes; i-- > 0;) frame += static_cast<char>(size >> (8 * i));
  // A mask of zeros leaves the payload as it is.
  tcp_.write(frame.append(4, '\0').append(payload));
}

std::optional<std::string> WebSocketClient::take() {
  for (;;) {
    const std::string_view bytes = tcp_.received;
    if (bytes.size() < 2) return std::nullopt;
    const std::size_t code = bytes[1] & 0x7f;
    const std::size_t head = code < 126 ? 2 : code == 126 ? 4 : 10;
    if (bytes.size() < head) return std::nullopt;
    const std::size_t size = code < 126 ? code : big_endian(bytes.substr(2, head - 2));
    if (bytes.size() < head + size) return std::nullopt;

    const int opcode = bytes[0] & 0x0f;
    std::string payload(bytes.substr(head, size));
    tcp_.received.erase(0, head + size);
    if (opcode == kText) return payload;
    if (opcode == kPing) send_frame(kPong, payload);
    if (opcode == kClose) {
      close_code_ = static_cast<int>(big_endian(std::string_view(payload).substr(0, 2)));
      send_frame(kClose, payload);
      throw Disconnected("closed by the server");
    }
  }
}

std::string WebSocketClient::receive() {
  for (;; tcp_.read()) {
    if (auto message = take()) return *std::move(message);
  }
}

}  // namespace sosu::driver
