#include "protocol/queries/table_queries.hpp"

#include <nlohmann/json.hpp>

#include "bots/bot.hpp"
#include "notation/typed_play.hpp"
#include "protocol/json/decode.hpp"

namespace sosu {
namespace {

Json encode_option(const RuleOption& option) {
  Json object;
  object["key"] = option.key;
  object["words"] = option.words;
  if (option.most != 0) {
    object["least"] = option.least;
    object["most"] = option.most;
  }
  return object;
}

}  // namespace

Json answer_ping(const Query& /*query*/) {
  return {};
}

Json answer_options(const Query& query) {
  const Rules rules = decode_rules(query.message["rules"]);
  const int players = query.message["players"].integer_or(0, kMaxCards, kMinPlayers);
  if (const auto error = check_table(rules, players)) query.message.fail(protocol_error(*error));
  if (query.message.error()) return {};

  Json answer;
  answer["rules"] = to_string(rules);
  answer["values"] = encode_options(rules);
  answer["hand"] = rules.hand_size(players);
  answer["stock"] = rules.deck().size() - players * rules.hand_size(players);
  for (const std::string_view preset : preset_names()) answer["presets"].push_back(preset);
  for (const RuleOption& option : rule_options()) answer["options"].push_back(encode_option(option));
  for (const std::string_view level : bot_levels()) answer["bots"].push_back(level);
  answer["online"] = query.online;
  return answer;
}

Json answer_read(const Query& query) {
  const SeatView& view = query.view;
  const auto plays = read_typed_play(query.message["text"].text(), view.hand, view.field, view.rules);
  if (!plays) query.message.fail(protocol_error(plays.error()));
  if (query.message.error()) return {};

  Json answer;
  for (const Play& play : *plays) answer["plays"].push_back(encode(play));
  return answer;
}

Json answer_preview(const Query& query) {
  const Play play = decode_play(query.message["play"]);
  if (query.message.error()) return {};

  const SeatView& view = query.view;
  const Verdict verdict = judge(play, view.field, view.rules, view.hand);
  Json answer;
  answer["verdict"] = code(verdict.ruling);
  answer.update(encode_grounds(play, verdict, explain_foul(verdict)));
  return answer;
}

}  // namespace sosu
