#include "events/setup.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "notation/plain_text.hpp"
#include "protocol/json/decode.hpp"
#include "service/stored_room.hpp"

namespace sosu::events {
namespace {

using namespace tournament;

constexpr std::size_t kLongestTitle = 60;
static_assert(kLongestMatch == kMostMatchGames);

Format decode_format(const JsonReader& event) {
  const Format usual;
  const JsonReader scoring = event["scoring"];
  const RoomOptions match = decode_room_options(event);
  return {
      .system = static_cast<System>(event["format"].choice({"round_robin", "knockout", "swiss", "blocks"})),
      .games = match.games,
      .wins = match.wins,
      .late_wins = event["late_wins"].integer_or(0, kMostWins, usual.late_wins),
      .late_from = event["late_from"].integer_or(2, kMostEntrants, usual.late_from),
      .rounds = event["rounds"].integer_or(0, kMostSwissRounds, usual.rounds),
      .blocks = event["blocks"].integer_or(1, kMostBlocks, usual.blocks),
      .advance = event["advance"].integer_or(1, kMostEntrants, usual.advance),
      .scoring =
          scoring.present() ? static_cast<Scoring>(scoring.choice({"matches", "games"})) : usual.scoring,
      .loser_starts = match.first == FirstMove::Loser,
      .duplicate = event["duplicate"].flag_or(false),
      .held_rounds = event["held_rounds"].flag_or(false)};
}

}  // namespace

EventSetup decode_setup(const JsonReader& event) {
  EventSetup setup{.title = printable(trim(event["title"].text_or("")), kLongestTitle),
                   .format = decode_format(event),
                   .terms = decode_terms(event["settings"]),
                   .timed_draws = event["timed_draws"].flag_or(false),
                   .real_cards = event["real_cards"].flag_or(false)};
  if (const auto error = check_table(setup.terms.rules, 2)) event.fail(protocol_error(*error));
  if (setup.real_cards && setup.format.duplicate) event["duplicate"].fail("cannot be dealt with real cards");
  return setup;
}

Json encode_setup(const EventSetup& setup) {
  constexpr std::array kSystems{"round_robin", "knockout", "swiss", "blocks"};
  const Format& format = setup.format;
  Json event;
  event["title"] = setup.title;
  event["format"] = kSystems.at(static_cast<std::size_t>(format.system));
  event["games"] = format.games;
  event["wins"] = format.wins;
  event["late_wins"] = format.late_wins;
  event["late_from"] = format.late_from;
  event["rounds"] = format.rounds;
  event["blocks"] = format.blocks;
  event["advance"] = format.advance;
  event["scoring"] = format.scoring == Scoring::Games ? "games" : "matches";
  event["first"] = format.loser_starts ? "loser" : "alternate";
  event["duplicate"] = format.duplicate;
  event["held_rounds"] = format.held_rounds;
  event["timed_draws"] = setup.timed_draws;
  event["real_cards"] = setup.real_cards;
  event["settings"] = encode(setup.terms);
  event["settings"].erase("seats");
  return event;
}

MatchRuling decode_ruling(const JsonReader& object) {
  const auto pair = [](const JsonReader& field) {
    std::vector<JsonReader> items = field.items(2);
    if (items.size() != 2) field.fail("must have one for each side");
    return items;
  };
  MatchRuling ruling;
  if (object["absent"].present()) {
    Side side = 0;
    for (const JsonReader& item : pair(object["absent"])) ruling.absent.at(side++) = item.flag_or(false);
  }
  if (object["wins"].present() || ruling.absent == std::array{false, false}) {
    Side side = 0;
    for (const JsonReader& item : pair(object["wins"]))
      ruling.score.wins.at(side++) = item.integer(0, kLongestMatch);
  }
  ruling.score.draws = object["draws"].integer_or(0, kLongestMatch, 0);
  return ruling;
}

Json encode_ruling(const MatchRuling& ruling) {
  Json object;
  object["wins"] = ruling.score.wins;
  if (ruling.score.draws > 0) object["draws"] = ruling.score.draws;
  if (ruling.absent[0] || ruling.absent[1]) object["absent"] = ruling.absent;
  return object;
}

Json encode_entrant(EntrantId id) {
  return id == kNoEntrant ? Json() : Json(id);
}

}  // namespace sosu::events
