#include "cli/arena/bot_protocol.hpp"

#include <nlohmann/json.hpp>

#include "cli/arena/view_decoding.hpp"
#include "protocol/json/decode.hpp"
#include "protocol/json/encode.hpp"

namespace sosu::cli {
namespace {

/// Far more than 1,000 turns at a table of six can make.
constexpr std::size_t kMaxBotEvents = 100'000;

/// A table's view, and what a perfect card counter would add to it.
Json encode_bot_view(const SeatView& view) {
  Json object = encode(view);
  for (std::size_t seat = 0; seat < view.players.size(); ++seat) {
    object["players"][seat]["known"] = encode(view.players[seat].known.cards());
    object["players"][seat]["idle_turns"] = view.players[seat].idle_turns;
  }
  object["stock_order"] = to_string(view.stock);
  object["first"] = view.first;
  object["turns"] = view.turns;
  return object;
}

void require_protocol_version(const JsonReader& hello) {
  if (hello["version"].integer(0, INT32_MAX) == kBotProtocolVersion) return;
  hello.fail(ProtocolError{"unsupported_version", "only version 1 of the protocol is supported"});
}

}  // namespace

std::string hello_message() {
  return to_text({{"type", "hello"}, {"version", kBotProtocolVersion}});
}

std::string state_message(const SeatView& view, std::span<const Event> history, std::size_t from,
                          std::optional<std::uint32_t> seed) {
  Json message;
  message["type"] = seed ? "turn" : "end";
  if (seed) message["seed"] = *seed;
  message["rules"] = to_string(view.rules);
  message["view"] = encode_bot_view(view);
  message["from"] = from;
  Json& events = message["events"] = Json::array();
  for (const Event& event : history.subspan(from)) events.push_back(encode(event));
  return to_text(message);
}

std::optional<ProtocolError> check_hello(std::string_view line) {
  const JsonReader hello = JsonReader::parse(line);
  hello["type"].choice({"hello"});
  require_protocol_version(hello);
  return hello.error();
}

Result<Action, ProtocolError> read_bot_action(std::string_view line) {
  const JsonReader message = JsonReader::parse(line);
  Action action = decode_action(message);
  if (message.error()) return *message.error();
  return action;
}

Result<std::string, ProtocolError> BotSession::answer(std::string_view line) {
  const JsonReader message = JsonReader::parse(line);
  const std::string type = message["type"].text();
  if (type == "hello") require_protocol_version(message);
  if (message.error()) return *message.error();
  if (type == "hello") return hello_message();
  // That includes the types of later versions.
  if (type != "turn") return std::string();

  const SeatView view = decode_bot_view(message["view"], decode_rules(message["rules"]));
  const std::uint64_t seed = message["seed"].whole_number();
  Events history(history_.begin(),
                 history_.begin() + message["from"].integer(0, static_cast<int>(history_.size())));
  for (const JsonReader& event : message["events"].items(kMaxBotEvents)) {
    history.push_back(decode_seen_event(event, view));
  }
  if (message.error()) return *message.error();
  history_ = std::move(history);
  return to_text(encode(bot_->choose(view, history_, seed, {})));
}

std::string error_message(const ProtocolError& error) {
  Json message{{"type", "error"}};
  message.update(encode(error));
  return to_text(message);
}

}  // namespace sosu::cli
