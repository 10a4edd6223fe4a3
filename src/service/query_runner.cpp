#include "service/query_runner.hpp"

#include <algorithm>
#include <limits>

#include "service/live_room.hpp"
#include "service/refusals.hpp"

namespace sosu {
namespace {

const QueryType* query_type(std::string_view name) {
  for (const QueryType& type : query_types()) {
    if (type.name == name) return &type;
  }
  return nullptr;
}

ProtocolError assist_off() {
  return {"assist_off", "assist is off at this table"};
}

}  // namespace

bool QueryRunner::handles(std::string_view type) {
  return type == "cancel" || query_type(type) != nullptr;
}

Refusal QueryRunner::run(const Request& request) {
  if (request.type == "cancel") return cancel(request);
  const QueryType& type = *query_type(request.type);
  Query query{.message = request.message, .online = context_.reach == Reach::Online};
  if (auto refusal = gather(type, request, query)) return refusal;
  if (type.pace == QueryPace::Instant) {
    context_.host.send(request.client.id, answer_query(type, query, request.caller.id));
    return std::nullopt;
  }
  if (auto refusal = check_limits(request.client)) return refusal;
  start(type, request, std::move(query));
  return std::nullopt;
}

Refusal QueryRunner::gather(const QueryType& type, const Request& request, Query& query) const {
  if (type.access == QueryAccess::Anyone) return std::nullopt;
  const auto live = LiveRoom::of(request.client);
  const Attendee* attendee = live ? live->audience().find(request.client.id) : nullptr;
  if (type.access == QueryAccess::Study) {
    const bool in_match = live && live->room().shared() && live->playing() && !attendee->holder.empty();
    return in_match && !live->room().settings.assist ? Refusal(assist_off()) : std::nullopt;
  }

  if (!live) return no_table();
  if (live->table() == nullptr) return not_started();
  if (attendee->holder.empty()) return not_seated();
  if (attendee->viewer == kSpectator) return hand_covered();
  if (type.access == QueryAccess::Assist && !live->room().settings.assist) return assist_off();
  query.view = live->table()->game().view(attendee->viewer);
  if (type.pace == QueryPace::Job) query.history = live->table()->history(attendee->viewer);
  return std::nullopt;
}

Refusal QueryRunner::check_limits(const Client& client) const {
  const Limits& limits = context_.limits;
  if (const Millis wait = client.account->analysis_time.wait(context_.host.now()); wait > 0) {
    return rate_limited(wait);
  }
  const std::size_t own = std::count_if(running_.begin(), running_.end(), [&](const auto& entry) {
    return entry.second.caller.client == client.id && !entry.second.cancelled;
  });
  if (own >= limits.queries_per_client || client.account->queries >= limits.queries_per_address ||
      running_.size() >= limits.queries) {
    return ProtocolError{"busy", "too many queries are running"};
  }
  return std::nullopt;
}

void QueryRunner::start(const QueryType& type, const Request& request, Query query) {
  const std::uint64_t serial = ++serial_;
  auto work = [this, &host = context_.host, &type, serial, id = request.caller.id,
               query = std::move(query)](const JobContext& job) mutable {
    const Millis began = host.now();
    query.stop = job.stop;
    std::string reply = answer_query(type, query, id);
    job.post(
        [this, serial, reply = std::move(reply), took = host.now() - began] { finish(serial, reply, took); });
  };
  ++request.client.account->queries;
  running_.emplace(serial, Running{request.caller, request.client.account,
                                   context_.host.run({Lane::Analysis, context_.limits.query_time,
                                                      std::move(work), request.client.account.get()})});
}

void QueryRunner::finish(std::uint64_t serial, std::string reply, Millis took) {
  const auto node = running_.extract(serial);
  const Running& running = node.mapped();
  --running.account->queries;
  running.account->analysis_time.spend(took, context_.host.now());
  if (!running.cancelled) context_.host.send(running.caller.client, std::move(reply));
}

Refusal QueryRunner::cancel(const Request& request) {
  using Id = std::numeric_limits<std::int64_t>;
  const std::int64_t id = request.message["query"].wide_integer(Id::min(), Id::max());
  if (request.message.error()) return request.message.error();
  for (auto& [serial, running] : running_) {
    if (running.caller.client != request.client.id || running.caller.id != id || running.cancelled) continue;
    running.cancelled = true;
    running.cancel();
    context_.refuse(running.caller, {"cancelled", "the query was cancelled"});
  }
  context_.host.send(request.client.id, answer_message(request.caller.id));
  return std::nullopt;
}

void QueryRunner::cancel_all(ClientId client) {
  for (auto& [serial, running] : running_) {
    if (running.caller.client == client && !std::exchange(running.cancelled, true)) running.cancel();
  }
}

}  // namespace sosu
