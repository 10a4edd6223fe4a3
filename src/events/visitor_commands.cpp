// Following an event, and getting to its tables. None of this changes it.
#include <nlohmann/json.hpp>

#include "events/desk.hpp"
#include "service/commands.hpp"

namespace sosu::events {

Refusal Desk::follow(const Call& call) {
  constexpr std::size_t kRoles = 3;
  Json roles = Json::object();
  tournament::EntrantId entrant = tournament::kNoEntrant;
  const JsonReader tokens = call.message["tokens"];
  for (const JsonReader& item : tokens.present() ? tokens.items(kRoles) : std::vector<JsonReader>{}) {
    const Bearer bearer = bearer_of(call.event, item.text());
    if (bearer.entrant != tournament::kNoEntrant) roles["entrant"] = entrant = bearer.entrant;
    if (bearer.commentator) roles["commentator"] = true;
    if (bearer.organiser) {
      roles["organiser"] = true;
      roles["commentary_token"] = commentary_token(call.event.code(), item.text());
    }
  }
  if (call.message.error()) return call.message.error();
  disconnect(call.client.id);
  // However many watch, those with a part to play get in. Their connections are limited by address.
  if (roles.empty() && call.event.feed().size() >= context_.limits.followers_per_event) {
    return ProtocolError{"busy", "the event has as many watchers as it can hold"};
  }
  following_[call.client.id] = call.event.weak_from_this();
  call.event.feed().add(call.client.id, entrant);
  return answer(call, roles);
}

Refusal Desk::unfollow(const Request& request) {
  disconnect(request.client.id);
  return answer(request, {});
}

Result<std::shared_ptr<LiveRoom>, ProtocolError> Desk::table_of(const Call& call,
                                                                tournament::MatchId match) const {
  if (call.message.error()) return *call.message.error();
  if (call.event.state().setup.real_cards)
    return ProtocolError{"real_cards", "this event is played with real cards"};
  if (!call.tournament().matches[match].open()) return match_is_over();
  if (auto room = call.event.tables().room(match)) return room;
  return ProtocolError{"storage", "the stored table cannot be read"};
}

void Desk::bring_to(const Call& call, const std::shared_ptr<LiveRoom>& room, std::string holder) {
  commands_.detach(call.client);
  call.client.room = room;
  room->enter({.caller = call.caller, .account = call.client.account, .holder = std::move(holder)});
}

Refusal Desk::sit(const Call& call) {
  const tournament::MatchId match = call.match();
  const auto room = table_of(call, match);
  if (!room) return room.error();
  if (!call.tournament().matches[match].side_of(call.bearer.entrant)) {
    return ProtocolError{"not_entrant", "this match is between other players"};
  }
  bring_to(call, *room, seat_holder(call.bearer.entrant));
  return std::nullopt;
}

Refusal Desk::watch(const Call& call) {
  const auto room = table_of(call, call.match());
  if (!room) return room.error();
  // Even the cards that are laid tell another table what it is up against.
  if ((*room)->room().sealed()) return deal_sealed();
  if ((*room)->audience().spectators() >= context_.limits.spectators_per_room) {
    return ProtocolError{"busy", "the room has as many spectators as it can hold"};
  }
  bring_to(call, *room, "");
  return std::nullopt;
}

Refusal Desk::hands(const Call& call) {
  const auto room = table_of(call, call.match());
  if (!room) return room.error();
  const LiveRoom& live = **room;
  if (live.room().sealed()) return deal_sealed();
  if (live.table() == nullptr) return not_started();
  // The players of a game that was dealt before commentary came on were not told.
  if (!call.tournament().commentary || !live.room().fixture->commentary) {
    return ProtocolError{"commentary_off", "this game is not open to commentators"};
  }
  context_.host.send(call.client.id, record_answer(call.caller.id, *live.table()));
  return std::nullopt;
}

Refusal Desk::games(const Call& call) {
  const tournament::MatchId match = call.match();
  return call.message.error() ? call.message.error() : answer(call, games_answer(call.tournament(), match));
}

Refusal Desk::matches(const Call& call) {
  const int round = call.message["round"].integer(0, std::numeric_limits<int>::max());
  return answer(call, matches_answer(call.tournament(), call.event.tables(), round));
}

}  // namespace sosu::events
