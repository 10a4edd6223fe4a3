// Getting to a table, leaving it, and looking back at its games.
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
                            Room& room, Seat seat) {
  std::string token = new_token(context_.host, live->key());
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
    // People who share a device cannot all study at once.
    if (room.settings.people() > 1) room.settings.clock.study = 0;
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

RoomDirectory::Found Commands::room_by_code(const Request& request) {
  const auto code = read_room_code(request.message["code"].text());
  if (request.message.error()) return *request.message.error();
  // Right codes are refused too once the guesses are used up, or the refusal would tell them apart.
  Allowance& guesses = request.client.account->wrong_codes;
  const Millis now = context_.host.now();
  if (const Millis wait = guesses.wait(now); wait > 0) return rate_limited(wait);
  if (!code) return unknown_table();
  auto live = rooms_.find(*code);
  if (!live) guesses.spend(1, now);
  return live;
}

Refusal Commands::join(const Request& request) {
  const std::string name = decode_name(request.message["name"]);
  const auto live = room_by_code(request);
  if (!live) return live.error();
  if (LiveRoom::of(request.client) == *live && !(*live)->audience().find(request.client.id)->holder.empty()) {
    return ProtocolError{"already_seated", "this connection has a seat in the room"};
  }
  Room room = (*live)->room();
  const auto seat = room.first_open();
  if (!seat || (*live)->playing()) return ProtocolError{"room_full", "no seat is free, but you may watch"};

  room.return_to_waiting();
  room.settings.seats[*seat].name = name;
  Entrant joiner = take_seat(request.client, request.caller, *live, room, *seat);
  if (room.open(room.owner)) room.owner = *seat;
  (*live)->commit({.room = std::move(room)}, std::nullopt, {std::move(joiner)});
  return std::nullopt;
}

Refusal Commands::watch(const Request& request) {
  const auto live = room_by_code(request);
  if (!live) return live.error();
  if ((*live)->audience().spectators() >= context_.limits.spectators_per_room) {
    return ProtocolError{"busy", "the room has as many spectators as it can hold"};
  }
  (*live)->enter(entrant(request.client, request.caller, *live, ""));
  return std::nullopt;
}

Refusal Commands::quick(const Request& request) {
  std::string name = decode_name(request.message["name"]);
  std::optional<std::uint64_t> search;
  if (request.message["search"].present()) search = request.message["search"].whole_number();
  if (request.message.error()) return request.message.error();
  if (auto refusal = charge_deal(request.client)) return refusal;
  if (!quick_waiter_ || quick_waiter_->client == &request.client ||
      (search && quick_waiter_->search == search)) {
    detach(request.client);
    quick_waiter_ = QuickWaiter{&request.client, std::move(name), search};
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
  std::vector<Entrant> pair;
  for (Client* client : {waiter.client, &request.client}) {
    pair.push_back(take_seat(*client, {.client = client->id}, *live, room, *room.first_open()));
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
  if (attendee == nullptr || attendee->holder.empty()) return away(request);

  Room room = live->room();
  for (const Seat seat : room.held_by(attendee->holder)) room.vacate(seat);
  if (room.seats[room.owner].holder.empty()) {
    live->erase(request.caller, "abandoned");
    return std::nullopt;
  }
  RoomUpdate update;
  if (live->playing()) {
    if (auto resignation = live->plan(attendee->viewer, Leave{})) update = *std::move(resignation);
  }
  update.room = std::move(room);
  live->commit_leaving(std::move(update), request.caller);
  return std::nullopt;
}

Refusal Commands::lobby(const Request& request) {
  context_.host.send(request.client.id,
                     lobby_answer(request.caller.id, rooms_.lobby(), quick_waiter_ ? 1 : 0));
  return std::nullopt;
}

Refusal Commands::record(const Request& request) {
  const auto live = LiveRoom::of(request.client);
  if (!live) return no_table();
  if (live->table() == nullptr) return not_started();
  // A record shows every hand.
  const Room& room = live->room();
  if (live->playing() && (room.shared() || room.settings.people() > 1)) return game_not_over();
  context_.host.send(request.client.id, record_answer(request.caller.id, *live->table()));
  return std::nullopt;
}

Refusal Commands::replay(const Request& request) {
  const auto id = read_replay_id(request.message["replay"].text());
  if (request.message.error()) return request.message.error();
  if (!id) return unknown_table();
  auto progress = rooms_.read(*id);
  if (!progress) return progress.error();
  if (!progress->table) return unknown_table();
  context_.host.send(request.client.id, replay_answer(request.caller.id, *progress->table));
  return std::nullopt;
}

}  // namespace sosu
