// The analysis board and the drill of splitting, through the protocol.
#include <gtest/gtest.h>

#include "service/fake_client.hpp"
#include "support/random.hpp"

namespace sosu::test {
namespace {

class BoardQueries : public testing::Test {
 protected:
  json ask(const char* type, const json& start, const std::vector<std::string>& moves,
           json fields = json::object()) {
    fields.update({{"type", type}, {"start", start}, {"moves", moves}});
    return me.ask(fields);
  }
  static std::string hand_of(const json& board, int seat) {
    std::string text;
    for (const json& card : board.at("view")["players"][seat]["hand"]) text += card.get<std::string>();
    return text;
  }

  FakeHost host{Reach::Offline};
  FakeClient me{host};
};

TEST_F(BoardQueries, AnUnknownHandPlaysWhatItCouldHold) {
  const json start = {{"hand", "23KKKX"}, {"opponent", "9"}, {"opponent_cards", 4}};
  EXPECT_EQ(hand_of(ask("board", start, {"23", "D"}), 1), "9????");
  EXPECT_EQ(hand_of(ask("board", start, {"23", "QK"}), 1), "9?");
  EXPECT_EQ(hand_of(ask("board", start, {"23", "9A"}), 1), "A9????");
  EXPECT_EQ(hand_of(ask("board", start, {"23", "D", "カマトト"}), 1), "9?????????");
  EXPECT_EQ(ask("board", start, {"23", "KK"})["reason"], "not_in_hand");
  EXPECT_EQ(ask("board", start, {"23", "D(7)%"})["field"], "moves[1]");
  EXPECT_TRUE(ask("plan", start, {"23"})["choices"].empty());
}

TEST_F(BoardQueries, NothingIsProvedAgainstAHandOfUnknownSize) {
  const auto is_sure = [&](const std::string& reply) {
    const std::string record = "# rules: online,hand=4\nA:(2468)\nB:(?)\nA:2468,P(357A)\nB:" + reply + "\n";
    return ask("plan", {{"record", record}, {"turn", 2}}, {}, {{"level", "oracle"}})["choices"][0].value(
        "sure", false);
  };
  EXPECT_TRUE(is_sure("%"));
  EXPECT_FALSE(is_sure("カマトト"));
}

TEST_F(BoardQueries, ADrawKeepsToWhatIsKnownOfTheStock) {
  const json start = {{"hand", "4KKK"}, {"opponent", "K?"}, {"seen", "XX"}};
  EXPECT_EQ(ask("board", start, {})["drawable"].size(), 12U);
  EXPECT_EQ(hand_of(ask("board", start, {"D(7)"}), 0), "47KKK");
  EXPECT_EQ(ask("board", start, {"D(X)"})["type"], "error");
  EXPECT_EQ(ask("board", start, {"D", "D"})["reason"], "already_drew");
}

TEST_F(BoardQueries, ALineOfRandomMovesReadsBackTheSame) {
  const std::vector<std::string> tries{"D",  "%",  "カマトト", "2",  "3",  "K",    "X",
                                       "57", "23", "QK",       "9A", "44", "S(?)", "S(4)"};
  int made = 0;
  for (const char* rules : {"official", "online", "official,returns=reshuffle,hand-limit=30"}) {
    for (const char* opponent : {"23579AQK", "K??????????"}) {
      const json start = {{"hand", "A23445579QKX"}, {"opponent", opponent}, {"rules", rules}};
      Random random(made);
      std::vector<std::string> moves;
      for (int i = 0; i < 40; ++i) {
        host.advance(1000);
        moves.push_back(tries[random.below(static_cast<int>(tries.size()))]);
        json board = ask("board", start, moves);
        moves.pop_back();
        if (board["type"] == "error") continue;
        moves.push_back(board["moves"].back()["text"].get<std::string>());
        EXPECT_EQ(ask("board", start, moves)["view"], board["view"]) << json(moves);
        ++made;
      }
      EXPECT_EQ(ask("plan", start, moves, {{"level", "weak"}})["type"], "answer");
    }
  }
  EXPECT_GT(made, 60);
}

TEST_F(BoardQueries, OpensAGameAtATurn) {
  const std::string record = "# setup: hands\nA:(2357K)\nB:(469QQ)\nA:K7\nB:D(A)QQ,P(88)\nA:523#\n";
  EXPECT_EQ(hand_of(ask("board", {{"record", record}, {"turn", 1}}, {}), 1), "469QQ");
  EXPECT_EQ(hand_of(ask("board", {{"record", record}, {"turn", 1}, {"drawn", true}}, {}), 1), "A469QQ");
  json board = ask("board", {{"record", record}, {"turn", 1}}, {"%", "523"}, {{"at", 1}});
  EXPECT_EQ(hand_of(board, 0), "235");
  EXPECT_EQ(board["moves"].size(), 2U);
}

TEST_F(BoardQueries, OddsKeepToWhatThePlayerHasSeen) {
  const auto beaten = [&](const json& start, const std::vector<std::string>& moves,
                          const std::vector<std::string>& line) {
    return ask("odds", start, moves, {{"line", line}, {"answers", "primes"}}).at("beaten").get<double>();
  };
  const json unknown = {{"hand", "4KQK"}, {"opponent_cards", 4}};
  EXPECT_EQ(beaten(unknown, {"KQK"}, {}), beaten(unknown, {}, {"KQK"}));
  EXPECT_EQ(beaten({{"hand", "4KQK"}, {"opponent", "2KKJ"}}, {}, {"KQK"}), 1);
  EXPECT_EQ(beaten({{"hand", "4KQK"}, {"opponent", "2KKJ"}, {"blind", true}}, {}, {"KQK"}),
            beaten(unknown, {}, {"KQK"}));
  // Shuffled under the stock, the jokers and a king are still out of their reach.
  const json online = {{"hand", "4KKQKXX"}, {"opponent_cards", 11}, {"rules", "online"}};
  EXPECT_EQ(beaten(online, {"X", "X", "K", "%"}, {"KQK"}), 0);
}

TEST_F(BoardQueries, MarksASplitAgainstTheEngines) {
  const auto marked = [&](const std::vector<std::string>& line) {
    return me.ask({{"type", "split_mark"}, {"cards", 11}, {"seed", 1}, {"line", line}});
  };
  json none = marked({});
  EXPECT_EQ(none["mark"], "gave_up");
  std::vector<std::string> model;
  for (json& play : none["models"].at(0)["plan"]) model.push_back(play["text"].get<std::string>());
  json same = marked(model);
  EXPECT_EQ(same["mark"], "best");
  EXPECT_EQ(same["own"], none["models"][0]);
  EXPECT_EQ(marked({"KKKKK"})["mark"], "foul");

  for (json& split : none["models"]) EXPECT_EQ(split["goes_out"], same["own"]["goes_out"]);
  if (same["own"]["goes_out"] != true || model.size() == 1) return;
  const json part = marked({model.front()})["mark"];
  EXPECT_TRUE(part == "weak" || part == "poor") << part;
}

}  // namespace
}  // namespace sosu::test
