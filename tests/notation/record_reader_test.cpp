// Records as people write them, right and wrong.
#include <gtest/gtest.h>

#include <cstdlib>

#include "notation/data_files.hpp"
#include "notation/lines.hpp"
#include "notation/record/reader.hpp"
#include "notation/record/replay.hpp"
#include "notation/record_support.hpp"

namespace sosu {
namespace {

const std::string kTwoHands = "A:(A2245579QKK)\nB:(3368TTJJQKX)\n";

std::string standard_game() {
  return test::data_text("typed/game-standard.txt");
}

using test::outcomes;

TEST(RecordReader, EachMistakeGetsItsLineReasonAndFix) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"A:57[RR]", "wrong_tag@3 A:57[GC]"},
      {"A:57[ZZ]", "wrong_tag@3"},
      {"A:2\nB:[R]3", "wrong_tag@4 B:3"},
      {"A:57#", "not_out@3 A:57[GC]"},
      {"A:D(6)%#", "not_out@3 A:D(6)%"},
      {"2.B:3", "wrong_turn@3"},
      {"A:2\nA:5", "wrong_turn@4"},
      {"C:2", "unknown_name@3 A:2"},
      {"A:23", "rejected@3 A:D(3)23"},
      {"A:2\nB:33", "rejected@4"},
      {"A:K\nB:3", "rejected@4"},
      {"A:2\nB:D(K)D(K)3", "unreadable@4"},
      {"A:%\nB:KX", "rejected@4"},
      {"A:S(2)", "rejected@3"},
      {"A:9A", "missing_penalty@3"},
      {"A:9A,P(4)", "penalty_size@3"},
      {"A:9A,P(444)", "penalty_size@3"},
      {"A:9A,P(XX)", "not_in_stock@3"},
      {"A:D(K)%\nB:D(K)%", "not_in_stock@4"},
      {"A:A9,P(44)", "needless_penalty@3 A:A9"},
      {"A:D(44)2", "draw_size@3"},
      {"A:D(4)\nB:%", "missing_move@3"},
      {"A:D()2", "draw_size@3"},
      {"A:??", "hidden_cards@3"},
      {"A:不明", "hidden_cards@3"},
      {"A:P", "unreadable@3 A:%"},
      {"A:A9,P", "needless_penalty@3 A:A9"},
      {"A:9A,P(??\?)", "penalty_size@3"},
      {"A:pass", "unreadable@3 A:%"},
      {"A:D(4)パス", "unreadable@3 A:D(4)%"},
      {"A:", "unreadable@3"},
      {"A:D(4", "unreadable@3"},
      {"A:2 % 5", "unreadable@3"},
      {"A 57", "not_a_turn@3"},
      {"A:退出\nB:3", "rejected@4"},
      {"# rules: official\nA:2", "misplaced_comment@3"},
      {"A:" + std::string(kMaxRecordLineBytes, '2'), "line_too_long@3"},
  };
  for (const auto& [turns, expected] : cases) {
    EXPECT_EQ(outcomes(kTwoHands + turns + "\n\n" + standard_game()), expected + "; A")
        << turns.substr(0, 40);
  }
}

TEST(RecordReader, MistakesInTheHands) {
  EXPECT_EQ(outcomes("A:(A2245579QKK)"), "player_count@1");
  EXPECT_EQ(outcomes("A:(A2245579QKK)\nA:(3368TTJJQKX)"), "repeated_name@2");
  EXPECT_EQ(outcomes("A:(A2245579QKK)\nB:(3368TTJJQK)"), "hand_size@2");
  EXPECT_EQ(outcomes("# rules: online\nA:(A224557)\nB:(3368TTJ)"), "hand_size@2 # rules: online,hand=7");
  EXPECT_EQ(outcomes("A:(A2245579QKK)\nB:(3368TTJJKKK)"), "not_in_deck@2");
  EXPECT_EQ(outcomes("A:(A2245579QKK)\nB:(3368TTJZQKX)\nA:2"), "unreadable@2");
  EXPECT_EQ(outcomes("A:(2) B:(2) C:(2) D:(2) E:(3) F:(3) G:(3)"), "player_count@1");
  EXPECT_EQ(outcomes("# rules: house\n" + kTwoHands), "bad_rules@1");
  EXPECT_EQ(outcomes("# setup: chaos\n" + kTwoHands), "bad_setup@1");
  EXPECT_EQ(outcomes("# record-version: 2\n" + kTwoHands), "newer_version@1");
  EXPECT_EQ(outcomes("A:57[GC]\n\nB:%\n\n" + standard_game()), "no_hands@1; A");
}

