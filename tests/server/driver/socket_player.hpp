// An outside bot, as docs/protocol.md describes one. It plays single cards, so its games are long and cheap.
#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>

#include "server/driver/socket_client.hpp"

namespace sosu::driver {

class SocketPlayer {
 public:
  explicit SocketPlayer(std::uint16_t port, const std::string& headers = "") : socket_(port, headers) {}

  WebSocketClient& socket() { return socket_; }

  /// Sends without waiting.
  void tell(nlohmann::json message);
  /// Waits for the reply to the last message, whether that accepts it or not.
  nlohmann::json reply();
  nlohmann::json ask(nlohmann::json message);
  /// Takes in a message, and gives it back parsed.
  nlohmann::json hear(const std::string& text);
  bool answers_last(const nlohmann::json& message) const { return message.value("id", 0) == last_id_; }
  /// Waits until its state is as recent as the other player's.
  void catch_up(const SocketPlayer& other);

  bool over() const { return !state.at("view").at("end").is_null(); }
  bool to_act() const { return !over() && state.at("view").at("to_act") == state.at("view").at("seat"); }
  /// An `act` that the game will accept.
  nlohmann::json next_move() const;

  std::string token;
  std::string code;
  /// The latest; null before the first.
  nlohmann::json state;
  /// Whether to gather the events in `log`.
  bool keeps_log = true;
  nlohmann::json log;

 private:
  WebSocketClient socket_;
  int last_id_ = 0;
};

nlohmann::json create_room_message();
nlohmann::json join_message(const std::string& code);
nlohmann::json resume_message(const std::string& token);
/// Seats the two in a new room, and starts its game.
void start_game(SocketPlayer& owner, SocketPlayer& guest);

}  // namespace sosu::driver
