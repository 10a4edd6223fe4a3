// Any messages from four clients, among restarts, full disks and passing time. Each line is a step:
//   0 to 3, then a message: that client sends it. @C stands for a room's code, and @0 to @2 for tokens.
//   d and a digit: the client reconnects.   t and a digit: time passes.   k: a crash.   x: the room expires.
//   f: the disk fills up or is cleared.     h: saves are held back or let go.
// Clients 0 and 1 begin in a room's game, and client 2 at a private table with assist.
#include <array>
#include <string>

#include "protocol/json/reader.hpp"
#include "service/fake_host.hpp"
#include "service/stored_room.hpp"
#include "target.hpp"

namespace sosu {
namespace {

constexpr std::size_t kClients = 4;

class Scene {
 public:
  Scene() {
    host_.jobs_time_out = true;
    for (std::size_t client = 0; client < kClients; ++client) connect(client);
    enter(0, R"({"type": "create", "version": 1, "room": {"listed": true}, "settings":
        {"clock": {"turn": 30}, "seats": [{"kind": "human"}, {"kind": "human"}]}})");
    code_ = host_.store.begin()->first;
    enter(1, R"({"type": "join", "version": 1, "code": "@C"})");
    send(0, R"({"type": "start"})");
    enter(2, R"({"type": "create", "version": 1, "start": {"hands": ["A22345789TJQKX", "2357"]}, "settings":
        {"assist": true, "seats": [{"kind": "human"}, {"kind": "bot", "bot": "weak"}]}})");
  }

  void step(std::string_view line) {
    const std::size_t digit = line.size() > 1 ? static_cast<unsigned char>(line[1]) % 16 : 0;
    switch (line.front()) {
      case 'd':
        host_.service().disconnect(ids_[digit % kClients]);
        connect(digit % kClients);
        break;
      case 't': host_.advance(static_cast<Millis>(digit * digit) * kSecond); break;
      case 'k':
        host_.crash_and_restart();
        for (std::size_t client = 0; client < kClients; ++client) connect(client);
        break;
      case 'x': host_.service().expire(code_); break;
      case 'f': host_.disk_full = !host_.disk_full; break;
      case 'h': host_.hold_saves = !host_.hold_saves; break;
      default: send(static_cast<unsigned char>(line.front()) % kClients, line.substr(1));
    }
    host_.settle();
  }

  void check() const {
    for (const auto& [client, texts] : host_.sent) {
      for (const std::string& text : texts) {
        const JsonReader message = JsonReader::parse(text);
        require(!message["type"].text().empty() && !message.error(), "every message is JSON with a type");
      }
    }
    for (const auto& [key, journal] : host_.store) {
      // A room's list of games is no table.
      if (key.ends_with("/games")) continue;
      require(restore_room(journal, host_).has_value(), "whatever is stored can be restored");
    }
  }

 private:
  void connect(std::size_t client) {
    ids_[client] = ++last_id_;
    host_.service().connect(last_id_, "192.0.2.1");
  }

  void enter(std::size_t client, std::string_view message) {
    send(client, message);
    tokens_[client] = JsonReader::parse(host_.sent[ids_[client]].front())["token"].text();
    require(!tokens_[client].empty(), "the scene is set");
  }

  std::string stored() const {
    std::string all;
    for (const auto& [key, journal] : host_.store) all += journal.head + std::to_string(journal.moves.size());
    return all;
  }

  void send(std::size_t client, std::string_view pattern) {
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
      const char name = pattern[i] == '@' && i + 1 < pattern.size() ? pattern[i + 1] : '\0';
      if (name == 'C' || (name >= '0' && name <= '2')) {
        text += name == 'C' ? code_ : tokens_[name - '0'];
        ++i;
      } else {
        text += pattern[i];
      }
    }
    const std::vector<std::string>& heard = host_.sent[ids_[client]];
    const std::size_t before = heard.size();
    const std::string store = stored();
    host_.service().receive(ids_[client], std::move(text));
    const bool refused = heard.size() > before && heard[before].starts_with(R"({"type":"error")");
    host_.settle();
    require(!refused || stored() == store, "an error changes nothing");
  }

  test::FakeHost host_;
  std::array<ClientId, kClients> ids_{};
  std::array<std::string, kClients> tokens_;
  std::string code_;
  ClientId last_id_ = 0;
};

}  // namespace

void fuzz_text(std::string_view text) {
  Scene scene;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    if (!line.empty()) scene.step(line);
  }
  scene.check();
}

}  // namespace sosu