TEST(RecordReader, WarningsLeaveAGameValid) {
  EXPECT_EQ(outcomes(kTwoHands + "A:57\nA:%\nB:X\nB:D(X)%\nA:%\nB:X\nB:D(X)%"), "- (stock_order@9)");
  EXPECT_EQ(outcomes("# setup: hands\nA:(23)\nB:(4)\nA:23"), "A (missing_out_mark@4 A:23#)");
}

TEST(RecordReader, FindsWhereGamesStartAndEnd) {
  const std::string game = standard_game();
  EXPECT_EQ(outcomes(game + game + "\n\n" + game), "A; A; A");
  EXPECT_EQ(outcomes(kTwoHands + kTwoHands), "-; -");
  EXPECT_EQ(outcomes("Round: 3\nhttps://example.org/a\n" + game + "Aの勝ち\n第2試合: A vs B\n" + game),
            "A; A");
  EXPECT_EQ(outcomes(kTwoHands + "\n" + game.substr(kTwoHands.size())), "A");
  EXPECT_EQ(outcomes(kTwoHands + "A:2\n\nB:D(4)%"), "-");
  EXPECT_EQ(outcomes(game + "\nB:D(4)%"), "A; no_hands@12");
  EXPECT_EQ(outcomes(kTwoHands + "A:2\nA:4\nB:%\n" + game), "wrong_turn@4; A");
  // Rules hold for the one game below them.
  EXPECT_EQ(outcomes(game + "# rules: online,hand=1\n\nA:(2)\nB:(3)\nA:2#\n" + game), "A; A; A");
  // The third name is not the first with a turn number.
  EXPECT_EQ(outcomes("# setup: hands\nA:(4)\nB:(4)\n1A:(2)\nA:%\nB:%\n1A:2#"), "1A");
  EXPECT_EQ(outcomes("# only a comment\n"), "");
}

TEST(RecordReader, AYearOrAWinnerIsATitle) {
  for (const std::string title : {"決勝：（2023年）\n", "Final: (2023-12-01)\n", "勝者:A\n"}) {
    const auto games = read_records(std::string(title).append(standard_game()).append(title));
    ASSERT_EQ(games.size(), 1U) << title;
    EXPECT_TRUE(games[0].valid()) << title;
  }
}

TEST(RecordReader, FormatsLooseForms) {
  for (const std::string name : {"game-full-width.txt", "game-standard.txt"}) {
    EXPECT_EQ(format_records(test::data_text("typed/" + name)), standard_game()) << name;
  }
  EXPECT_EQ(format_records(test::data_text("typed/game-loose.txt")),
            "# 練習試合 1戦目\n\n" + standard_game());
  EXPECT_EQ(format_records(kTwoHands + "1) A : d ( 13 ) , 12 13\r2 B:% %\r3:A:137\r"),
            kTwoHands + "A:D(K)QK\nB:%%\nA:K7\n");
  EXPECT_EQ(format_records(kTwoHands + "A:1729\nB:[R]%\n"), kTwoHands + "A:A729[RR]\nB:%\n");
}

TEST(RecordReader, DigitsThatFitSeveralWaysAreNotGuessed) {
  EXPECT_EQ(outcomes("# setup: hands\nA:(A3JK4)\nB:(4)\nA:1311\n"), "ambiguous@4");
  // Nor does a joker stand in for a mistyped card.
  EXPECT_EQ(outcomes(kTwoHands + "A:%\nB:D(4)23"), "rejected@4");
}

TEST(RecordReader, FormattingLosesNoCommentAndNoWrongGame) {
  EXPECT_EQ(format_records("#one\n" + kTwoHands + "# two\nA: 57\nA: 4 4 4\nB : %\n# three\n" + kTwoHands +
                           "# four"),
            "#one\n" + kTwoHands + "# two\nA: 57\nA: 4 4 4\nB : %\n# end: record\n\n# three\n" + kTwoHands +
                "# four\n");
  std::string remarks;
  for (int i = 0; i < 500; ++i) remarks += "# " + std::to_string(i) + '\n';
  EXPECT_EQ(format_records(remarks + standard_game()), remarks + standard_game());
}

