// An event on a FakeHost, with its organiser and players.
#pragma once

#include <gtest/gtest.h>

#include <deque>
#include <map>
#include <string>

#include "events/desk.hpp"
#include "service/fake_client.hpp"

namespace sosu::test {

struct Hall {
  /// `people` enter, as entrants that follow any in `event`.
  explicit Hall(json event, int people = 0, const Limits& limits = {})
      : host(Reach::Online, limits, [this](ServiceContext& context, Commands& commands) {
          auto made = std::make_unique<events::Desk>(context, commands);
          desk = made.get();
          return made;
        }) {
    if (!event.contains("settings")) event["settings"] = {{"rules", "beginner"}, {"pace", 0}};
    const json made = FakeClient(host).ask({{"type", "event_create"}, {"version", 1}, {"event", event}});
    code = made.at("code");
    token = made.at("token");
    for (int i = 0; i < people; ++i) enter("P" + std::to_string(i));
  }

  /// On a connection of its own, so that it works after a restart too.
  json ask(json message) {
    FakeClient client(host);
    json reply = client.ask(std::move(message));
    client.disconnect();
    return reply;
  }

  /// As the organiser, unless `fields` has a token. Gives the error's code, or "".
  std::string order(const std::string& type, const json& fields = json::object()) {
    json message{{"type", type}, {"token", token}};
    message.update(fields);
    return ask(message).value("code", "");
  }

  json enter(const std::string& name) {
    json reply = ask({{"type", "event_enter"}, {"code", code}, {"name", name}});
    if (reply.contains("token")) tokens[reply["entrant"]] = reply["token"];
    return reply;
  }

  json follow(FakeClient& client, const std::vector<std::string>& held = {}) {
    return client.ask({{"type", "event_follow"}, {"version", 1}, {"code", code}, {"tokens", held}});
  }

  /// The whole event, as a newcomer is sent it.
  json whole() {
    FakeClient watcher(host);
    follow(watcher);
    watcher.disconnect();
    return watcher.messages().at(0);
  }

  json match(int id) { return whole()["matches"].at(id); }
  std::string phase() { return whole()["about"]["phase"]; }

  FakeClient& sit(int id, int side) {
    FakeClient& player = seated.emplace_back(host);
    const std::string& own = tokens.at(match(id)["sides"][side]);
    player.ask({{"type", "event_sit"}, {"version", 1}, {"token", own}, {"match", id}});
    return player;
  }

  /// The text, or the error's code.
  std::string file(events::File which) {
    std::string text = "unanswered";
    desk->export_file(code, which, "192.0.2.9", [&](Result<std::string, ProtocolError> result) {
      text = result ? *result : result.error().code;
    });
    host.advance(100);
    return text;
  }

  events::Desk* desk = nullptr;
  FakeHost host;
  std::string code;
  std::string token;
  std::map<int, std::string> tokens;
  std::deque<FakeClient> seated;
};

inline int occurrences(const std::string& text, const std::string& part) {
  int count = 0;
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

}  // namespace sosu::test
