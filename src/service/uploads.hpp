// Texts too long for one message. A connection sends one in parts, and then names it in other messages.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <unordered_map>

#include "service/context.hpp"

namespace sosu {

class UploadStore {
 public:
  explicit UploadStore(ServiceContext& context) : context_(context) {}

  /// The `upload` message.
  Refusal take_part(const Request& request);
  /// The finished ones.
  Uploads of(ClientId client) const;
  /// After a command, which may have given a table its own copy of an upload.
  void charge_for_keeping(const Request& request);
  void forget(const Client& client);

 private:
  struct Slot {
    std::string received;
    int parts = 0;
    std::shared_ptr<const Upload> finished;
    std::size_t bytes = 0;
  };

  void empty(const Client& client, Slot& slot);

  ServiceContext& context_;
  std::unordered_map<ClientId, std::map<std::string, Slot>> slots_;
  std::unordered_map<const Account*, std::size_t> bytes_by_address_;
  std::size_t bytes_ = 0;
};

}  // namespace sosu
