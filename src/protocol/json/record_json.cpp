#include "protocol/json/record_json.hpp"

#include <nlohmann/json.hpp>

#include "notation/record/reader.hpp"

namespace sosu {

std::optional<ReplayedGame> decode_record(const JsonReader& text) {
  std::vector<RecordedGame> games = read_records(text.text());
  if (games.size() != 1 || !games.front().valid()) {
    text.fail(ProtocolError{"bad_record", "the record is not one valid game"});
  }
  if (text.error()) return std::nullopt;
  return ReplayedGame(std::move(games.front()));
}

Takeover decode_takeover(const JsonReader& takeover, const TableSettings& settings) {
  const auto game = decode_record(takeover["record"]);
  if (!game) return {};
  const RecordPoint point{takeover["turn"].integer(0, game->turns()), takeover["drawn"].flag_or(false)};
  if (takeover.error()) return {};
  if (game->at(point).over()) takeover["turn"].fail("is after the end of the game");
  if (!game->is_open(point)) takeover["turn"].fail("comes after cards that the record does not give");
  if (game->players() != settings.players() || to_string(game->record().rules) != to_string(settings.rules)) {
    takeover["record"].fail("must have the rules and the number of seats of the settings");
  }
  return {takeover["record"].text(), point};
}

Json encode(const Takeover& takeover) {
  return {{"record", takeover.record}, {"turn", takeover.point.turn}, {"drawn", takeover.point.drawn}};
}

Json encode(const RecordProblem& problem, const Rules& rules) {
  Json object;
  object["kind"] = code(problem.kind);
  object["line"] = problem.line;
  object["name"] = problem.name;
  object["text"] = problem.text;
  object["cards"] = to_string(problem.cards);
  object["found"] = problem.found;
  object["expected"] = problem.expected;
  object["fix"] = problem.fix;
  if (problem.reason != Reason::None) object["error"] = encode(protocol_error(problem.reason, rules));
  if (problem.read_error) object["error"] = encode(protocol_error(*problem.read_error));
  if (problem.rules_error) object["error"] = encode(protocol_error(*problem.rules_error));
  if (!problem.judged) return object;

  const auto& [play, field, verdict] = *problem.judged;
  object["play"] = encode(play);
  object["grounds"] = encode_grounds(play, verdict, explain_foul(verdict));
  object["reversed"] = field.reversed;
  if (!field.empty()) object["field"] = {{"cards", field.cards}, {"value", field.value.to_string()}};
  return object;
}

}  // namespace sosu
