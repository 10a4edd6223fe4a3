#include "protocol/json/encode_review.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "notation/play_text.hpp"

namespace sosu {
namespace {

Json encode_remark(const Remark& remark, PlayForm form) {
  Json object;
  object["kind"] = code(remark.kind);
  if (!remark.line.empty()) object["line"] = encode(remark.line, form);
  if (!remark.to_learn.empty()) object["to_learn"] = encode(remark.to_learn, form);
  if (remark.chance) object["chance"] = encode_chance(*remark.chance);
  if (remark.drawn) object["drawn"] = true;
  return object;
}

Json encode_results(Json object, const Results& results) {
  object["games"] = results.games;
  object["wins"] = results.wins;
  return object;
}

Json encode_openings(const std::map<Opening, Results>& openings) {
  Json list = Json::array();
  for (const auto& [opening, results] : openings)
    list.push_back(encode_results({{"kind", code(opening)}}, results));
  return list;
}

Json encode_habit(const Habit& habit, PlayForm form) {
  Json object{{"kind", code(habit.kind)}, {"times", habit.times}, {"game", habit.game}, {"turn", habit.turn}};
  if (habit.laid) object["laid"] = encode(*habit.laid, form);
  if (habit.right) object["right"] = encode(*habit.right, form);
  return object;
}

}  // namespace

Json encode(const Play& play, PlayForm form) {
  return form == PlayForm::Faces ? encode(play) : Json(to_string(play));
}

Json encode(const std::vector<Play>& line, PlayForm form) {
  Json plays = Json::array();
  for (const Play& play : line) plays.push_back(encode(play, form));
  return plays;
}

Json encode(const Candidate& candidate, PlayForm form) {
  Json object = encode(candidate.action);
  if (const auto* play = std::get_if<Play>(&candidate.action)) {
    object["play"] = encode(*play, form);
    object["legal_chance"] = encode_chance(candidate.legal_chance);
    object["plan"] = encode(candidate.plan, form);
    object["goes_out"] = candidate.plan_goes_out;
  }
  object["chance"] = encode_chance(candidate.win_chance);
  return object;
}

Json encode_chance(float chance) {
  return std::floor(static_cast<double>(chance) * 1000 + 0.5) / 1000;
}

Json encode_chances(std::span<const float> chances) {
  Json list = Json::array();
  for (const float chance : chances) list.push_back(encode_chance(chance));
  return list;
}

Json encode(const TurnReview& review, PlayForm form) {
  Json object;
  object["grade"] = code(review.grade);
  object["loss"] = encode_chance(review.loss);
  object["drawn"] = review.drawn;
  object["played"] = encode(review.played, form);
  Json& better = object["better"] = Json::array();
  for (const Candidate& candidate : review.better) better.push_back(encode(candidate, form));
  Json& remarks = object["remarks"] = Json::array();
  for (const Remark& remark : review.remarks) remarks.push_back(encode_remark(remark, form));
  return object;
}

Json encode(const DecidingMoment& moment) {
  return {{"turn", moment.turn}, {"before", moment.before / 1000.0}, {"after", moment.after / 1000.0}};
}

Json encode(const Cause& cause, PlayForm form) {
  return {{"by", cause.by_luck() ? "luck" : "play"},
          {"cause", code(cause.kind)},
          {"line", encode(cause.line, form)}};
}

Json encode(const PlayerStats& stats, PlayForm form) {
  Json object = encode_results({{"name", stats.name}}, stats.results);
  object["first_games"] = stats.by_seat[0].games;
  object["first_wins"] = stats.by_seat[0].wins;
  object["unfinished"] = stats.unfinished;
  for (const char* list : {"seats", "sizes", "favourites", "habits"}) object[list] = Json::array();
  for (Seat seat = 0; seat < kMaxPlayers; ++seat) {
    if (stats.by_seat[seat].games > 0)
      object["seats"].push_back(encode_results({{"seat", seat}}, stats.by_seat[seat]));
  }
  for (const auto& [cards, attempts] : stats.by_size)
    object["sizes"].push_back({{"cards", cards}, {"plays", attempts.stood}, {"fouls", attempts.fouls}});
  for (const PlayedNumbers::Number& number : stats.numbers.favourites())
    object["favourites"].push_back({{"play", encode(number.play, form)}, {"games", number.games}});
  for (const Habit& habit : stats.habits.recurring()) object["habits"].push_back(encode_habit(habit, form));
  object["first_openings"] = encode_openings(stats.openings[0]);
  object["later_openings"] = encode_openings(stats.openings[1]);
  object["turns"] = stats.turns;
  object["draws"] = stats.draws;
  object["passes"] = stats.passes;
  object["fouls"] = stats.fouls;
  object["failed_guesses"] = stats.failed_guesses;
  object["all_outs"] = stats.all_outs.stood + stats.all_outs.fouls;
  object["all_outs_stood"] = stats.all_outs.stood;
  return object;
}

}  // namespace sosu
