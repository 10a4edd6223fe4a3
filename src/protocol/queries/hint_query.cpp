// The hint: what `strong` would do in the player's seat, and the plan behind it. It sees only what they see.
#include <nlohmann/json.hpp>

#include "bots/analysis.hpp"
#include "protocol/json/repertoire.hpp"
#include "protocol/queries/table_queries.hpp"

namespace sosu {

Json answer_hint(const Query& query) {
  const SeatView& view = query.view;
  if (view.end || view.to_act != view.seat) {
    query.message.fail(protocol_error(view.end ? Reason::GameOver : Reason::NotYourTurn, view.rules));
    return {};
  }
  const auto analyst =
      Analyst::make({.name = "strong", .list = decode_repertoire(query.message["repertoire"])});
  if (!analyst || query.message.error()) return {};

  // The seed is fixed, so asking again gives the same advice.
  const Analysis analysis = analyst->analyse(view, query.history, {.stop = query.stop});
  const Candidate& best = analysis.candidates.front();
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
