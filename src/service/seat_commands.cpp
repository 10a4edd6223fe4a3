// What a player does from a seat.
#include <algorithm>
#include <limits>

#include "protocol/json/decode.hpp"
#include "service/commands.hpp"

namespace sosu {
namespace {

constexpr int kAnyCount = std::numeric_limits<int>::max();

ProtocolError seats_open() {
  return {"seats_open", "a seat is still open"};
}

/// Settings belong to the owner of a room, between games.
Refusal check_owner(const LiveRoom& live, const Attendee& attendee) {
  if (live.playing()) return game_not_over();
  if (live.room().fixture) return run_by_event();
  if (live.room().shared() && attendee.viewer == live.room().owner) return std::nullopt;
  return ProtocolError{"not_owner", "only the owner of a room can do this"};
}

}  // namespace

Refusal Commands::act(const SeatedRequest& request) {
  const JsonReader& message = request.message;
  LiveRoom& live = request.live;
  const auto step = static_cast<std::size_t>(message["step"].integer(0, kAnyCount));
  const bool same_game = message["game"].integer_or(0, kAnyCount, live.room().game) == live.room().game;
  const SeatAction move{request.attendee.viewer, decode_action(message["action"])};
  if (message.error()) return message.error();
  if (live.table() == nullptr) return not_started();

  const std::vector<SeatAction>& actions = live.table()->actions();
  // By now a shared device may be showing another of its seats.
  if (same_game && step < actions.size() && actions[step].action == move.action &&
      live.room().seats[actions[step].seat].holder == request.attendee.holder) {
    // Sent again, by a client that missed the acknowledgement.
    live.send_state(request.attendee, request.caller.id);
    return std::nullopt;
  }
  // A resignation means the same whatever has happened since.
  const bool resigns = std::holds_alternative<Leave>(move.action);
  if (!same_game || step > actions.size() || (step < actions.size() && !resigns)) {
    context_.refuse(request.caller, {"stale", "the game has moved on"});
    live.send_state(request.attendee, std::nullopt);
    return std::nullopt;
  }
  if (move.seat == kSpectator) return hand_covered();
  if (!resigns && live.table()->studying(live.time())) {
    return ProtocolError{"studying", "the time to study the hand is not over"};
  }

  auto update = live.plan(move.seat, move.action);
  if (!update) return protocol_error(update.error(), live.room().settings.rules);
  live.commit(*std::move(update), request.caller);
  return std::nullopt;
}

Refusal Commands::ready(const SeatedRequest& request) {
  LiveRoom& live = request.live;
  if (live.table() == nullptr) return not_started();
  const Seat seat = request.attendee.viewer;
  if (seat != kSpectator && live.table()->studying(live.time()) &&
      !live.table()->is_ready(seat, live.time())) {
    live.commit({.move = JournalLine{.at = live.time(), .seat = seat}}, request.caller);
  } else {
    live.send_state(request.attendee, request.caller.id);
  }
  return std::nullopt;
}

Refusal Commands::reveal(const SeatedRequest& request) {
  const Seat seat = request.message["seat"].integer(0, kMaxPlayers - 1);
  if (request.message.error()) return request.message.error();
  if (request.live.table() == nullptr) return not_started();
  // Naming the seat keeps a second tap from lifting the next player's cover.
  if (request.attendee.cover == seat) {
    request.live.reveal(request.caller);
  } else {
    request.live.send_state(request.attendee, request.caller.id);
  }
  return std::nullopt;
}

Refusal Commands::claim(const SeatedRequest& request) {
  LiveRoom& live = request.live;
  const auto patience = live.patience();
  if (!patience || patience->left > 0 || live.table()->game().to_act() == request.attendee.viewer) {
    return ProtocolError{"too_early", "no player has kept you waiting long enough"};
  }
  const Leave forfeit{patience->away ? LeaveReason::Disconnected : LeaveReason::Timeout};
  live.commit(*live.plan(live.table()->game().to_act(), forfeit), request.caller);
  return std::nullopt;
}

Refusal Commands::skip(const SeatedRequest& request) {
  LiveRoom& live = request.live;
  if (live.table() == nullptr) return not_started();
  if (live.playing() && !live.table()->left_to_bots()) return game_not_over();
  live.send_state(request.attendee, request.caller.id);
  live.skip();
  return std::nullopt;
}

Refusal Commands::rematch(const SeatedRequest& request) {
  LiveRoom& live = request.live;
  if (live.table() == nullptr) return not_started();
  if (live.playing()) return game_not_over();
  Room room = live.room();
  if (room.first_open()) return seats_open();
  if (live.retired()) return match_is_over();
  if (auto refusal = room.fixture ? std::nullopt : charge_deal(request.client)) return refusal;

  for (const Seat seat : room.held_by(request.attendee.holder)) room.seats[seat].wants_rematch = true;
  const auto agrees = [](const RoomSeat& seat) { return seat.holder.empty() || seat.wants_rematch; };
  if (!room.fixture && std::all_of(room.seats.begin(), room.seats.end(), agrees)) {
    room.deal_next(context_.host, live.table());
  }
  live.commit({.room = std::move(room)}, request.caller);
  return std::nullopt;
}

Refusal Commands::start(const SeatedRequest& request) {
  if (auto refusal = check_owner(request.live, request.attendee)) return refusal;
  if (request.live.table() != nullptr) return rematch(request);
  Room room = request.live.room();
  if (room.first_open()) return seats_open();
  if (auto refusal = charge_deal(request.client)) return refusal;
  room.deal_next(context_.host, nullptr);
  request.live.commit({.room = std::move(room)}, request.caller);
  return std::nullopt;
}

Refusal Commands::configure(const SeatedRequest& request) {
  if (auto refusal = check_owner(request.live, request.attendee)) return refusal;
  const JsonReader& message = request.message;
  Room room = request.live.room();
  TableSettings settings =
      message["settings"].present() ? decode_settings(message["settings"]) : room.settings;
  if (message["room"].present()) room.options = decode_room_options(message["room"]);
  if (message.error()) return message.error();
  if (!room.reseat(std::move(settings))) {
    return ProtocolError{"too_few_seats", "there must be a human seat for each person in the room"};
  }
  request.live.commit({.room = std::move(room)}, request.caller);
  return std::nullopt;
}

Refusal Commands::kick(const SeatedRequest& request) {
  LiveRoom& live = request.live;
  Room room = live.room();
  if (room.fixture) return run_by_event();
  const Seat seat = request.message["seat"].integer(0, room.settings.players() - 1);
  if (room.seats[seat].holder.empty() || room.seats[seat].holder == request.attendee.holder) {
    request.message["seat"].fail("must be another person's");
  }
  if (request.message.error()) return request.message.error();
  if (live.playing()) return game_not_over();
  // Anyone may clear the seat of a player who has gone for good, the owner's included.
  const bool gone = live.audience().away(seat).value_or(0) >= context_.limits.absence;
  if (auto refusal = gone ? std::nullopt : check_owner(live, request.attendee)) return refusal;
  room.vacate(seat);
  live.commit({.room = std::move(room)}, request.caller);
  return std::nullopt;
}

Refusal Commands::react(const SeatedRequest& request) {
  const JsonReader reaction = request.message["reaction"];
  reaction.choice({"hello", "nice", "wow", "oops", "thinking", "thanks"});
  if (request.message.error()) return request.message.error();
  if (request.attendee.viewer == kSpectator) return hand_covered();
  const Millis now = context_.host.now();
  Allowance& reactions = request.live.audience().reactions(request.attendee.viewer);
  if (const Millis wait = reactions.wait(now); wait > 0) return rate_limited(wait);
  reactions.spend(1, now);
  request.live.audience().send_to_all(reaction_message(request.attendee.viewer, reaction.text()));
  context_.host.send(request.client.id, answer_message(request.caller.id));
  return std::nullopt;
}

}  // namespace sosu
