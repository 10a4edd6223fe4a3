#include "events/stored_event.hpp"

#include <limits>
#include <nlohmann/json.hpp>

#include "support/overloaded.hpp"

namespace sosu::events {
namespace {

using namespace tournament;

constexpr int kAnyNumber = std::numeric_limits<int>::max();

Json line_of(std::string_view type, std::string_view key = "", Json value = {}) {
  Json line;
  line["type"] = type;
  if (!key.empty()) line[std::string(key)] = std::move(value);
  return line;
}

Json also(Json line, const char* key, Json value) {
  line[key] = std::move(value);
  return line;
}

Json store_pair(const Pair& pair) {
  Json line = also(also(line_of("pair", "round", pair.round), "among", pair.among), "secret", pair.secret);
  line["pairings"] = Json::array();
  for (const Pairing& pairing : pair.pairings) {
    line["pairings"].push_back(std::array{pairing.slot, pairing.sides[0], pairing.sides[1], pairing.first});
  }
  return line;
}

Json store_played(const GamePlayed& played) {
  Json line = also(line_of("played", "match", played.match), "first", played.game.first);
  if (played.game.winner) line["winner"] = *played.game.winner;
  return also(std::move(line), "replay", played.game.replay);
}

Json store_rule(const Rule& rule) {
  const Json line = also(line_of("rule", "match", rule.match), "ruling", encode_ruling(rule.ruling));
  return also(also(line, "note", rule.note), "routine", rule.routine);
}

std::vector<int> restore_numbers(const JsonReader& list) {
  std::vector<int> numbers;
  for (const JsonReader& item : list.items(4 * kMostEntrants))
    numbers.push_back(item.integer(kNoEntrant, kAnyNumber));
  return numbers;
}

Pair restore_pair(const JsonReader& line) {
  Pair pair{line["round"].integer(0, kAnyNumber), line["among"].integer(0, kMostEntrants),
            line["secret"].text()};
  for (const JsonReader& item : line["pairings"].items(kMostEntrants)) {
    const std::vector<int> numbers = restore_numbers(item);
    if (numbers.size() == 4 && (numbers[3] == 0 || numbers[3] == 1)) {
      pair.pairings.push_back({numbers[0], {numbers[1], numbers[2]}, numbers[3]});
    } else {
      item.fail("must be a slot, two entrants and a side");
    }
  }
  return pair;
}

Entry restore_entry(const JsonReader& line) {
  const auto entrant = [&] { return line["entrant"].integer(0, kAnyNumber); };
  const auto match = [&] { return line["match"].integer(0, kAnyNumber); };
  switch (line["type"].choice({"enter", "roll_call", "check_in", "admit", "withdraw", "rename", "relink",
                               "seed", "start", "pause", "stop", "commentary", "bracket", "pair", "played",
                               "rule", "annul", "reinstate"})) {
    case 0: return Enter{line["name"].text(), line["bot"].text(), line["holder"].text()};
    case 1: return RollCall{};
    case 2: return CheckIn{entrant()};
    case 3: return Admit{entrant()};
    case 4: return Withdraw{entrant()};
    case 5: return Rename{entrant(), line["name"].text()};
    case 6: return Relink{entrant(), line["holder"].text()};
    case 7: return Seed{restore_numbers(line["order"])};
    case 8: return Start{};
    case 9: return Pause{};
    case 10: return Stop{};
    case 11: return Commentary{line["on"].flag_or(false)};
    case 12: return DrawBracket{restore_numbers(line["places"])};
    case 13: return restore_pair(line);
    case 14: {
      GameResult game{.first = line["first"].integer(0, 1), .replay = line["replay"].text()};
      if (line["winner"].present()) game.winner = line["winner"].integer(0, 1);
      return GamePlayed{match(), std::move(game)};
    }
    case 15:
      return Rule{match(), decode_ruling(line["ruling"]), line["note"].text(),
                  line["routine"].flag_or(false)};
    case 16: return Annul{match(), line["displaced"].flag_or(false)};
    default: return Reinstate{match()};
  }
}

}  // namespace

std::string store_event_head(const EventState& state) {
  Json head;
  head["version"] = kStoredEventVersion;
  head["event"] = encode_setup(state.setup);
  head["organiser"] = state.organiser;
  head["commentator"] = state.commentator;
  return to_text(head);
}

std::string store_entry(const Entry& entry) {
  return to_text(std::visit(
      Overloaded{
          [](const Enter& e) {
            return also(also(line_of("enter", "name", e.name), "bot", e.bot), "holder", e.holder);
          },
          [](const RollCall&) { return line_of("roll_call"); },
          [](const CheckIn& e) { return line_of("check_in", "entrant", e.entrant); },
          [](const Admit& e) { return line_of("admit", "entrant", e.entrant); },
          [](const Withdraw& e) { return line_of("withdraw", "entrant", e.entrant); },
          [](const Rename& e) { return also(line_of("rename", "entrant", e.entrant), "name", e.name); },
          [](const Relink& e) { return also(line_of("relink", "entrant", e.entrant), "holder", e.holder); },
          [](const Seed& e) { return line_of("seed", "order", e.order); },
          [](const Start&) { return line_of("start"); },
          [](const Pause&) { return line_of("pause"); },
          [](const Stop&) { return line_of("stop"); },
          [](const Commentary& e) { return line_of("commentary", "on", e.on); },
          [](const DrawBracket& e) { return line_of("bracket", "places", e.places); },
          [](const Pair& e) { return store_pair(e); },
          [](const GamePlayed& e) { return store_played(e); },
          [](const Rule& e) { return store_rule(e); },
          [](const Annul& e) { return also(line_of("annul", "match", e.match), "displaced", e.displaced); },
          [](const Reinstate& e) { return line_of("reinstate", "match", e.match); },
      },
      entry));
}

std::optional<EventState> restore_event(const Journal& journal) {
  const JsonReader head = JsonReader::parse(journal.head);
  head["version"].integer(1, kStoredEventVersion);
  EventState state{decode_setup(head["event"]), head["organiser"].text(), head["commentator"].text()};
  if (head.error()) return std::nullopt;
  state.tournament.format = state.setup.format;
  for (const std::string& text : journal.moves) {
    const JsonReader line = JsonReader::parse(text);
    const Entry entry = restore_entry(line);
    if (line.error() || !enter(state.tournament, entry)) return std::nullopt;
  }
  return state;
}

std::string table_key(const std::string& code, MatchId match) {
  return code + "/" + std::to_string(match);
}

}  // namespace sosu::events
