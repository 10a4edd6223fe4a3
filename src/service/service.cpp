#include "service/service.hpp"

#include <deque>
#include <unordered_map>
#include <utility>

#include "service/commands.hpp"
#include "service/extension.hpp"
#include "service/messages.hpp"
#include "service/query_runner.hpp"
#include "service/uploads.hpp"

namespace sosu {

/// Takes each client's messages in order, holding them back while it is over a limit or its room is saving.
struct Service::Parts {
  struct Connection {
    Client client;
    Allowance messages;
    Alarm throttle;
    std::deque<std::string> inbox = {};
    std::size_t inbox_bytes = 0;
    bool held = false;
  };

  Parts(Host& host, Reach reach, const Limits& limits)
      : context(host, reach, limits),
        rooms(context),
        commands(context, rooms),
        queries(context),
        uploads(context) {}

  void take_messages(ClientId id);
  /// Null if the message was handled; otherwise the save that it has to wait for.
  Wait try_message(Client& client, const std::string& text);
  std::function<void()> hold(Connection& connection);

  ServiceContext context;
  RoomDirectory rooms;
  Commands commands;
  QueryRunner queries;
  UploadStore uploads;
  std::unique_ptr<Extension> extension;
  std::unordered_map<ClientId, Connection> connections;
};

std::function<void()> Service::Parts::hold(Connection& connection) {
  connection.held = true;
  return [this, id = connection.client.id] {
    const auto found = connections.find(id);
    if (found == connections.end()) return;
    found->second.held = false;
    take_messages(id);
  };
}

void Service::Parts::take_messages(ClientId id) {
  Connection& connection = connections.at(id);
  Allowance& handling_time = connection.client.account->handling_time;
  while (!connection.held && !connection.inbox.empty()) {
    const Millis began = context.host.now();
    const Millis wait = std::max(connection.messages.wait(began), handling_time.wait(began));
    if (wait > 0) return connection.throttle.set(began + wait, hold(connection));

    const auto saving = try_message(connection.client, connection.inbox.front());
    handling_time.spend(context.host.now() - began, began);
    if (saving) return saving(hold(connection));

    connection.messages.spend(1, began);
    connection.inbox_bytes -= connection.inbox.front().size();
    connection.inbox.pop_front();
  }
}

Wait Service::Parts::try_message(Client& client, const std::string& text) {
  const JsonReader message = JsonReader::parse(text, uploads.of(client.id));
  constexpr std::int64_t kSafeInteger = (std::int64_t{1} << 53) - 1;
  Caller caller{.client = client.id};
  if (message["id"].present()) {
    const std::int64_t id = message["id"].wide_integer(-kSafeInteger, kSafeInteger);
    if (!message.error()) caller.id = id;
  }
  const Request request{client, caller, message["type"].text(), message};

  Refusal refusal = message.error();
  if (!refusal) {
    if (auto room = commands.room_saving_for(request)) {
      return [room](std::function<void()> resume) { room->when_saved(std::move(resume)); };
    }
    if (extension && extension->handles(request.type)) {
      if (Wait wait = extension->wait_for(request)) return wait;
      refusal = extension->run(request);
    } else if (request.type == "upload") {
      refusal = uploads.take_part(request);
    } else if (QueryRunner::handles(request.type)) {
      refusal = queries.run(request);
    } else {
      refusal = commands.run(request);
      if (!refusal) uploads.charge_for_keeping(request);
    }
  }
  if (refusal) context.refuse(caller, *refusal);
  return nullptr;
}

Service::Service(Host& host, Reach reach, const Limits& limits, const MakeExtension& extend)
    : parts_(std::make_unique<Parts>(host, reach, limits)) {
  if (extend) parts_->extension = extend(parts_->context, parts_->commands);
}

Service::~Service() = default;

void Service::connect(ClientId client, const std::string& address) {
  ServiceContext& context = parts_->context;
  parts_->connections.emplace(
      client, Parts::Connection{.client = {.id = client, .account = context.accounts.of(address)},
                                .messages = Allowance(context.limits.messages),
                                .throttle = Alarm(context.alarms)});
}

void Service::receive(ClientId client, std::string text) {
  const auto found = parts_->connections.find(client);
  if (found == parts_->connections.end()) return;
  Parts::Connection& connection = found->second;
  ServiceContext& context = parts_->context;
  ++context.figures.messages;

  if (text.size() > kMaxMessageBytes) {
    const std::string problem = "is longer than " + std::to_string(kMaxMessageBytes) + " bytes";
    return context.refuse({.client = client}, bad_message("", problem));
  }
  connection.inbox_bytes += text.size();
  connection.inbox.push_back(std::move(text));
  if (connection.inbox.size() > context.limits.waiting_messages ||
      connection.inbox_bytes > context.limits.waiting_bytes) {
    disconnect(client);
    return context.host.drop(client);
  }
  parts_->take_messages(client);
}

void Service::disconnect(ClientId client) {
  const auto found = parts_->connections.find(client);
  if (found == parts_->connections.end()) return;
  parts_->queries.cancel_all(client);
  parts_->uploads.forget(found->second.client);
  parts_->commands.detach(found->second.client);
  if (parts_->extension) parts_->extension->disconnect(client);
  parts_->connections.erase(found);
}

void Service::wake() {
  parts_->context.alarms.ring();
}

void Service::expire(const std::string& key) {
  if (!parts_->extension || !parts_->extension->expire(key)) parts_->rooms.expire(key);
}

ServiceFigures Service::figures() const {
  ServiceFigures figures = parts_->context.figures;
  figures.rooms = parts_->rooms.size() + (parts_->extension ? parts_->extension->rooms() : 0);
  figures.queries = parts_->queries.size();
  return figures;
}

}  // namespace sosu