TEST(RecordReader, VersionOneStaysReadable) {
  const std::string text = test::data_text("records/version-1.txt");
  EXPECT_EQ(outcomes(text), "A; Taro: \"the second\"; A; B");
  EXPECT_EQ(format_records(text), text);
  EXPECT_EQ(outcomes("# record-version: 1\n" + standard_game()), "A");
}

TEST(RecordReader, ReplayStepsThroughEveryLine) {
  const RecordedGame game = read_records(standard_game()).at(0);
  const std::vector<ReplayedTurn> turns = replay(game);
  ASSERT_EQ(turns.size(), 8U);
  EXPECT_EQ(game.turns[4].line, 7);
  EXPECT_EQ(to_string(turns[4].before.hand(1)), "33688TTJJQKX");
  EXPECT_EQ(to_string(turns[4].after_draw.hand(1)), "A33688TTJJQKX");
  EXPECT_EQ(to_string(turns[4].after.hand(1)), "A33688TTJQ");
  EXPECT_TRUE(turns.back().after.over());

  // A position is the same whatever is drawn later.
  const RecordedGame other = read_records(kTwoHands + "A:D(6)57\nA:D(X)%").at(0);
  EXPECT_TRUE(replay(other)[1].before.position() == turns[1].before.position());
}

void expect_tabled_results(const std::string& name, const std::optional<Rules>& rules, std::size_t count) {
  const char* folder = std::getenv("SOSU_CORPUS");
  if (folder == nullptr) GTEST_SKIP() << "SOSU_CORPUS is not set";
  const std::string text = test::file_text(folder + ("/" + name + ".txt"));
  const std::string table = test::file_text(folder + ("/" + name + ".tsv"));
  const std::vector<RecordedGame> games = read_records(text, rules);
  const std::vector<RecordedGame> formatted = read_records(format_records(text, rules));
  ASSERT_EQ(games.size(), count);
  ASSERT_EQ(formatted.size(), games.size());

  std::string_view rows = table;
  take_line(rows);
  for (const RecordedGame& game : games) {
    const std::string_view row = take_line(rows);
    std::string result = std::to_string(game.number) + (game.valid() ? "\ttrue\t" : "\tfalse\t");
    if (game.winner) result += game.names[*game.winner] + '\t';
    EXPECT_TRUE(row.starts_with(result)) << row << " but " << result;
    EXPECT_EQ(game.valid() && !game.warnings.empty(), row.ends_with("stock-order warning")) << row;
    if (game.error) {
      EXPECT_EQ(code(game.error->kind), "not_out") << row;
    }

    const RecordedGame& again = formatted[game.number - 1];
    ASSERT_EQ(again.turns.size(), game.turns.size()) << row;
    for (std::size_t i = 0; i < game.turns.size(); ++i)
      EXPECT_TRUE(again.turns[i].move == game.turns[i].move) << row;
  }
}

TEST(RecordCorpus, EveryTournamentGameGivesItsTabledResult) {
  expect_tabled_results("tournament", std::nullopt, 550);
}

TEST(RecordCorpus, EveryCompositeOnlyGameGivesItsTabledResult) {
  expect_tabled_results("composite-only", Rules::of(Preset::Composite), 185);
}

TEST(RecordRules, ThoseGivenServeOnlyGamesWithNoComment) {
  const std::string game = "# setup: hands\nA:(23)\nB:(7)\nA:2,P(4)\nB:7#\n";
  const std::string other = "\n# rules: online\n" + game;
  const Rules composite = Rules::of(Preset::Composite);
  const std::vector<RecordedGame> games = read_records(game + other, composite);
  EXPECT_EQ(games.at(0).winner, 1);
  EXPECT_EQ(code(games.at(1).error.value().kind), "needless_penalty");
  const std::string formatted = format_records(game + other, composite);
  EXPECT_EQ(formatted,
            "# setup: hands\n# rules: composite\nA:(23)\nB:(7)\nA:2,P(4)\nB:7#\n# end: record\n" + other);
  EXPECT_EQ(format_records(formatted, composite), formatted);
}

}  // namespace
}  // namespace sosu
