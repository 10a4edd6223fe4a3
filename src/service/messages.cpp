#include "service/messages.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/json/record_json.hpp"
#include "service/stored_room.hpp"

namespace sosu {
namespace {

Json envelope(std::string_view type, MessageId id) {
  Json message;
  message["type"] = type;
  if (id) message["id"] = *id;
  return message;
}

std::string reply_message(std::string_view type, MessageId id, const Json& fields) {
  Json message = envelope(type, id);
  if (fields.is_object()) message.update(fields);
  return to_text(message);
}

Json encode_clock(const StateView& state) {
  const ClockReading reading = state.table.clock(state.time.since_deal);
  Json clock;
  if (reading.study) {
    clock["study"] = *reading.study;
    for (Seat seat = 0; seat < state.table.game().players(); ++seat) {
      clock["ready"].push_back(state.table.is_ready(seat, state.time.since_deal));
    }
  }
  if (reading.turn) clock["turn"] = *reading.turn;
  if (!reading.banks.empty()) clock["banks"] = reading.banks;
  if (reading.game) clock["game"] = *reading.game;
  if (state.time.paused && !clock.is_null()) clock["paused"] = true;
  return clock;
}

Json encode_final_view(const Game& game, Seat viewer) {
  Json view = encode(game.view(viewer));
  for (Seat seat = 0; game.over() && seat < game.players(); ++seat) {
    view["players"][seat]["hand"] = encode(game.hand(seat).cards());
  }
  return view;
}

Json encode_room_options(const RoomOptions& options) {
  Json object;
  object["listed"] = options.listed;
  object["wins"] = options.wins;
  object["first"] = options.first == FirstMove::Loser ? "loser" : "alternate";
  if (options.games > 0) object["games"] = options.games;
  if (options.timed_draws) object["timed_draws"] = true;
  return object;
}

Json encode_fixture(const Fixture& fixture) {
  Json object;
  object["event"] = fixture.event;
  object["sealed"] = fixture.sealed;
  object["commentary"] = fixture.commentary;
  return object;
}

std::string_view phase_of(const Table* table) {
  if (table == nullptr) return "waiting";
  return table->game().over() ? "over" : "playing";
}

/// What the lobby shows of a room.
void describe_room(const RoomView& view, Json& object) {
  object["code"] = view.code;
  object["phase"] = phase_of(view.table);
  object["settings"] = encode(view.room.settings);
  object["room"] = encode_room_options(*view.room.options);
  object["owner"] = view.room.owner;
  object["spectators"] = view.spectators;
  const std::vector<int> score = match_score(view.room, view.table);
  for (Seat seat = 0; seat < view.room.settings.players(); ++seat) {
    Json& item = object["seats"].emplace_back();
    item["open"] = view.room.open(seat);
    item["wins"] = score[seat];
  }
}

Json encode_start(const Setup& setup) {
  Json start;
  for (const Hand& hand : setup.hands) start["hands"].push_back(to_string(hand));
  start["stock"] = to_string(setup.stock);
  if (setup.field) start["field"] = to_string(Play{.number = *setup.field});
  if (setup.reversed) start["reversed"] = *setup.reversed;
  start["turn"] = setup.turn;
  return start;
}

}  // namespace

std::string error_message(MessageId id, const ProtocolError& error) {
  return reply_message("error", id, encode(error));
}

std::string answer_message(MessageId id) {
  return to_text(envelope("answer", id));
}

std::string answer_query(const QueryType& type, const Query& query, MessageId id) {
  const Json fields = type.answer(query);
  return query.message.error() ? error_message(id, *query.message.error())
                               : reply_message("answer", id, fields);
}

std::string joined_message(MessageId id, std::string_view token, std::span<const Seat> seats,
                           std::string_view code) {
  Json message = envelope("joined", id);
  message["version"] = kProtocolVersion;
  if (!token.empty()) message["token"] = token;
  message["seat"] = seats.empty() ? Json() : Json(seats.front());
  message["seats"] = std::vector<Seat>(seats.begin(), seats.end());
  if (!code.empty()) message["code"] = code;
  return to_text(message);
}

std::string closed_message(std::string_view reason) {
  Json message = envelope("closed", std::nullopt);
  message["reason"] = reason;
  return to_text(message);
}

std::string reaction_message(Seat seat, std::string_view reaction) {
  Json message = envelope("reaction", std::nullopt);
  message["seat"] = seat;
  message["reaction"] = reaction;
  return to_text(message);
}

std::string state_message(MessageId id, const StateView& state) {
  const Table& table = state.table;
  Json message = envelope("state", id);
  message["game"] = state.room.game;
  message["step"] = table.actions().size();
  message["settings"] = encode(table.settings());
  message["view"] = state.room.sealed() ? encode(table.game().view(state.viewer))
                                        : encode_final_view(table.game(), state.viewer);
  if (table.game().over() && !game_winner(state.room, table)) message["drawn"] = true;
  message["from"] = state.from;
  Json& events = message["events"] = Json::array();
  for (std::size_t i = state.from; i < table.events().size(); ++i) {
    events.push_back(encode(seen_by(state.viewer, table.events()[i]), state.explanations[i]));
  }
  if (Json clock = encode_clock(state); !clock.is_null()) message["clock"] = std::move(clock);
  if (const auto& patience = state.time.patience) {
    message["patience"] = {{"left", patience->left},
                           {"for", patience->away ? "absence" : "turn"},
                           {"claimable", !patience->forfeits}};
  }
  if (state.cover) message["cover"] = *state.cover;
  return to_text(message);
}

std::string room_message(MessageId id, const RoomView& view, Seat viewer, Millis absence_limit) {
  Json message = envelope("room", id);
  describe_room(view, message);
  message["seat"] = viewer == kSpectator ? Json() : Json(viewer);
  for (Seat seat = 0; seat < view.room.settings.players(); ++seat) {
    Json& item = message["seats"][seat];
    item["rematch"] = view.room.seats[seat].wants_rematch;
    if (const auto away = view.away[seat]) item["away"] = std::max<Millis>(0, absence_limit - *away);
  }
  if (const auto winner = match_winner(view.room, view.table)) message["winner"] = *winner;
  if (match_over(view.room, view.table)) message["match_over"] = true;
  if (const int played = games_played(view.room, view.table); played > 0) message["played"] = played;
  if (view.room.fixture) message["fixture"] = encode_fixture(*view.room.fixture);
  if (view.table != nullptr && !view.room.sealed())
    message[view.table->game().over() ? "replay" : "next_replay"] = view.room.deal->replay;
  if (view.room.quick) message["quick"] = true;
  return to_text(message);
}

std::string lobby_answer(MessageId id, std::span<const RoomView> rooms, std::size_t waiting) {
  Json message = envelope("answer", id);
  Json& listed = message["rooms"] = Json::array();
  for (const RoomView& view : rooms) describe_room(view, listed.emplace_back());
  message["waiting"] = waiting;
  return to_text(message);
}

std::string replays_answer(MessageId id, const std::vector<std::string>& replays) {
  return reply_message("answer", id, {{"replays", replays}});
}

std::string held_answer(MessageId id, const std::vector<bool>& held) {
  return reply_message("answer", id, {{"held", held}});
}

std::string record_answer(MessageId id, const Table& table) {
  Json message = envelope("answer", id);
  message["record"] = table.record();
  message["first"] = table.start().first;
  return to_text(message);
}

std::string replay_answer(MessageId id, const Table& table) {
  Json message = envelope("answer", id);
  message["settings"] = encode(table.settings());
  for (const Player& player : table.start().players)
    message["hands"].push_back(encode(hand_of(player.hand).cards()));
  message["first"] = table.start().first;
  message["events"] = Json::array();
  Explanations explanations;
  explain_new_fouls(table.events(), explanations);
  for (std::size_t i = 0; i < explanations.size(); ++i) {
    message["events"].push_back(encode(table.events()[i], explanations[i]));
  }
  message["view"] = encode_final_view(table.game(), kSpectator);
  message["record"] = table.record();
  return to_text(message);
}

std::string store_head(const Room& room) {
  Json head;
  head["version"] = kStoredVersion;
  head["settings"] = encode(room.settings);
  for (std::size_t seat = 0; seat < room.settings.seats.size(); ++seat) {
    const std::string& repertoire = room.settings.seats[seat].repertoire;
    if (!repertoire.empty()) head["settings"]["seats"][seat]["repertoire"] = repertoire;
  }
  if (room.options) head["room"] = encode_room_options(*room.options);
  for (const RoomSeat& seat : room.seats) {
    Json& item = head["seats"].emplace_back();
    item["holder"] = seat.holder;
    item["wins"] = seat.wins;
    if (seat.wants_rematch) item["rematch"] = true;
  }
  head["owner"] = room.owner;
  head["game"] = room.game;
  if (room.quick) head["quick"] = true;
  if (room.played > 0) head["played"] = room.played;
  if (room.fixture) head["fixture"] = encode_fixture(*room.fixture);
  if (room.seed) head["seed"] = *room.seed;
  if (room.deal) {
    Json& deal = head["deal"];
    deal["secret"] = room.deal->secret;
    if (room.deal->first) deal["first"] = *room.deal->first;
    if (room.deal->start) deal["start"] = encode_start(*room.deal->start);
    if (room.deal->takeover) deal["takeover"] = encode(*room.deal->takeover);
    if (!room.deal->replay.empty()) deal["replay"] = room.deal->replay;
  }
  return to_text(head);
}

std::string store_move(const JournalLine& move) {
  Json line;
  line["at"] = move.at;
  line["seat"] = move.seat;
  if (move.action) line["action"] = encode(*move.action);
  return to_text(line);
}

std::string store_replays(const std::vector<std::string>& ids) {
  return to_text({{"version", kStoredVersion}, {"replays", ids}});
}

}  // namespace sosu
