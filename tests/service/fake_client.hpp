// A client of a FakeHost, which keeps what a real one would: the last state, the log and the room.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "service/fake_host.hpp"

namespace sosu::test {

using nlohmann::json;

class FakeClient {
 public:
  explicit FakeClient(FakeHost& host, std::string address = "192.0.2.1");

  /// Sends, lets the host settle, and returns the reply that has the message's id: null if there is none yet.
  json ask(json message);
  /// The code of the error that the message gets; "" if it gets none.
  std::string refusal(json message);
  json act(json action);
  json play(const std::string& text) { return act({{"type", "play"}, {"play", text}}); }
  json pass() { return act({{"type", "pass"}}); }
  json resign() { return act({{"type", "resign"}}); }

  /// A private table; `more` is merged into the message.
  json create(json settings, const json& more = json::object());
  /// Returns the room's code.
  std::string create_room(json settings, json options = json::object());
  json join(const std::string& code, const std::string& name = "");
  json watch(const std::string& code);
  void disconnect();
  /// On a new connection, without closing the old one.
  json resume();

  ClientId id() const { return id_; }
  /// Everything received on this connection.
  const std::vector<json>& messages();
  /// The latest of a type, or null.
  json last(const std::string& type);
  json state() { return last("state"); }
  json view() { return state()["view"]; }
  json room() { return last("room"); }
  /// The events, put together from every state.
  json log();

  std::string token;

 private:
  void connect();

  FakeHost& host_;
  std::string address_;
  ClientId id_ = 0;
  int last_request_ = 0;
  std::vector<json> messages_;
};

/// Settings with a seat for each letter: `h` for a human, `b` for a bot. `more` is merged in.
json seats(const std::string& kinds, const json& more = json::object());
/// The `start` field of a `create`.
json start_with(const std::vector<std::string>& hands, const json& more = json::object());

/// Two people in a room whose game has started.
struct Match {
  explicit Match(const json& settings = json::object(), const json& options = json::object());

  FakeClient& mover() { return ann.view()["to_act"] == 0 ? ann : ben; }
  FakeClient& waiter() { return ann.view()["to_act"] == 0 ? ben : ann; }

  FakeHost host;
  FakeClient ann{host};
  FakeClient ben{host};
  std::string code;
};

}  // namespace sosu::test
