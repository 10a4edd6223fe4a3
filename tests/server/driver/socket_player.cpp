#include "server/driver/socket_player.hpp"

#include <map>
#include <utility>

namespace sosu::driver {

using nlohmann::json;

void SocketPlayer::tell(json message) {
  message["id"] = ++last_id_;
  socket_.send(message.dump());
}

json SocketPlayer::hear(const std::string& text) {
  json message = json::parse(text);
  if (message["type"] == "joined") {
    token = message.value("token", "");
    code = message.value("code", "");
  } else if (message["type"] == "state") {
    state = message;
    if (message["from"] == 0) log = json::array();
    if (keeps_log) log.insert(log.end(), message["events"].begin(), message["events"].end());
  }
  return message;
}

json SocketPlayer::reply() {
  for (;;) {
    json message = hear(socket_.receive());
    if (answers_last(message)) return message;
  }
}

json SocketPlayer::ask(json message) {
  tell(std::move(message));
  return reply();
}

void SocketPlayer::catch_up(const SocketPlayer& other) {
  const auto progress = [](const json& of) {
    return of.is_null() ? std::pair(0, 0) : std::pair<int, int>(of.at("game"), of.at("step"));
  };
  while (state.is_null() || progress(state) < progress(other.state)) hear(socket_.receive());
}

json SocketPlayer::next_move() const {
  static const std::map<std::string, int> kPrimeCards{{"2", 2}, {"3", 3},  {"5", 5},
                                                      {"7", 7}, {"J", 11}, {"K", 13}};
  const json& view = state.at("view");
  const int to_beat =
      view.at("field").is_null() ? 0 : std::stoi(view.at("field").at("value").get<std::string>());
  json action{{"type", view.at("can_draw") == true && to_beat == 0 ? "draw" : "pass"}};
  for (const json& card : view.at("hand")) {
    const auto prime = kPrimeCards.find(card.get<std::string>());
    if (prime == kPrimeCards.end() || prime->second <= to_beat) continue;
    action = {{"type", "play"}, {"play", card}};
    break;
  }
  return {{"type", "act"}, {"game", state.at("game")}, {"step", state.at("step")}, {"action", action}};
}

json create_room_message() {
  return json::parse(R"({"type": "create", "version": 1, "room": {},
                         "settings": {"seats": [{"kind": "human"}, {"kind": "human"}], "clock": {"turn": 600}}})");
}

json join_message(const std::string& code) {
  return {{"type", "join"}, {"version", 1}, {"code", code}};
}

json resume_message(const std::string& token) {
  return {{"type", "resume"}, {"version", 1}, {"token", token}};
}

void start_game(SocketPlayer& owner, SocketPlayer& guest) {
  owner.ask(create_room_message());
  guest.ask(join_message(owner.code));
  const json reply = owner.ask({{"type", "start"}});
  if (reply["type"] != "state") throw std::runtime_error("the game did not start: " + reply.dump());
  guest.catch_up(owner);
}

}  // namespace sosu::driver
