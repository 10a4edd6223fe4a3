// What the parts of the Service share.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "protocol/json/reader.hpp"
#include "service/accounts.hpp"
#include "service/alarms.hpp"
#include "service/service.hpp"

namespace sosu {

class LiveRoom;

/// Whom a reply is for, and the `id` that it repeats.
struct Caller {
  ClientId client;
  std::optional<std::int64_t> id;
};

struct Client {
  ClientId id;
  std::shared_ptr<Account> account;
  /// The room that it last entered; ask LiveRoom::of() whether it is still there.
  std::weak_ptr<LiveRoom> room;
};

struct Request {
  Client& client;
  Caller caller;
  std::string type;
  JsonReader message;
};

/// Nothing if the request was accepted.
using Refusal = std::optional<ProtocolError>;

struct ServiceContext {
  ServiceContext(Host& the_host, Reach its_reach, const Limits& its_limits)
      : host(the_host), reach(its_reach), limits(its_limits), alarms(host), accounts(host, alarms, limits) {}

  void refuse(const Caller& caller, const ProtocolError& error);

  Host& host;
  const Reach reach;
  const Limits limits;
  Alarms alarms;
  Accounts accounts;
  ServiceFigures figures;
};

}  // namespace sosu
