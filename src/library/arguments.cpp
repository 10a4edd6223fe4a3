#include "library/arguments.hpp"

#include <stdexcept>

#include "notation/plain_text.hpp"
#include "notation/play_text.hpp"

namespace sosu::library {

void refuse(std::string_view what, std::string_view text, std::string_view reason) {
  throw std::invalid_argument(std::string("sosu: bad ")
                                  .append(what)
                                  .append(" \"")
                                  .append(printable(text))
                                  .append("\": ")
                                  .append(reason));
}

Play checked_play(std::string_view text) {
  auto play = read_play(text);
  if (!play) refuse("play", text, code(play.error().kind));
  return *std::move(play);
}

Cards checked_cards(std::string_view text) {
  auto cards = read_cards(text);
  if (!cards) refuse("cards", text, code(cards.error().kind));
  return *std::move(cards);
}

Rules checked_rules(std::string_view spec) {
  const auto rules = parse_rules(fold_width(spec));
  if (!rules) refuse("rules", spec, code(rules.error().kind));
  return *rules;
}

Hand checked_hand(std::string_view text, const Rules& rules) {
  const Hand hand(checked_cards(text));
  if (!rules.deck().contains(hand)) refuse("hand", text, "not_in_deck");
  return hand;
}

Field checked_field(const v1::Context& context) {
  if (trim(context.field).empty()) return {0, 0, context.reversed};
  const Play top{checked_play(context.field).number};
  if (top.lone_joker()) refuse("field", context.field, "a lone joker clears the field");
  if (const auto reason = rejection(top, {}, Rules{})) refuse("field", context.field, code(*reason));
  return {top.size(), value_of(top.number), context.reversed};
}

v1::Verdict public_verdict(const Play& play, const Verdict& verdict) {
  const v1::Ruling ruling = verdict.legal()                  ? v1::Ruling::Legal
                            : verdict.ruling == Ruling::Foul ? v1::Ruling::Foul
                                                             : v1::Ruling::Rejected;
  return {ruling, std::string(verdict.legal() ? code(verdict.kind) : ""),
          std::string(verdict.legal() ? "" : code(verdict.reason)), to_string(play),
          verdict.value ? verdict.value->to_string() : ""};
}

}  // namespace sosu::library
