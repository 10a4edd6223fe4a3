// Queries that run as jobs, by way of the hint.
#include <gtest/gtest.h>

#include "service/fake_client.hpp"

namespace sosu::test {
namespace {

json hint_message() {
  return {{"type", "hint"}};
}

class Queries : public testing::Test {
 protected:
  Queries() { me.create(seats("hb", {{"assist", true}}), start_with({"57K", "2468"})); }

  FakeHost host;
  FakeClient me{host};
};

TEST_F(Queries, AHintFindsTheWayOut) {
  json best = me.ask(hint_message());
  EXPECT_EQ(best["goes_out"], true);
  for (json& play : best["plan"]) ASSERT_EQ(me.play(play["text"])["type"], "state");
  EXPECT_EQ(me.view()["players"][0]["place"], 1);
  EXPECT_EQ(me.ask(hint_message())["reason"], "game_over");
}

TEST_F(Queries, AHintNeedsAssistAndTheTurn) {
  me.pass();
  EXPECT_EQ(me.ask(hint_message())["reason"], "not_your_turn");
  Match match;
  EXPECT_EQ(match.mover().refusal(hint_message()), "assist_off");
}

TEST_F(Queries, AHintDoesNotDependOnHiddenCards) {
  const auto hints = [&](const char* other, const char* stock) {
    me.create(seats("hb", {{"assist", true}}), start_with({"2468A", other}, {{"stock", stock}}));
    json hint = me.ask(hint_message());
    EXPECT_TRUE(hint.contains("action"));
    hint.erase("id");
    return hint;
  };
  EXPECT_EQ(hints("XXK", "379"), hints("468", "TQT"));
}

TEST_F(Queries, AnalysisDelaysNoMove) {
  host.held_lanes = {Lane::Analysis};
  EXPECT_TRUE(me.ask(hint_message()).is_null());
  me.pass();
  host.advance(2 * kSecond);
  EXPECT_EQ(me.state()["step"], 2);
}

TEST_F(Queries, AreLimitedAndCanBeCancelled) {
  host.held_lanes = {Lane::Analysis};
  for (int i = 0; i < 4; ++i) EXPECT_TRUE(me.ask(hint_message()).is_null());
  json refused = me.ask(hint_message());
  EXPECT_EQ(refused["code"], "busy");

  const int last_running = refused["id"].get<int>() - 1;
  FakeClient(host).ask({{"type", "cancel"}, {"query", last_running}});
  EXPECT_EQ(me.last("error"), refused) << "only its own client can cancel a query";
  me.ask({{"type", "cancel"}, {"query", last_running}});
  EXPECT_EQ(me.last("error")["code"], "cancelled");
  EXPECT_EQ(me.last("error")["id"], last_running);

  me.disconnect();
  const std::size_t heard = me.messages().size();
  host.held_lanes.clear();
  host.settle();
  EXPECT_EQ(me.messages().size(), heard);
  EXPECT_EQ(host.service().figures().queries, 0);
}

}  // namespace
}  // namespace sosu::test
