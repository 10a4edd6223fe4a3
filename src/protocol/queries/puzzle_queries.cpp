#include <nlohmann/json.hpp>

#include "notation/typed_play.hpp"
#include "protocol/json/decode.hpp"
#include "protocol/queries/learning_queries.hpp"
#include "study/learning/syllabus.hpp"
#include "study/puzzles/plan.hpp"
#include "study/puzzles/puzzle.hpp"

namespace sosu {
namespace {

/// About a second on a slow phone. A generated puzzle needs a thousandth of it.
constexpr std::uint64_t kPlanCheckWork = 10'000'000;

/// Sets the play to beat, from `field` and `reversed`.
void decode_puzzle_field(const JsonReader& position, study::Puzzle& puzzle) {
  Situation& situation = puzzle.situation;
  situation.field.reversed = position["reversed"].flag_or(false);
  if (!position["field"].present()) return;
  const Play top{decode_play(position["field"]).number};
  if (top.lone_joker() || rejection(top, {}, {})) return position["field"].fail("must be a number");
  puzzle.field = top.number;
  situation.field = {top.size(), value_of(top.number), situation.field.reversed};
  situation.field_cards = top.number_cards();
}

study::Puzzle decode_puzzle(const JsonReader& position) {
  study::Puzzle puzzle{
      .situation = {.rules = decode_rules(position["rules"]),
                    .hand = Hand(decode_cards(position["hand"])),
                    .opponent = Hand(decode_cards(position["opponent"], HiddenCards::Allow))}};
  Situation& situation = puzzle.situation;
  decode_puzzle_field(position, puzzle);
  if (position["seen"].present()) situation.stock = decode_cards(position["seen"], HiddenCards::Allow);
  if (situation.hand.empty() || situation.opponent.empty()) position.fail("must give both players cards");
  if (auto whole = with_rest_in_stock(situation)) {
    situation = *std::move(whole);
  } else {
    position.fail("must fit in the deck");
  }
  return puzzle;
}

std::vector<Play> decode_plan(const JsonReader& line) {
  std::vector<Play> plan;
  for (const JsonReader& play : line.items(kMaxCards)) plan.push_back(decode_play(play));
  return plan;
}

Json encode_puzzle_position(const study::Puzzle& puzzle) {
  const Situation& situation = puzzle.situation;
  const std::string stock = to_string(situation.stock);
  Json position;
  position["rules"] = to_string(situation.rules);
  position["hand"] = to_string(situation.hand);
  position["opponent"] = to_string(situation.opponent);
  if (!puzzle.field.empty()) position["field"] = to_string(Play{puzzle.field});
  position["reversed"] = situation.field.reversed;
  position["seen"] = stock.substr(std::min(stock.find_first_not_of('?'), stock.size()));
  return position;
}

Json encode_story(const std::vector<study::Exchange>& story) {
  Json exchanges = Json::array();
  for (const study::Exchange& exchange : story) {
    Json& item = exchanges.emplace_back();
    item["play"] = encode(exchange.play);
    item["fate"] = code(exchange.fate);
    item["draws"] = exchange.draws;
    if (exchange.penalty > 0) item["penalty"] = exchange.penalty;
    if (!exchange.answer) continue;
    item["answer"] = encode(*exchange.answer);
    item["needs"] = encode(exchange.needs.cards());
  }
  return exchanges;
}

std::optional<study::PuzzleId> decode_puzzle_id(const JsonReader& message) {
  if (!message["date"].present()) {
    return study::PuzzleId{message["grade"].integer(1, study::kGrades), message["seed"].whole_number()};
  }
  const std::optional<study::PuzzleId> id = study::daily_puzzle(message["date"].text());
  if (!id) message["date"].fail("must be a date, as in 2026-12-25");
  return id;
}

std::string_view plan_outcome_code(LineCheck::Outcome outcome) {
  switch (outcome) {
    case LineCheck::Outcome::Sure: return "sure";
    case LineCheck::Outcome::Unfinished: return "unfinished";
    case LineCheck::Outcome::Illegal: return "illegal";
    case LineCheck::Outcome::Refuted: return "refuted";
    case LineCheck::Outcome::Unknown: break;
  }
  return "unknown";
}

}  // namespace

Json answer_puzzle(const Query& query) {
  const JsonReader& message = query.message;
  Json answer;
  std::optional<study::Puzzle> puzzle;
  if (message["position"].present()) {
    puzzle = decode_puzzle(message["position"]);
    puzzle->solution = decode_plan(message["line"]);
  } else if (const std::optional<study::PuzzleId> id = decode_puzzle_id(message); !message.error()) {
    answer["grade"] = id->grade;
    puzzle = study::make_puzzle(*id, query.stop);
    if (!puzzle) message.fail(ProtocolError{"busy", "the puzzle was not made in time"});
  }
  if (message.error()) return {};

  Budget budget(kPlanCheckWork, query.stop);
  const study::PlanCheck check = study::check_plan(puzzle->situation, puzzle->solution, budget);
  if (check.outcome == LineCheck::Outcome::Unknown) {
    message.fail(ProtocolError{"busy", "the line was not proved in time"});
  } else if (check.outcome != LineCheck::Outcome::Sure) {
    message["line"].fail("must go out whatever the opponent holds");
  }
  answer["position"] = encode_puzzle_position(*puzzle);
  if (!puzzle->field.empty()) answer["field"] = encode(Play{puzzle->field});
  answer["stock"] = puzzle->situation.stock.size();
  answer["solution"] = encode_story(check.story);
  return answer;
}

Json answer_puzzle_check(const Query& query) {
  const Situation situation = decode_puzzle(query.message["position"]).situation;
  const std::vector<Play> plan = decode_plan(query.message["line"]);
  if (query.message.error()) return {};

  Budget budget(kPlanCheckWork, query.stop);
  const study::PlanCheck check = study::check_plan(situation, plan, budget);
  Json answer;
  answer["outcome"] = plan_outcome_code(check.outcome);
  answer["plays"] = Json::array();
  for (int i = 0; i < check.play; ++i) answer["plays"].push_back(encode(plan[i]));
  answer["hand"] = encode(check.hand.cards());
  answer["reversed"] = check.field.reversed;
  answer["story"] = encode_story(check.story);
  if (check.outcome != LineCheck::Outcome::Illegal) return answer;

  Json& fault = answer["fault"] =
      encode_grounds(plan[check.play], check.verdict, explain_foul(check.verdict));
  fault["verdict"] = code(check.verdict.ruling);
  return answer;
}

Json answer_read_for(const Query& query) {
  const JsonReader& message = query.message;
  study::Puzzle place;
  decode_puzzle_field(message, place);
  const Rules rules = decode_rules(message["rules"]);
  const Hand hand = message["hand"].present() ? Hand(decode_cards(message["hand"])) : rules.deck();
  const auto plays = read_typed_play(message["text"].text(), hand, place.situation.field, rules);
  if (!plays) message.fail(protocol_error(plays.error()));
  if (message.error()) return {};

  Json answer;
  for (const Play& play : *plays) answer["plays"].push_back(encode(play));
  return answer;
}

}  // namespace sosu
