// Getting to a table, and leaving it.
#include <algorithm>

#include "protocol/json/decode.hpp"
#include "protocol/json/record_json.hpp"
#include "service/commands.hpp"
#include "service/keys.hpp"

namespace sosu {
namespace {

constexpr int kQuickMatchTurnSeconds = 60;

Room empty_room(TableSettings settings) {
  Room room{.settings = std::move(settings)};
  room.seats.resize(room.settings.seats.size());
  room.owner = room.first_open().value_or(0);
  return room;
}

}  // namespace

Entrant Commands::entrant(Client& client, const Caller& caller, const std::shared_ptr<LiveRoom>& live,
                          std::string token) {
  detach(client);
  client.room = live;
  return {caller, std::move(token), client.account};
}

Entrant Commands::take_seat(Client& client, const Caller& caller, const std::shared_ptr<LiveRoom>& live,
                            Room& room, Seat seat, const std::string& device) {
  std::string token = device.empty() ? new_token(context_.host, live->key())
                                     : device_token(context_.host, live->key(), device);
  room.seats[seat].holder = context_.host.digest(token);
  return entrant(client, caller, live, std::move(token));
}

Refusal Commands::create(const Request& request) {
  const JsonReader& message = request.message;
  Room room = empty_room(decode_settings(message["settings"]));
  if (message["room"].present()) room.options = decode_room_options(message["room"]);
  for (const std::string_view field : {"start", "takeover", "seed"}) {
    if (room.shared() && message[field].present()) message[field].fail("is not allowed in a room");
  }
  if (message["seed"].present()) room.seed = message["seed"].whole_number();
  std::optional<Setup> start;
  if (message["start"].present()) start = decode_start(message["start"], room.settings);
  std::optional<Takeover> takeover;
  if (message["takeover"].present()) takeover = decode_takeover(message["takeover"], room.settings);
  if (start && takeover) message["takeover"].fail("cannot be given with start");
  if (message.error()) return message.error();
  if (room.shared() && context_.reach == Reach::Offline) return offline_refusal();
  if (auto refusal = charge_deal(request.client)) return refusal;

  const auto live = rooms_.create(room.shared());
  if (!live) return live.error();
  Entrant creator = take_seat(request.client, request.caller, *live, room, room.owner);
  if (room.shared()) {
    room.return_to_waiting();
  } else {
    while (const auto seat = room.first_open()) room.seats[*seat].holder = room.seats[room.owner].holder;
    room.deal_next(context_.host, nullptr);
    room.deal->start = std::move(start);
    room.deal->takeover = std::move(takeover);
  }
  (*live)->commit({.room = std::move(room)}, std::nullopt, {std::move(creator)});
  return std::nullopt;
}

Refusal Commands::resume(const Request& request) {
  std::string token = request.message["token"].text();
  if (request.message.error()) return request.message.error();
  const auto key = key_in_token(token);
  if (!key) return unknown_table();
  // A token starts with its room's code, so a wrong one is a guess. The right one for a table in memory
  // always works, so that nobody can lock a classmate out.
  Allowance& guesses = request.client.account->wrong_codes;
  const Millis now = context_.host.now();
  const Millis wait = guesses.wait(now);
  if (wait > 0 && !rooms_.loaded(*key)) return rate_limited(wait);
  const auto live = rooms_.find(*key);
  if (!live || (*live)->room().held_by(context_.host.digest(token)).empty()) {
    if (wait > 0) return rate_limited(wait);
    guesses.spend(1, now);
    return live ? unknown_table() : live.error();
  }
  (*live)->enter(entrant(request.client, request.caller, *live, std::move(token)));
  return std::nullopt;
}

Result<std::string, ProtocolError> Commands::guessed_code(const Request& request) {
  auto code = read_room_code(request.message["code"].text());
  if (request.message.error()) return *request.message.error();
  // Right codes are refused too once the guesses are used up, or the refusal would tell them apart.
  const Millis wait = request.client.account->wrong_codes.wait(context_.host.now());
  if (wait > 0) return rate_limited(wait);
  if (!code) return unknown_table();
  return *std::move(code);
}

RoomDirectory::Found Commands::room_by_code(const Request& request) {
  const auto code = guessed_code(request);
  if (!code) return code.error();
  auto live = rooms_.find(*code);
  if (!live) request.client.account->wrong_codes.spend(1, context_.host.now());
  return live;
}

bool Commands::reclaim(const Request& request, const std::shared_ptr<LiveRoom>& live,
                       const std::string& device) {
  if (device.empty()) return false;
  std::string token = device_token(context_.host, live->key(), device);
  if (live->room().held_by(context_.host.digest(token)).empty()) return false;
  live->enter(entrant(request.client, request.caller, live, std::move(token)));
  return true;
}

std::shared_ptr<LiveRoom> Commands::quick_room_of(const std::string& device) const {
  const auto found = quick_rooms_.find(device);
  return found == quick_rooms_.end() ? nullptr : found->second.lock();
}

Refusal Commands::join(const Request& request) {
  const std::string name = decode_name(request.message["name"]);
  const std::string device = decode_device(request.message);
  const auto live = room_by_code(request);
  if (!live) return live.error();
  if (LiveRoom::of(request.client) == *live && !(*live)->audience().find(request.client.id)->holder.empty()) {
    return ProtocolError{"already_seated", "this connection has a seat in the room"};
  }
  if (reclaim(request, *live, device)) return std::nullopt;
  Room room = (*live)->room();
  const auto seat = room.first_open();
  if (!seat || (*live)->playing()) return ProtocolError{"room_full", "no seat is free, but you may watch"};

  room.return_to_waiting();
  room.settings.seats[*seat].name = name;
  Entrant joiner = take_seat(request.client, request.caller, *live, room, *seat, device);
  if (room.open(room.owner)) room.owner = *seat;
  (*live)->commit({.room = std::move(room)}, std::nullopt, {std::move(joiner)});
  return std::nullopt;
}

Refusal Commands::watch(const Request& request) {
  const std::string device = decode_device(request.message);
  const auto live = room_by_code(request);
  if (!live) return live.error();
  if (reclaim(request, *live, device)) return std::nullopt;
  if ((*live)->audience().spectators() >= context_.limits.spectators_per_room) {
    return ProtocolError{"busy", "the room has as many spectators as it can hold"};
  }
  (*live)->enter(entrant(request.client, request.caller, *live, ""));
  return std::nullopt;
}

Refusal Commands::quick(const Request& request) {
  std::string name = decode_name(request.message["name"]);
  const std::string device = decode_device(request.message);
  std::optional<std::uint64_t> search;
  if (request.message["search"].present()) search = request.message["search"].whole_number();
  if (request.message.error()) return request.message.error();
  if (const auto live = quick_room_of(device); live && live->playing() && reclaim(request, live, device)) {
    return std::nullopt;
  }
  if (auto refusal = charge_deal(request.client)) return refusal;
  const bool again = quick_waiter_ && ((search && quick_waiter_->search == search) ||
                                       (!device.empty() && quick_waiter_->device == device));
  if (!quick_waiter_ || quick_waiter_->client == &request.client || again) {
    detach(request.client);
    if (quick_waiter_) context_.host.send(quick_waiter_->client->id, closed_message("replaced"));
    quick_waiter_ = QuickWaiter{&request.client, std::move(name), device, search};
    context_.host.send(request.client.id, answer_message(request.caller.id));
    return std::nullopt;
  }

  const auto live = rooms_.create(true);
  if (!live) return live.error();
  context_.host.send(request.client.id, answer_message(request.caller.id));
  const QuickWaiter waiter = *quick_waiter_;
  Room room = empty_room({.seats = {{.name = waiter.name}, {.name = std::move(name)}},
                          .clock = {.turn = kQuickMatchTurnSeconds}});
  room.options.emplace();
  room.quick = true;
  std::erase_if(quick_rooms_, [](const auto& entry) { return entry.second.expired(); });
  std::vector<Entrant> pair;
  for (const auto& [client, its_device] :
       {std::pair(waiter.client, waiter.device), {&request.client, device}}) {
    pair.push_back(take_seat(*client, {.client = client->id}, *live, room, *room.first_open(), its_device));
    if (!its_device.empty()) quick_rooms_[its_device] = *live;
  }
  room.deal_next(context_.host, nullptr);
  (*live)->commit({.room = std::move(room)}, std::nullopt, std::move(pair));
  return std::nullopt;
}

Refusal Commands::away(const Request& request) {
  detach(request.client);
  context_.host.send(request.client.id, answer_message(request.caller.id));
  return std::nullopt;
}

Refusal Commands::leave(const Request& request) {
  const auto live = LiveRoom::of(request.client);
  const Attendee* attendee = live ? live->audience().find(request.client.id) : nullptr;
  if (attendee == nullptr || attendee->holder.empty() || live->room().fixture) return away(request);

  Room room = live->room();
  for (const Seat seat : room.held_by(attendee->holder)) room.vacate(seat);
  RoomUpdate update;
  if (live->playing() && room.shared()) {
    if (auto resignation = live->plan(attendee->viewer, Leave{})) update = *std::move(resignation);
  }
  if (room.seats[room.owner].holder.empty()) {
    live->erase(request.caller, update.move);
    return std::nullopt;
  }
  update.room = std::move(room);
  live->commit_leaving(std::move(update), request.caller);
  return std::nullopt;
}

}  // namespace sosu
