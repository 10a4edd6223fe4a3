#include "protocol/json/protocol_error.hpp"

#include "notation/plain_text.hpp"

namespace sosu {

ProtocolError bad_message(std::string field, const std::string& problem) {
  if (field.empty()) return {"bad_message", "the message " + problem};
  ProtocolError error{"bad_message", field + " " + problem};
  error.data.emplace_back("field", std::move(field));
  return error;
}

ProtocolError protocol_error(Reason reason, const Rules& rules) {
  const std::string name(code(reason));
  ProtocolError error{"rejected", "the action is rejected: " + name, {{"reason", name}}};
  if (reason == Reason::OverMaxCards) error.data.emplace_back("max_cards", rules.max_cards.value_or(0));
  return error;
}

ProtocolError protocol_error(const ReadError& error) {
  const std::string name(code(error.kind));
  ProtocolError result{"unreadable", "the cards cannot be read: " + name, {{"reason", name}}};
  if (!error.text.empty()) result.data.emplace_back("text", printable(error.text));
  return result;
}

ProtocolError protocol_error(const RulesError& error) {
  const std::string name(code(error.kind));
  return {"bad_rules",
          "the rules are not valid: " + name,
          {{"reason", name},
           {"key", printable(error.key)},
           {"value", printable(error.value)},
           {"players", error.players},
           {"hand", error.hand},
           {"deck", error.deck}}};
}

}  // namespace sosu
