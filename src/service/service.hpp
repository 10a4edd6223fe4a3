// The table protocol (docs/protocol.md): text messages in, text messages out, over any Host.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "service/host.hpp"
#include "service/limits.hpp"

namespace sosu {

struct ServiceFigures {
  std::size_t rooms = 0;
  std::size_t queries = 0;
  /// Since the start.
  std::uint64_t messages = 0;
  std::uint64_t errors = 0;
  std::uint64_t moves = 0;
  std::uint64_t games_finished = 0;
};

/// Whether clients on several devices can meet. Offline, the messages about rooms are refused.
enum class Reach { Offline, Online };

class Commands;
class Extension;
struct ServiceContext;

using MakeExtension = std::function<std::unique_ptr<Extension>(ServiceContext&, Commands&)>;

class Service {
 public:
  /// The host must stop calling back before the Service is destroyed.
  Service(Host& host, Reach reach, const Limits& limits = {}, const MakeExtension& extend = nullptr);
  ~Service();

  /// Clients with the same `address` share its limits.
  void connect(ClientId client, const std::string& address);
  void receive(ClientId client, std::string text);
  void disconnect(ClientId client);
  /// See Host::wake_at().
  void wake();
  /// Erases a table to make room in the store, unless someone is at it.
  void expire(const std::string& key);

  ServiceFigures figures() const;

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
};

}  // namespace sosu
