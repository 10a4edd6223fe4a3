#include "service/fake_client.hpp"

#include <gtest/gtest.h>

namespace sosu::test {

FakeClient::FakeClient(FakeHost& host, std::string address) : host_(host), address_(std::move(address)) {
  connect();
}

void FakeClient::connect() {
  id_ = host_.sent.size() + 1;
  host_.sent[id_];
  messages_.clear();
  host_.service().connect(id_, address_);
}

json FakeClient::ask(json message) {
  message["id"] = ++last_request_;
  const std::size_t before = messages().size();
  host_.service().receive(id_, message.dump());
  host_.settle();
  for (std::size_t i = before; i < messages().size(); ++i) {
    if (messages_[i].value("id", 0) == last_request_) return messages_[i];
  }
  return nullptr;
}

std::string FakeClient::refusal(json message) {
  const json reply = ask(std::move(message));
  EXPECT_FALSE(reply.is_null());
  return reply.is_object() && reply["type"] == "error" ? reply["code"] : "";
}

json FakeClient::act(json action) {
  json now = state();
  return ask({{"type", "act"}, {"game", now["game"]}, {"step", now["step"]}, {"action", std::move(action)}});
}

json FakeClient::create(json settings, const json& more) {
  json message{{"type", "create"}, {"version", 1}, {"settings", std::move(settings)}};
  message.update(more);
  json reply = ask(message);
  if (reply.contains("token")) token = reply["token"];
  return reply;
}

std::string FakeClient::create_room(json settings, json options) {
  return create(std::move(settings), {{"room", std::move(options)}}).at("code");
}

json FakeClient::join(const std::string& code, const std::string& name) {
  json reply = ask({{"type", "join"}, {"version", 1}, {"code", code}, {"name", name}});
  if (reply.contains("token")) token = reply["token"];
  return reply;
}

json FakeClient::watch(const std::string& code) {
  return ask({{"type", "watch"}, {"version", 1}, {"code", code}});
}

void FakeClient::disconnect() {
  host_.service().disconnect(id_);
  host_.settle();
}

json FakeClient::resume() {
  connect();
  return ask({{"type", "resume"}, {"version", 1}, {"token", token}});
}

const std::vector<json>& FakeClient::messages() {
  const std::vector<std::string>& texts = host_.sent[id_];
  while (messages_.size() < texts.size()) messages_.push_back(json::parse(texts[messages_.size()]));
  return messages_;
}

json FakeClient::last(const std::string& type) {
  const std::vector<json>& all = messages();
  const auto found = std::find_if(all.rbegin(), all.rend(), [&](const json& m) { return m["type"] == type; });
  return found == all.rend() ? json() : *found;
}

json FakeClient::log() {
  json events = json::array();
  for (const json& message : messages()) {
    if (message["type"] != "state") continue;
    if (message["from"] == 0) events.clear();
    EXPECT_EQ(message["from"], events.size());
    events.insert(events.end(), message["events"].begin(), message["events"].end());
  }
  return events;
}

json seats(const std::string& kinds, const json& more) {
  json settings{{"seats", json::array()}};
  for (const char kind : kinds) {
    settings["seats"].push_back(kind == 'h' ? json{{"kind", "human"}}
                                            : json{{"kind", "bot"}, {"bot", "weak"}});
  }
  settings.update(more);
  return settings;
}

json start_with(const std::vector<std::string>& hands, const json& more) {
  json start{{"hands", hands}};
  start.update(more);
  return {{"start", start}};
}

Match::Match(const json& settings, const json& options)
    : code(ann.create_room(seats("hh", settings), options)) {
  ben.join(code, "Ben");
  EXPECT_EQ(ann.refusal({{"type", "start"}}), "");
}

}  // namespace sosu::test
