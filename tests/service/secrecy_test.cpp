// No message depends on a card that its receiver may not see, and every game comes back from its journal.
#include <gtest/gtest.h>

#include "protocol/json/encode.hpp"
#include "rules/random_play.hpp"
#include "sample_size.hpp"
#include "service/fake_client.hpp"
#include "service/stored_room.hpp"

namespace sosu::test {
namespace {

constexpr int kSecrecyGames = sample_size(30, 6);

/// All that is sent to seat 0, a spectator and seat 1, in a game where seat 1 holds `hidden` and draws
/// `stock`, and shows neither.
std::vector<std::vector<std::string>> transcripts(const std::string& hidden, const std::string& stock) {
  FakeHost host;
  FakeClient ann(host), ben(host);
  const std::string code = ann.create_room(seats("hh", {{"assist", true}, {"clock", {{"turn", 30}}}}));
  ben.join(code);
  ann.ask({{"type", "start"}});
  // A room takes no chosen deal from a client, so it goes in by way of the store.
  json head = json::parse(host.store.at(code).head);
  head["deal"].update(start_with({"2379", "46" + hidden}, {{"stock", "5" + stock}}));
  host.store.at(code).head = head.dump();
  host.crash_and_restart();
  ann.resume();
  ben.resume();
  FakeClient watcher(host);
  watcher.watch(code);

  ann.act({{"type", "draw"}});
  ann.play("23");
  ben.act({{"type", "draw"}});
  ben.play("46");
  for (FakeClient* client : {&ann, &watcher}) {
    client->ask({{"type", "read"}, {"text", "13"}});
    client->ask({{"type", "preview"}, {"play", "K"}});
    client->ask({{"type", "record"}});
    client->ask({{"type", "lobby"}});
    client->play("Q");
  }
  ann.play("7");
  host.advance(30 * kSecond);
  EXPECT_EQ(ann.state()["step"], 6);
  return {host.sent[ann.id()], host.sent[watcher.id()], host.sent[ben.id()]};
}

TEST(Secrecy, SwappingHiddenCardsChangesNoMessageToAnyoneElse) {
  const auto one = transcripts("KQX", "A8TJ");
  const auto other = transcripts("A88", "XKJQ");
  EXPECT_EQ(one[0], other[0]);
  EXPECT_EQ(one[1], other[1]);
  EXPECT_NE(one[2], other[2]);
}

void expect_only_own_cards(FakeClient& client, const json& seat) {
  for (const json& message : client.messages()) {
    if (message["type"] != "state") continue;
    const json& view = message["view"];
    ASSERT_EQ(view["seat"], seat);
    for (const json& player : view["players"]) ASSERT_EQ(player.contains("hand"), !view["end"].is_null());
  }
  for (const json& event : client.log()) {
    json cards = event.value("penalty", event.value("cards", json::array()));
    if (event.contains("card")) cards.push_back(event["card"]);
    for (const json& card : cards) ASSERT_EQ(card == "?", event["seat"] != seat) << event;
  }
}

TEST(Secrecy, RandomGamesLeakNothingAndSurviveRestarts) {
  Random random(2);
  for (int round = 0; round < kSecrecyGames; ++round) {
    const auto [rules, players] = random_play::table(random);
    SCOPED_TRACE(to_string(rules));
    FakeHost host;
    host.secrets = Random(round);
    std::deque<FakeClient> clients;
    const std::string code = clients.emplace_back(host).create_room(
        seats(std::string(players, 'h'), {{"rules", to_string(rules)}}));
    while (static_cast<int>(clients.size()) < players) clients.emplace_back(host).join(code);
    clients.front().ask({{"type", "start"}});
    FakeClient spectator(host);
    spectator.watch(code);

    Game game = restore_room(host.store.at(code), host)->table->game();
    for (int step = 0; step < 40 && !game.over(); ++step) {
      Action action = random_play::action(game, random);
      if (std::holds_alternative<Pass>(action)) action = Pass{};
      const Seat seat = game.to_act();
      const bool accepted = static_cast<bool>(game.apply(seat, action));
      ASSERT_EQ(clients[seat].act(json::parse(to_text(encode(action))))["type"],
                accepted ? "state" : "error");
    }

    expect_only_own_cards(spectator, nullptr);
    host.crash_and_restart();
    for (Seat seat = 0; seat < players; ++seat) {
      expect_only_own_cards(clients[seat], seat);
      const json view = clients[seat].view();
      const json log = clients[seat].log();
      EXPECT_EQ(view["hand"].dump(), to_text(encode(game.hand(seat).cards())));
      clients[seat].resume();
      EXPECT_EQ(clients[seat].view(), view);
      EXPECT_EQ(clients[seat].log(), log);
    }
  }
}

}  // namespace
}  // namespace sosu::test
