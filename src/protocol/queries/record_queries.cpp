#include "protocol/queries/record_queries.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "notation/lines.hpp"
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
constexpr int kThousandths = 1000;
constexpr std::size_t kMostPlayersListed = 200;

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
  if (game.valid() || !game.turns.empty()) object["record"] = write_record(game);
  if (game.rules_evident) object["rules"] = to_string(game.rules);
  if (game.error) object["error"] = encode(*game.error, game.rules);
  Json& warnings = object["warnings"] = Json::array();
  for (const RecordProblem& warning : game.warnings) warnings.push_back(encode(warning, game.rules));
  return object;
}

Json encode_open_position(const ReplayedGame& game, RecordPoint point) {
  SeatView view = game.at(point).view(kSpectator);
  // Whole tricks at every turn would make the answer grow with the square of a trick's length.
  if (!view.trick.empty()) view.trick.erase(view.trick.begin(), view.trick.end() - 1);
  if (!game.record().end) view.end.reset();
  Json object = encode(view);
  const RecordSight sight = game.sight(point);
  for (Seat seat = 0; seat < game.players(); ++seat) {
    Json& player = object["players"][seat];
    Cards cards = sight.hands[seat].cards();
    const auto known = cards.begin() + sight.hands[seat].count(Card::Hidden);
    if (sight.counts(seat)) {
      std::rotate(cards.begin(), known, cards.end());
    } else {
      cards.erase(cards.begin(), known);
      player["uncounted"] = true;
    }
    player["hand"] = encode(cards);
  }
  return object;
}

/// How many of the record's first positions can be played on from, with two to a turn: before and after its
/// draw.
int open_points(const ReplayedGame& game) {
  int points = 0;
  while (points < 2 * (game.turns() + 1) && game.is_open({points / 2, points % 2 == 1})) ++points;
  return points;
}

Json encode_comments(const RecordedGame& game) {
  Json comments = Json::array();
  for (const auto& [after, text] : game.comments) comments.push_back({{"after", after}, {"text", text}});
  return comments;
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

std::optional<Knowledge> decode_knowledge(const JsonReader& message, const Hand& hand) {
  const BotConfig config{message["level"].text_or(kUsualReviewLevel),
                         decode_repertoire(message["repertoire"], hand)};
  if (message.error()) return std::nullopt;
  std::optional<Knowledge> knowledge = Knowledge::make(config);
  if (!knowledge) message["level"].fail("is not a bot's level");
  return knowledge;
}

std::optional<DecidingMoment> decode_moment(const JsonReader& moment, const ReplayedGame& game, int turn) {
  if (!moment.present()) return std::nullopt;
  if (!game.record().winner) moment.fail("needs a game that has a winner");
  return DecidingMoment{turn, moment["before"].integer(0, kThousandths),
                        moment["after"].integer(0, kThousandths)};
}

/// Adds to each missed win the position, for a puzzle.
Json encode_with_sights(const TurnReview& review, const ReplayedGame& game, int turn) {
  Json object = encode(review, PlayForm::Faces);
  for (std::size_t i = 0; i < review.remarks.size(); ++i) {
    const Remark& remark = review.remarks[i];
    if (remark.kind != Remark::Kind::MissedFinish && remark.kind != Remark::Kind::MissedSureWin) continue;
    if (game.sight({turn, remark.drawn}).uncounted != 0) continue;
    const Game& position = game.at({turn, remark.drawn});
    const SeatView view = position.view(position.to_act());
    if (const auto situation = situation_of(view))
      object["remarks"][i]["sight"] = encode_sight(view, *situation);
  }
  return object;
}

Json encode_with_numbers(const PlayerStats& stats) {
  Json object = encode(stats, PlayForm::Faces);
  object["name"] = printable(stats.name);
  object["seat_label"] = stats.numbers.names_a_seat();
  Json& numbers = object["numbers"] = Json::array();
  for (const PlayedNumbers::Number& number : stats.numbers.by_use()) {
    numbers.push_back({{"value", value_of(number.play.number).to_string()},
                       {"text", to_string(number.play)},
                       {"games", number.games}});
  }
  return object;
}

}  // namespace

