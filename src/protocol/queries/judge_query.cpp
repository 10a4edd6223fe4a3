// The judge for a table with real cards. The client keeps the field, and each answer says what it becomes.
#include <nlohmann/json.hpp>

#include "protocol/json/decode.hpp"
#include "protocol/queries/guide_queries.hpp"
#include "rules/permits.hpp"

namespace sosu {

Field decode_field(const JsonReader& message, const Rules& rules) {
  Field field;
  field.reversed = message["reversed"].flag_or(rules.start_reversed);
  const JsonReader top = message["field"];
  if (!top.present()) return field;
  field.cards = top["cards"].integer(1, kMaxCards);
  const auto value = Natural::parse(top["value"].text());
  if (!value) top["value"].fail("must be a number");
  field.value = value.value_or(0);
  return field;
}

Json answer_judge(const Query& query) {
  const JsonReader& message = query.message;
  const Rules rules = decode_rules(message["rules"]);
  const Play play = decode_play(message["play"]);
  const Field field = decode_field(message, rules);
  const Hearing hearing{message["goes_out"].flag_or(false), message["penalise_too_small"].flag_or(false)};
  if (message.error()) return {};

  // Nobody tells the judge the hands, so it knows only what the deck holds.
  const Hand deck = rules.deck();
  const Verdict verdict =
      holds(deck, play) ? judge(play, field, rules, hearing) : judge(play, field, rules, deck);
  Json answer;
  answer["play"] = encode(play);
  answer["verdict"] = code(verdict.ruling);
  answer.update(encode_grounds(play, verdict, explain_foul(verdict)));
  if (verdict.reason == Reason::OverMaxCards) answer["max_cards"] = rules.max_cards.value_or(0);
  if (verdict.ruling == Ruling::Foul) answer["penalty"] = penalty_for(play, rules);

  answer["finish_matters"] =
      !rejection(play, field, rules) && finish_matters(rules, kind_of(play, rules), play.size());
  const Field next = verdict.legal() ? field_after(play, field, rules) : field;
  answer["field"] = nullptr;
  if (!next.empty()) answer["field"] = {{"cards", next.cards}, {"value", next.value.to_string()}};
  answer["reversed"] = next.reversed;
  return answer;
}

}  // namespace sosu
