// Reading. The writing is with the other JSON output, in messages.cpp.
#include "service/stored_room.hpp"

#include <limits>

#include "protocol/json/decode.hpp"
#include "protocol/json/record_json.hpp"

namespace sosu {
namespace {

Room restore_head(const JsonReader& head) {
  head["version"].integer(1, kStoredVersion);
  const JsonReader fixture = head["fixture"];
  Room room{.settings =
                decode_settings(head["settings"], fixture.present() ? People::Optional : People::Needed)};
  if (fixture.present()) {
    room.fixture = Fixture{.event = fixture["event"].text(),
                           .sealed = fixture["sealed"].flag_or(false),
                           .commentary = fixture["commentary"].flag_or(false)};
    if (room.settings.players() != 2 || !head["room"].present()) fixture.fail("must be a room for two");
  }
  const Seat last_seat = room.settings.players() - 1;
  if (head["room"].present()) room.options = decode_room_options(head["room"]);
  for (const JsonReader& seat : head["seats"].items(kMaxPlayers)) {
    room.seats.push_back({.holder = seat["holder"].text(),
                          .wins = seat["wins"].integer(0, kMostMatchGames),
                          .wants_rematch = seat["rematch"].flag_or(false)});
  }
  if (room.seats.size() != room.settings.seats.size()) head["seats"].fail("must match the settings");
  room.owner = head["owner"].integer(0, last_seat);
  room.game = head["game"].integer(0, std::numeric_limits<int>::max() - 1);
  room.quick = head["quick"].flag_or(false);
  room.played = head["played"].integer_or(0, kMostMatchGames, 0);
  if (head["seed"].present()) room.seed = head["seed"].whole_number();

  const JsonReader deal = head["deal"];
  if (!deal.present()) return room;
  room.deal = Deal{.secret = deal["secret"].text(), .replay = deal["replay"].text_or("")};
  if (deal["first"].present()) room.deal->first = deal["first"].integer(0, last_seat);
  if (deal["start"].present()) room.deal->start = decode_start(deal["start"], room.settings);
  if (deal["takeover"].present()) room.deal->takeover = decode_takeover(deal["takeover"], room.settings);
  return room;
}

JournalLine restore_move(const JsonReader& line, int players) {
  JournalLine move{.at = line["at"].wide_integer(0, Millis{1} << 53),
                   .seat = line["seat"].integer(0, players - 1)};
  if (line["action"].present()) move.action = decode_action(line["action"], ActionSource::Journal);
  return move;
}

}  // namespace

RoomOptions decode_room_options(const JsonReader& options) {
  const JsonReader first = options["first"];
  return {.listed = options["listed"].flag_or(false),
          .wins = options["wins"].integer_or(1, kMostWins, 1),
          .first = first.present() && first.choice({"alternate", "loser"}) == 1 ? FirstMove::Loser
                                                                                : FirstMove::Alternate,
          .games = options["games"].integer_or(0, kMostFixedGames, 0),
          .timed_draws = options["timed_draws"].flag_or(false)};
}

std::optional<RoomProgress> restore_room(const Journal& journal, const Host& host) {
  const JsonReader head = JsonReader::parse(journal.head);
  RoomProgress progress{.room = restore_head(head)};
  if (head.error()) return std::nullopt;
  if (progress.room.deal) progress.table = deal_table(progress.room, host);
  const bool may_wait = progress.room.shared() && !progress.room.deal && journal.moves.empty();
  if (!progress.table && !may_wait) return std::nullopt;

  for (const std::string& text : journal.moves) {
    const JsonReader line = JsonReader::parse(text);
    progress.moves.push_back(restore_move(line, progress.room.settings.players()));
    if (line.error() || !make_move(*progress.table, progress.moves.back())) return std::nullopt;
  }
  return progress;
}

}  // namespace sosu
