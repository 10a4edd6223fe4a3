// Bad input, and clients that ask for too much.
#include <gtest/gtest.h>

#include "protocol/json/encode.hpp"
#include "protocol/json/reader.hpp"
#include "service/fake_client.hpp"

namespace sosu::test {
namespace {

TEST(BadInput, NamesTheFieldAndChangesNothing) {
  const std::string create = R"({"type": "create", "version": 1, "settings": )";
  const std::string two = R"({"seats": [{"kind": "human"}, {"kind": "human"}])";
  const std::string act = R"({"type": "act", "step": 0, "action": )";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", ""},
      {"[]", ""},
      {"{\"type\": \"ping\xff\"}", ""},
      {std::string(60'000, '['), ""},
      {R"({"type": "ping", "x": )" + std::string(kMaxJsonNesting, '[') + std::string(kMaxJsonNesting, ']') +
           "}",
       ""},
      {R"({"type": "ping", "x": ")" + std::string(kMaxMessageBytes, 'a') + "\"}", ""},
      {"{}", "type"},
      {R"({"type": "dance"})", "type"},
      {R"({"type": "ping", "id": "1"})", "id"},
      {R"({"type": "ping", "id": 18446744073709551615})", "id"},
      {R"({"type": "resume", "version": 1, "token": 5})", "token"},
      {R"({"type": "create"})", "version"},
      {create + "7}", "settings"},
      {create + R"({"seats": [{"kind": "human"}, {"kind": "cat"}]}})", "settings.seats[1].kind"},
      {create + R"({"seats": [{"kind": "human"}, {"kind": "bot", "bot": "exec:sh"}]}})",
       "settings.seats[1].bot"},
      {create + R"({"seats": [{"kind": "bot", "bot": "weak"}, {"kind": "bot", "bot": "weak"}]}})",
       "settings.seats"},
      {create + two + R"(, "clock": {"turn": -1}}})", "settings.clock.turn"},
      {create + two + R"(, "pace": 1e3}})", "settings.pace"},
      {create + two + R"(}, "seed": -1})", "seed"},
      {create + two + R"(}, "start": {"hands": ["2"]}})", "start.hands"},
      {create + two + R"(}, "start": {"hands": ["KKK", "KK"]}})", "start"},
      {create + two + R"(}, "start": {"hands": ["2", "3"], "field": "X7"}})", "start"},
      {R"({"type": "act", "action": {"type": "pass"}})", "step"},
      {act + R"({"type": "call_time"}})", "action.type"},
      {act + R"({"type": "play", "play": 137}})", "action.play"},
      {act + R"({"type": "discard", "cards": ["23"]}})", "action.cards[0]"},
      {R"({"type": "kick", "seat": 2})", "seat"},
  };
  Match match;
  FakeClient& me = match.mover();
  const Journal before = match.host.store.at(match.code);
  for (const auto& [text, field] : cases) {
    SCOPED_TRACE(text.substr(0, 200));
    const std::size_t heard = me.messages().size();
    match.host.service().receive(me.id(), text);
    match.host.settle();
    ASSERT_EQ(me.messages().size(), heard + 1);
    EXPECT_EQ(me.messages().back().value("code", ""), "bad_message");
    EXPECT_EQ(me.messages().back().value("field", ""), field);
  }
  EXPECT_EQ(match.host.store.size(), 1);
  EXPECT_EQ(match.host.store.at(match.code).head, before.head);
  EXPECT_EQ(me.pass()["step"], 1);
}

TEST(BadInput, BracketsInAStringAreNotNesting) {
  FakeHost host;
  EXPECT_EQ(FakeClient(host).refusal({{"type", "ping"}, {"later", "\\\"" + std::string(100, '[')}}), "");
}

TEST(BadInput, AnotherVersionIsRefused) {
  FakeHost host;
  EXPECT_EQ(FakeClient(host).create(seats("hb"), {{"version", 2}})["code"], "unsupported_version");
}

TEST(BadInput, APlayerCannotClaimATimeout) {
  Match match;
  EXPECT_EQ(match.mover().act({{"type", "pass"}, {"timed_out", true}})["events"][0]["timed_out"], false);
}

TEST(ServiceLimits, FastMessagesWaitAndAFloodIsDropped) {
  FakeHost host;
  FakeClient fast(host), calm(host);
  const auto flood = [&](int count) {
    while (count-- > 0) host.service().receive(fast.id(), R"({"type": "ping"})");
  };
  flood(250);
  EXPECT_EQ(fast.messages().size(), 200);
  EXPECT_EQ(calm.refusal({{"type", "ping"}}), "");
  host.advance(kSecond);
  EXPECT_EQ(fast.messages().size(), 250);
  EXPECT_TRUE(host.dropped.empty());
  flood(1000);
  EXPECT_EQ(host.dropped, std::set{fast.id()});
}

TEST(ServiceLimits, AClassroomOfFortyFitsBehindOneAddress) {
  FakeHost host;
  std::deque<FakeClient> pupils;
  for (int i = 0; i < 40; ++i) {
    FakeClient& pupil = pupils.emplace_back(host);
    ASSERT_EQ(pupil.join("AAAAAA")["code"], "unknown_table");
    for (int game = 0; game < 4; ++game) ASSERT_EQ(pupil.create(seats("hb"))["type"], "joined");
  }
}

TEST(ServiceLimits, DealsAreLimitedByAddressAndReconnectingDoesNotHelp) {
  FakeHost host(Reach::Online, {.deals = {2, 6}});
  FakeClient me(host);
  me.create(seats("hb"));
  me.create(seats("hb"));
  me.disconnect();
  EXPECT_EQ(FakeClient(host).create(seats("hb"))["retry"], 10'000);
  EXPECT_EQ(FakeClient(host, "192.0.2.2").create(seats("hb"))["type"], "joined");
  host.advance(10 * kSecond);
  EXPECT_EQ(FakeClient(host).create(seats("hb"))["type"], "joined");
}

TEST(ServiceLimits, CodesCannotBeGuessedAtSpeed) {
  Match match;
  FakeClient guesser(match.host, "192.0.2.9");
  for (int i = 0; i < 60; ++i) ASSERT_EQ(guesser.watch("AAAAAA")["code"], "unknown_table");
  EXPECT_EQ(guesser.watch(match.code)["code"], "rate_limited");
}

TEST(ServiceLimits, AWrongTokenIsAGuessButLocksNobodyOut) {
  Match match;
  FakeClient classmate(match.host);
  const json resume{{"type", "resume"}, {"version", 1}, {"token", match.code + ".x"}};
  for (int i = 0; i < 60; ++i) ASSERT_EQ(classmate.refusal(resume), "unknown_table");
  EXPECT_EQ(classmate.refusal(resume), "rate_limited");
  EXPECT_EQ(match.ann.resume()["type"], "joined");
}

TEST(ServiceLimits, TheFoulsOfALongLogShareOneBudget) {
  // Each takes a good part of a budget to split.
  const Natural hard = *multiply(10'000'019, 10'000'079);
  const Events fouls(500,
                     Fouled{.verdict = {.ruling = Ruling::Foul, .reason = Reason::NotPrime, .value = hard}});
  Explanations explanations;
  explain_new_fouls(fouls, explanations);
  EXPECT_EQ(explanations.back().value().primes.size(), 2U);
  EXPECT_EQ(explanations.front().value().rest, hard);
}

TEST(ServiceLimits, RoomsAndSpectatorsAreCounted) {
  FakeHost host(Reach::Online, {.rooms = 1, .spectators_per_room = 1});
  FakeClient ann(host), ben(host), cho(host);
  const std::string code = ann.create_room(seats("hh"));
  EXPECT_EQ(ben.create(seats("hb"))["code"], "busy");
  EXPECT_EQ(ben.watch(code)["type"], "joined");
  EXPECT_EQ(cho.watch(code)["code"], "busy");
}

TEST(ServiceLimits, CostlyMessagesMakeTheirAddressWaitAndNoOther) {
  FakeHost host;
  FakeClient costly(host), neighbour(host), stranger(host, "192.0.2.2");
  const json ping{{"type", "ping"}};
  host.sending_time = 3 * kSecond;
  costly.ask(ping);
  host.sending_time = 0;
  EXPECT_TRUE(neighbour.ask(ping).is_null());
  EXPECT_EQ(stranger.ask(ping)["type"], "answer");
  host.advance(6 * kSecond);
  EXPECT_EQ(neighbour.messages().size(), 1);
}

TEST(ServiceLimits, AnalysisIsCountedByAddressAndInAll) {
  FakeHost host(Reach::Online, {.queries_per_address = 1, .queries = 2});
  host.held_lanes = {Lane::Analysis};
  const json analysis{{"type", "read_records"}, {"text", ""}};
  FakeClient first(host), neighbour(host), second(host, "192.0.2.2"), third(host, "192.0.2.3");
  EXPECT_TRUE(first.ask(analysis).is_null());
  EXPECT_EQ(neighbour.refusal(analysis), "busy");
  EXPECT_TRUE(second.ask(analysis).is_null());
  EXPECT_EQ(third.refusal(analysis), "busy");
  host.held_lanes.clear();
  host.settle();
  EXPECT_EQ(neighbour.ask(analysis)["type"], "answer");
}

TEST(ServiceLimits, AnalysisIsRefusedOnceAnAddressHasUsedItsTime) {
  FakeHost host;
  const json analysis{{"type", "read_records"}, {"text", ""}};
  FakeClient me(host);
  host.job_time = 200 * kSecond;
  EXPECT_EQ(me.ask(analysis)["type"], "answer");
  host.job_time = 0;
  const json refused = me.ask(analysis);
  ASSERT_EQ(refused["code"], "rate_limited");
  EXPECT_EQ(FakeClient(host, "192.0.2.2").ask(analysis)["type"], "answer");
  host.advance(refused["retry"].get<Millis>());
  EXPECT_EQ(me.ask(analysis)["type"], "answer");
}

TEST(ServiceLimits, BotsHurryOnceAnAddressHasUsedItsTime) {
  FakeHost host(Reach::Online, {.bot_time = {1000, 60}});
  host.thinking_time = 2000;
  FakeClient me(host);
  me.create(seats("hb", {{"pace", 0}}), start_with({"44", "235"}, {{"turn", 1}}));
  host.thinking_time = 0;
  me.pass();
  EXPECT_EQ(host.time_limits, (std::vector{Limits().bot_thinking, Limits().hurried_thinking}));
  EXPECT_EQ(me.state()["step"], 2) << "and they no longer move at once";
  host.advance(kSecond);
  EXPECT_EQ(me.state()["step"], 3);
}

}  // namespace
}  // namespace sosu::test
