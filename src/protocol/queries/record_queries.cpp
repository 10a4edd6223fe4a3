#include "protocol/queries/record_queries.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "notation/plain_text.hpp"
#include "notation/record/reader.hpp"
#include "notation/record/writer.hpp"
#include "protocol/json/decode.hpp"
#include "protocol/json/encode_review.hpp"
#include "protocol/json/record_json.hpp"
#include "protocol/json/repertoire.hpp"
#include "solver/situation.hpp"
#include "study/review/forecast.hpp"

namespace sosu {
namespace {

constexpr int kMostChancesAsked = 16;

bool gave_up(const Query& query) {
  if (!query.stop || !query.stop()) return false;
  query.message.fail(ProtocolError{"busy", "the query ran out of time"});
  return true;
}

Json encode_player_names(const RecordedGame& game) {
  Json names = Json::array();
  for (const std::string& name : game.names) names.push_back(printable(name));
  return names;
}

Json encode_found_game(const RecordedGame& game) {
  Json object;
  object["line"] = game.line;
  object["names"] = encode_player_names(game);
  object["turns"] = game.turns.size();
  object["winner"] = game.winner ? Json(*game.winner) : Json();
  if (game.valid() || !game.turns.empty()) {
    const ReplayedGame replayed(game);
    object["record"] =
        write_record(game.rules, game.names, game.start, replayed.events_before({replayed.turns()}));
  }
  if (game.error) object["error"] = encode(*game.error, game.rules);
  Json& warnings = object["warnings"] = Json::array();
  for (const RecordProblem& warning : game.warnings) warnings.push_back(encode(warning, game.rules));
  return object;
}

Json encode_open_position(const Game& game) {
  SeatView view = game.view(kSpectator);
  // Whole tricks at every turn would make the answer grow with the square of a trick's length.
  if (!view.trick.empty()) view.trick.erase(view.trick.begin(), view.trick.end() - 1);
  Json object = encode(view);
  for (Seat seat = 0; seat < game.players(); ++seat) {
    object["players"][seat]["hand"] = encode(game.hand(seat).cards());
  }
  return object;
}

/// A two-player position in the terms of `sosu solve`.
Json encode_sight(const SeatView& view, const Situation& situation) {
  const auto seen = std::find(view.stock.rbegin(), view.stock.rend(), Card::Hidden).base();
  Json object;
  object["hand"] = to_string(view.hand);
  if (!view.trick.empty()) object["field"] = to_string(Play{view.trick.back().play.number});
  object["reversed"] = view.field.reversed;
  object["opponent"] = to_string(situation.opponent);
  object["seen"] = to_string(Cards(seen, view.stock.end()));
  return object;
}

std::optional<Knowledge> decode_knowledge(const JsonReader& message) {
  const BotConfig config{message["level"].text_or(kUsualReviewLevel),
                         decode_repertoire(message["repertoire"])};
  if (message.error()) return std::nullopt;
  std::optional<Knowledge> knowledge = Knowledge::make(config);
  if (!knowledge) message["level"].fail("is not a bot's level");
  return knowledge;
}

}  // namespace

Json answer_read_records(const Query& query) {
  const std::string text = query.message["text"].text();
  const Rules rules =
      query.message["rules"].present() ? decode_rules(query.message["rules"]) : usual_record_rules();
  if (query.message.error()) return {};

  Json answer;
  Json& games = answer["games"] = Json::array();
  for (const RecordedGame& game : read_records(text, rules)) {
    if (gave_up(query)) return {};
    games.push_back(encode_found_game(game));
  }
  return answer;
}

Json answer_positions(const Query& query) {
  const auto game = decode_record(query.message["record"]);
  if (!game) return {};

  Json answer;
  answer["rules"] = to_string(game->record().rules);
  answer["names"] = encode_player_names(game->record());
  Json turns = Json::array();
  for (int turn = 0; turn < game->turns(); ++turn) {
    if (gave_up(query)) return {};
    Json& item = turns.emplace_back();
    item["seat"] = game->record().turns[turn].seat;
    item["view"] = encode_open_position(game->at({turn, true}));
    Json& events = item["events"] = Json::array();
    for (const Event& event : game->turn(turn).events) events.push_back(encode(event));
  }
  answer["turns"] = std::move(turns);
  answer["last"] = encode_open_position(game->at({game->turns()}));
  return answer;
}

Json answer_chances(const Query& query) {
  const auto game = decode_record(query.message["record"]);
  if (!game) return {};
  const int from = query.message["from"].integer(0, game->turns());
  const int count = query.message["count"].integer(1, kMostChancesAsked);
  if (query.message.error()) return {};

  Json chances = Json::array();
  Json turning_points = Json::array();
  std::vector<float> before = from > 0 ? forecast(*game, from - 1) : std::vector<float>{};
  for (int turn = from; turn < std::min(from + count, game->turns() + 1); ++turn) {
    if (gave_up(query)) return {};
    std::vector<float> now = forecast(*game, turn);
    if (turn > 0 && is_turning_point(before, now)) turning_points.push_back(turn - 1);
    chances.push_back(encode_chances(now));
    before = std::move(now);
  }
  return {{"chances", std::move(chances)}, {"turning_points", std::move(turning_points)}};
}

Json answer_review(const Query& query) {
  const auto game = decode_record(query.message["record"]);
  if (!game) return {};
  const int turn = query.message["turn"].integer(0, game->turns() - 1);
  const auto knowledge = decode_knowledge(query.message);
  if (!knowledge) return {};

  const auto review = review_turn(*game, turn, *knowledge, {.stop = query.stop});
  if (gave_up(query)) return {};
  if (!review) return {{"review", nullptr}};
  Json object = encode(*review, PlayForm::Faces);
  for (std::size_t i = 0; i < review->remarks.size(); ++i) {
    const Remark& remark = review->remarks[i];
    if (remark.kind != Remark::Kind::MissedFinish && remark.kind != Remark::Kind::MissedSureWin) continue;
    const Game& position = game->at({turn, remark.drawn});
    const SeatView view = position.view(position.to_act());
    if (const auto situation = situation_of(view))
      object["remarks"][i]["sight"] = encode_sight(view, *situation);
  }
  return {{"review", std::move(object)}};
}

}  // namespace sosu
