// The hint: what `strong` would do in the player's seat and the plan behind it, or for a beginner an easy
// move and its reason. It sees only what they see.
#include <nlohmann/json.hpp>

#include "protocol/json/repertoire.hpp"
#include "protocol/queries/table_queries.hpp"
#include "study/learning/hint.hpp"

namespace sosu {
namespace {

Json answer_beginner(const Query& query) {
  const SeatView& view = query.view;
  const EasyMove move = study::beginners_hint(view, query.history, query.stop);
  Json answer;
  answer["action"] = encode(move.action);
  answer["why"] = code(move.why);
  answer["cards"] = encode(move.cards);
  if (const auto* play = std::get_if<Play>(&move.action)) {
    answer["plan"].push_back(encode(*play));
    if (move.finish) answer["plan"].push_back(encode(*move.finish));
    answer["kind"] = code(judge(*play, view.field, view.rules).kind);
    answer["goes_out"] = move.why == EasyReason::GoesOut || move.finish.has_value();
    answer["legal_chance"] = 1;
  }
  return answer;
}

}  // namespace

Json answer_hint(const Query& query) {
  const SeatView& view = query.view;
  if (view.end || view.to_act != view.seat) {
    query.message.fail(protocol_error(view.end ? Reason::GameOver : Reason::NotYourTurn, view.rules));
    return {};
  }
  if (query.message["beginner"].flag_or(false) && view.to_discard == 0) return answer_beginner(query);
  const auto analyst =
      Analyst::make({.name = "strong", .list = decode_repertoire(query.message["repertoire"], view.hand)});
  if (!analyst || query.message.error()) return {};

  const Candidate best = study::hint(*analyst, view, query.history, query.stop);
  Json answer;
  answer["action"] = encode(best.action);
  if (const auto* play = std::get_if<Play>(&best.action)) {
    Json& plan = answer["plan"];
    for (const Play& step : best.plan) plan.push_back(encode(step));
    // A deliberate foul has no plan beyond itself.
    if (best.plan.empty()) plan.push_back(encode(*play));
    answer["goes_out"] = best.plan_goes_out;
    answer["legal_chance"] = best.legal_chance;
  }
  return answer;
}

}  // namespace sosu
