#include "service/audience.hpp"

#include <algorithm>

namespace sosu {
namespace {

MessageId id_for(const Attendee& attendee, const std::optional<Caller>& caller) {
  return caller && caller->client == attendee.client ? caller->id : std::nullopt;
}

}  // namespace

Attendee* Audience::find(ClientId client) {
  const auto found = std::find_if(attendees_.begin(), attendees_.end(),
                                  [client](const Attendee& attendee) { return attendee.client == client; });
  return found == attendees_.end() ? nullptr : &*found;
}

std::size_t Audience::spectators() const {
  return std::count_if(attendees_.begin(), attendees_.end(),
                       [](const Attendee& attendee) { return attendee.holder.empty(); });
}

bool Audience::connected(Seat seat) const {
  const std::string& holder = progress_.room.seats[seat].holder;
  return !holder.empty() && std::any_of(attendees_.begin(), attendees_.end(),
                                        [&](const Attendee& attendee) { return attendee.holder == holder; });
}

std::optional<Millis> Audience::away(Seat seat) const {
  if (!away_since_[seat]) return std::nullopt;
  return context_.host.now() - *away_since_[seat];
}

bool Audience::covered() const {
  // An earlier connection of the same device may have died without closing.
  return !attendees_.empty() && attendees_.back().cover.has_value();
}

RoomView Audience::room_view() const {
  RoomView view{.code = key_,
                .room = progress_.room,
                .table = progress_.table ? &*progress_.table : nullptr,
                .spectators = spectators()};
  for (Seat seat = 0; seat < progress_.room.settings.players(); ++seat) view.away.push_back(away(seat));
  return view;
}

void Audience::add(ClientId client, std::string holder) {
  std::vector<ClientId> same_token;
  for (const Attendee& attendee : attendees_) {
    if (!holder.empty() && attendee.holder == holder) same_token.push_back(attendee.client);
  }
  if (same_token.size() >= context_.limits.connections_per_token) dismiss(same_token.front(), "replaced");
  // Nobody was kept waiting while every seat was empty.
  if (!holder.empty() && !has_player()) away_since_.fill(std::nullopt);
  attendees_.push_back({.client = client, .holder = std::move(holder)});
}

void Audience::remove(ClientId client) {
  std::erase_if(attendees_, [client](const Attendee& attendee) { return attendee.client == client; });
}

void Audience::reveal(ClientId client) {
  Attendee attendee = *find(client);
  attendee.viewer = attendee.cover.value_or(attendee.viewer);
  remove(client);
  attendees_.push_back(std::move(attendee));
}

void Audience::dismiss(ClientId client, std::string_view reason) {
  context_.host.send(client, closed_message(reason));
  remove(client);
}

void Audience::update_seating(Millis time) {
  const Room& room = progress_.room;
  for (std::size_t i = attendees_.size(); i-- > 0;) {
    Attendee& attendee = attendees_[i];
    if (!attendee.holder.empty() && room.held_by(attendee.holder).empty()) {
      dismiss(attendee.client, "removed");
    } else {
      update_viewer(attendee, time);
    }
  }
  for (Seat seat = 0; seat < kMaxPlayers; ++seat) {
    if (seat >= room.settings.players() || room.seats[seat].holder.empty() || connected(seat)) {
      away_since_[seat].reset();
    } else if (!away_since_[seat]) {
      away_since_[seat] = context_.host.now();
    }
  }
}

void Audience::update_viewer(Attendee& attendee, Millis time) const {
  const std::vector<Seat> held = progress_.room.held_by(attendee.holder);
  if (held.size() <= 1) {
    attendee.viewer = held.empty() ? kSpectator : held.front();
    return;
  }
  const Game& game = progress_.table->game();
  const auto holds = [&](Seat seat) { return std::find(held.begin(), held.end(), seat) != held.end(); };
  const Seat due = progress_.table->studier(time).value_or(game.to_act());
  if (attendee.game_sent != progress_.room.game) attendee.viewer = kSpectator;
  attendee.cover.reset();
  if (game.over() || due == attendee.viewer) return;

  // A hand stays up through a bot's turn only when nobody else at the device is still playing.
  const SeatView view = game.view(kSpectator);
  const auto rival = [&](Seat seat) {
    return seat != attendee.viewer && view.players[seat].standing == Standing::Playing;
  };
  if (holds(due) || std::any_of(held.begin(), held.end(), rival)) attendee.viewer = kSpectator;
  if (holds(due)) attendee.cover = due;
}

void Audience::send_room(const std::optional<Caller>& caller) {
  if (!progress_.room.shared()) return;
  const RoomView view = room_view();
  for (const Attendee& attendee : attendees_) {
    context_.host.send(attendee.client, room_message(id_for(attendee, caller), view, attendee.viewer,
                                                     context_.limits.absence));
  }
}

void Audience::send_state(Attendee& attendee, MessageId id, const RoomTime& time) {
  if (!progress_.table) return;
  const Events& events = progress_.table->events();
  const int game = progress_.room.game;
  if (std::exchange(explained_game_, game) != game) explanations_.clear();
  explain_new_fouls(events, explanations_);

  const bool same_log = attendee.game_sent == game && attendee.viewer_sent == attendee.viewer;
  context_.host.send(attendee.client, state_message(id, {.room = progress_.room,
                                                         .table = *progress_.table,
                                                         .explanations = explanations_,
                                                         .viewer = attendee.viewer,
                                                         .cover = attendee.cover,
                                                         .from = same_log ? attendee.events_sent : 0,
                                                         .time = time}));
  attendee.game_sent = game;
  attendee.viewer_sent = attendee.viewer;
  attendee.events_sent = events.size();
}

void Audience::send_states(const std::optional<Caller>& caller, const RoomTime& time) {
  for (Attendee& attendee : attendees_) send_state(attendee, id_for(attendee, caller), time);
}

void Audience::send_to_all(const std::string& text) {
  for (const Attendee& attendee : attendees_) context_.host.send(attendee.client, text);
}

}  // namespace sosu
