// Messages that only some hosts serve. The server adds events this way, so the offline app carries none of
// their code.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "service/context.hpp"

namespace sosu {

/// Takes the function to call when a wait is over.
using Wait = std::function<void(std::function<void()> resume)>;

class Extension {
 public:
  virtual ~Extension() = default;

  virtual bool handles(std::string_view type) const = 0;
  /// Null if the request can run now.
  virtual Wait wait_for(const Request& request) = 0;
  virtual Refusal run(const Request& request) = 0;
  virtual void disconnect(ClientId client) = 0;
  /// As Service::expire(). False if the key is not one of its own.
  virtual bool expire(const std::string& key) = 0;
  /// How many it has in memory.
  virtual std::size_t rooms() const = 0;
};

}  // namespace sosu
