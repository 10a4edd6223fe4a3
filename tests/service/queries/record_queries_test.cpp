// Replaying, reviewing and playing on from a record, through the protocol.
#include <gtest/gtest.h>

#include "service/fake_client.hpp"

namespace sosu::test {
namespace {

const std::string kRevolutionRecord =
    "# rules: official\n# setup: hands\nA:(A257789)\nB:(A2235)\nA:57[GC]\nA:A729[RR]\nB:D(4)%\n";

class RecordQueries : public testing::Test {
 protected:
  json ask_about(const std::string& type, json fields = json::object()) {
    fields.emplace("record", kRevolutionRecord);
    fields["type"] = type;
    return me.ask(fields);
  }
  json take_over(const std::string& kinds, json takeover) {
    takeover.emplace("record", kRevolutionRecord);
    return me.create(seats(kinds), {{"takeover", takeover}});
  }

  FakeHost host{Reach::Offline};
  FakeClient me{host};
};

TEST_F(RecordQueries, ReadsEveryGameAndKeepsWhatItCanOfAWrongOne) {
  const std::string wrong = "# setup: hands\nA:(234)\nB:(59)\nA:2\nB:K\n";
  json games = me.ask({{"type", "read_records"}, {"text", wrong + "\n" + kRevolutionRecord}})["games"];
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(games[0]["error"]["line"], 5);
  EXPECT_EQ(games[0]["error"]["error"]["reason"], "not_in_hand");
  EXPECT_EQ(ask_about("positions", {{"record", games[0]["record"]}})["turns"].size(), 1U);
  EXPECT_EQ(games[1]["turns"], 3);
  EXPECT_EQ(ask_about("positions", {{"record", wrong}})["code"], "bad_record");
}

TEST_F(RecordQueries, ShowsEachPositionAfterItsDraw) {
  json answer = ask_about("positions");
  EXPECT_EQ(answer["turns"][2]["view"]["players"][1]["hand"], json::array({"A", "2", "2", "3", "4", "5"}));
  EXPECT_EQ(answer["turns"][2]["view"]["field"]["value"], "1729");
  EXPECT_EQ(answer["last"]["field"], nullptr);
}

TEST_F(RecordQueries, GivesTheSameChancesInAnySteps) {
  json whole = ask_about("chances", {{"from", 0}, {"count", 16}})["chances"];
  ASSERT_EQ(whole.size(), 4U);
  EXPECT_EQ(ask_about("chances", {{"from", 2}, {"count", 1}})["chances"], json::array({whole[2]}));
  EXPECT_EQ(ask_about("chances", {{"from", 4}, {"count", 1}})["field"], "from");
}

TEST_F(RecordQueries, GivesThePositionOfAMissedWin) {
  const std::string record = "# setup: hands\nA:(575783)\nB:(K2)\nA:57\nA:3\n";
  json remark =
      ask_about("review", {{"record", record}, {"turn", 1}, {"level", "weak"}})["review"]["remarks"].back();
  EXPECT_EQ(remark["kind"], "missed_sure_win");
  EXPECT_EQ(remark["sight"],
            (json{{"hand", "3578"}, {"reversed", false}, {"opponent", "??"}, {"seen", "57"}}));
  EXPECT_EQ(ask_about("review", {{"turn", 3}})["field"], "turn");
  EXPECT_EQ(ask_about("review", {{"turn", 0}, {"level", "expert"}})["field"], "level");
  EXPECT_EQ(ask_about("review", {{"record", "# setup: hands\nA:(2)\nB:(3)\n"}, {"turn", 0}})["field"],
            "turn");
}

TEST_F(RecordQueries, FindsADecidingMomentAndThenItsCause) {
  const std::string record = "# setup: hands\nA:(9A)\nB:(3)\nA:9A,P(46)\nB:3#\n";
  EXPECT_EQ(ask_about("moments", {{"record", record}, {"chances", {50, 950, 1000}}})["moments"],
            json::parse(R"([{"turn": 0, "before": 0.05, "after": 0.95}])"));
  EXPECT_EQ(ask_about("moments", {{"record", record}, {"chances", {50, 950}}})["field"], "chances");
  const json moment{{"before", 50}, {"after", 950}};
  EXPECT_EQ(ask_about("review", {{"record", record}, {"turn", 0}, {"moment", moment}})["moment"]["cause"],
            "mistake");
  EXPECT_EQ(ask_about("review", {{"turn", 0}, {"moment", moment}})["field"], "moment");
}

TEST_F(RecordQueries, CountsByNameOrForOneSeatInEachGame) {
  const std::string game = "# setup: hands\nA:(2)\nB:(3)\nA:2#\n\n";
  json message{{"type", "record_stats"}, {"text", game + game + game}};
  EXPECT_EQ(me.ask(message)["players"][0]["wins"], 3);
  message["seats"] = "1-0";
  json players = me.ask(message)["players"];
  ASSERT_EQ(players.size(), 1U);
  EXPECT_EQ(players[0]["games"], 2);
  EXPECT_EQ(players[0]["wins"], 1);
}

TEST_F(RecordQueries, ATakeoverKeepsThePositionTheLogAndTheRecord) {
  take_over("bh", {{"turn", 2}, {"drawn", true}});
  EXPECT_EQ(me.view()["reversed"], true);
  EXPECT_EQ(me.view()["can_draw"], false);
  EXPECT_EQ(me.log().back()["card"], "4");
  me.play("A223");
  const json before = me.view();
  host.crash_and_restart();
  me.resume();
  EXPECT_EQ(me.view(), before);
  const std::string record = me.ask({{"type", "record"}})["record"];
  EXPECT_NE(record.find(":A729[RR]\nB:D(4)A223\n"), std::string::npos) << record;
}

TEST_F(RecordQueries, ATakeoverMustFitItsTable) {
  EXPECT_EQ(take_over("hbb", {{"turn", 0}})["field"], "takeover.record");
  EXPECT_EQ(take_over("hb", {{"turn", 4}})["field"], "takeover.turn");
  const std::string over = "# rules: official\n# setup: hands\nA:(2)\nB:(3)\nA:2#\n";
  EXPECT_EQ(take_over("hb", {{"record", over}, {"turn", 1}})["field"], "takeover.turn");
}

const std::string kHalfSeenRecord =
    "A:(235)\n切り出しに迷う。\nA:2\nB:K\nA:%\nB:D,カマトト\nA:3\nB:%\nA:5#\n";

TEST_F(RecordQueries, ShowsOnlyTheCardsThatARecordTells) {
  json answer = ask_about("positions", {{"record", kHalfSeenRecord}});
  EXPECT_EQ(answer["turns"][0]["view"]["players"][1]["hand"], json::array({"K", "?", "?"}));
  EXPECT_EQ(answer["turns"][3]["events"][0]["card"], "?");
  EXPECT_EQ(answer["turns"][3]["events"][1]["penalty"], json::array());
  EXPECT_EQ(answer["last"]["players"][1]["uncounted"], true);
  EXPECT_EQ(answer["last"]["players"][1]["hand"], json::array());
  EXPECT_EQ(answer["comments"], json::parse(R"([{"after":0,"text":"切り出しに迷う。"}])"));
  EXPECT_EQ(ask_about("chances", {{"record", kHalfSeenRecord}, {"from", 6}, {"count", 2}})["chances"],
            json::parse("[null,[1,0]]"));
}

TEST_F(RecordQueries, JudgesOnlyTurnsWhoseHandIsKnown) {
  const auto review = [&](int turn) {
    return ask_about("review", {{"record", kHalfSeenRecord}, {"turn", turn}, {"level", "weak"}})["review"];
  };
  EXPECT_TRUE(review(0).contains("grade"));
  EXPECT_TRUE(review(1).is_null());
  EXPECT_EQ(ask_about("positions", {{"record", kHalfSeenRecord}})["turns"][1]["unjudged"], "hand_unseen");
  EXPECT_EQ(review(4)["remarks"].back()["kind"], "unknown_count");
}

TEST_F(RecordQueries, ATakeoverStopsAtTheFirstUnseenCard) {
  const std::string record = kRevolutionRecord + "A:D(?)%\n";
  EXPECT_EQ(ask_about("positions", {{"record", record}})["open"], 7);
  EXPECT_EQ(take_over("hb", {{"record", record}, {"turn", 3}, {"drawn", true}})["field"], "takeover.turn");
  take_over("hb", {{"record", record}, {"turn", 3}});
  EXPECT_EQ(me.view()["hand"], json::array({"8"}));
}

TEST(RecordQueriesInARoom, WaitUntilTheGameIsOver) {
  Match match;
  EXPECT_EQ(match.ann.refusal({{"type", "positions"}, {"record", kRevolutionRecord}}), "assist_off");
}

}  // namespace
}  // namespace sosu::test