Json answer_read_records(const Query& query) {
  const std::string text = query.message["text"].text();
  std::optional<Rules> rules;
  if (query.message["rules"].present()) rules = decode_rules(query.message["rules"]);
  const bool more = query.message["more"].flag_or(false);
  if (query.message.error()) return {};

  Json games = Json::array();
  RecordReader reader([&](const RecordedGame& game) { games.push_back(encode_found_game(game)); }, {}, rules);
  for (std::string_view rest = text; !rest.empty();) {
    if (gave_up(query)) return {};
    reader.read_line(take_line(rest));
  }
  Json answer;
  if (more) {
    Json& lines = answer["unfinished"] = Json::array();
    for (const auto& line : reader.unfinished())
      lines.push_back({{"line", line.number}, {"text", line.text}});
  } else {
    reader.finish();
  }
  answer["games"] = std::move(games);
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
    item["view"] = encode_open_position(*game, {turn, true});
    if (game->record().turns[turn].move.uncounted) item["uncounted"] = true;
    if (const auto reason = why_unjudged(*game, turn)) item["unjudged"] = code(*reason);
    Json& events = item["events"] = Json::array();
    for (const Event& event : game->turn(turn).events) events.push_back(encode(event));
  }
  answer["turns"] = std::move(turns);
  answer["last"] = encode_open_position(*game, {game->turns()});
  answer["comments"] = encode_comments(game->record());
  answer["open"] = open_points(*game);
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
    if (turn > 0 && is_large_swing(before, now)) turning_points.push_back(turn - 1);
    chances.push_back(now.empty() ? Json() : encode_chances(now));
    before = std::move(now);
  }
  return {{"chances", std::move(chances)}, {"turning_points", std::move(turning_points)}};
}

Json answer_moments(const Query& query) {
  const auto game = decode_record(query.message["record"]);
  if (!game) return {};
  const auto positions = static_cast<std::size_t>(game->turns()) + 1;
  std::vector<std::optional<int>> chances;
  for (const JsonReader& item : query.message["chances"].items(positions)) {
    const int chance = item.integer(-1, kThousandths);
    chances.push_back(chance < 0 ? std::nullopt : std::optional(chance));
  }
  if (chances.size() != positions)
    query.message["chances"].fail("must have one for each turn, and one for the end");
  if (query.message.error()) return {};

  Json moments = Json::array();
  for (const DecidingMoment& moment : deciding_moments(*game, chances)) moments.push_back(encode(moment));
  return {{"moments", std::move(moments)}};
}

Json answer_review(const Query& query) {
  const auto game = decode_record(query.message["record"]);
  if (!game) return {};
  const int turn = query.message["turn"].integer(0, game->turns() - 1);
  const auto moment = decode_moment(query.message["moment"], *game, turn);
  const PrimeList played = read_repertoire(query.message["played"].text_or(""));
  if (query.message.error()) return {};
  const Game& drawn = game->at({turn, true});
  const auto knowledge = decode_knowledge(query.message, drawn.view(drawn.to_act()).hand);
  if (!knowledge) return {};

  const PlayerKnowledge player(*knowledge, *game, game->record().turns[turn].seat, played);
  const auto review = review_turn(*game, turn, player, {.stop = query.stop});
  if (gave_up(query)) return {};
  Json answer;
  answer["review"] = review ? encode_with_sights(*review, *game, turn) : Json();
  if (moment) answer["moment"] = encode(cause_of(*game, *moment, review, player), PlayForm::Faces);
  return answer;
}

Json answer_record_stats(const Query& query) {
  const auto upload = query.message["text"].upload();
  const std::string text = upload ? upload->text() : query.message["text"].text();
  const bool for_one = query.message["seats"].present();
  const std::string seats = query.message["seats"].text_or("");
  if (query.message.error()) return {};

  Roll roll;
  PlayerStats one;
  const auto count = [&](RecordedGame record) {
    if (!record.valid()) return;
    const auto place = static_cast<std::size_t>(record.number) - 1;
    const Seat seat = place < seats.size() ? seats[place] - '0' : -1;
    const ReplayedGame game(std::move(record));
    if (!for_one) roll.add(game);
    if (seat >= 0 && seat < game.players()) one.add(game, seat);
  };
  RecordReader reader(count, {}, std::nullopt);
  for (std::string_view rest = text; !rest.empty();) {
    if (gave_up(query)) return {};
    reader.read_line(take_line(rest));
  }
  reader.finish();

  Json players = Json::array();
  if (for_one) players.push_back(encode_with_numbers(one));
  for (const PlayerStats& stats : std::move(roll).players()) {
    if (players.size() < kMostPlayersListed) players.push_back(encode_with_numbers(stats));
  }
  return {{"players", std::move(players)}};
}

}  // namespace sosu
