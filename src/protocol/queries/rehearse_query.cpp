// A few moves from a given position, for the tutorial. It is played by the real game, at no table.
#include "protocol/json/decode.hpp"
#include "protocol/queries/guide_queries.hpp"
#include "rules/game.hpp"

namespace sosu {

Json answer_rehearse(const Query& query) {
  constexpr std::size_t kMostActions = 8;
  const JsonReader& message = query.message;
  TableSettings settings{.rules = decode_rules(message["rules"])};
  settings.seats.resize(message["start"]["hands"].items(kMaxPlayers).size());
  const Setup setup = decode_start(message["start"], settings);
  std::vector<Action> actions;
  for (const JsonReader& action : message["actions"].items(kMostActions))
    actions.push_back(decode_action(action));
  if (message.error()) return {};

  Random random(0);
  Game game(settings.rules, *set_up(settings.rules, setup, random), Random(0));
  Events seen;
  for (const Action& action : actions) {
    const auto events = game.apply(game.to_act(), action);
    if (!events) {
      message.fail(protocol_error(events.error(), settings.rules));
      return {};
    }
    for (const Event& event : *events) seen.push_back(seen_by(0, event));
  }
  Explanations explanations;
  explain_new_fouls(seen, explanations);
  Json answer;
  answer["view"] = encode(game.view(0));
  answer["events"] = Json::array();
  for (std::size_t i = 0; i < seen.size(); ++i) answer["events"].push_back(encode(seen[i], explanations[i]));
  return answer;
}

}  // namespace sosu
