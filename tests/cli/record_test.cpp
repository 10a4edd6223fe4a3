// `sosu record` and `sosu list`, and through them the reading of files however they were saved.
#include <gtest/gtest.h>

#include "cli/run_sosu.hpp"
#include "notation/data_files.hpp"

namespace sosu::test {
namespace {

Outcome check_records(const std::string& content) {
  return run_sosu({"record", "check", "-", "--json"}, content);
}

std::string with_line_ends(const std::string& text, const std::string& ending) {
  std::string changed;
  for (const char c : text) changed += c == '\n' ? ending : std::string(1, c);
  return changed;
}

/// Of ASCII.
std::string as_utf16(const std::string& text, bool big_endian) {
  std::string wide;
  for (const char c : text) wide += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return wide;
}

TEST(RecordCommand, EveryTypedFormIsTheSameGame) {
  const auto moves_of = [](const std::string& name) {
    const Outcome outcome = run_sosu({"record", "format", data_path("typed/" + name)});
    EXPECT_EQ(outcome.status, 0) << name << outcome.err;
    return outcome.out;
  };
  const std::string standard = data_text("typed/game-standard.txt");
  EXPECT_EQ(moves_of("game-full-width.txt"), standard);
  EXPECT_TRUE(moves_of("game-loose.txt").ends_with(standard));
  for (const char* name :
       {"game-numbered.txt", "game-bom-crlf.txt", "game-shift-jis.txt", "game-utf16.txt"}) {
    EXPECT_EQ(moves_of(name),
              "先:(A2245579QKK)\n後:(3368TTJJQKX)\n先:D(6)57[GC]\n先:KQ=2^5*4A\n後:D(8)%\n先:269\n"
              "後:D(A)KXJ|X=K\n先:%\n後:TTJ,P(479)\n先:K#\n")
        << name;
  }
}

TEST(RecordCommand, ReadsAnyEncodingAndLineEndingAcrossChunks) {
  std::string games;
  for (int i = 0; i < 700; ++i) games += "#\n" + data_text("typed/game-standard.txt");
  const std::string expected = check_records(games).out;
  ASSERT_NE(expected.find(R"({"game":700,"valid":true,"winner":"A")"), std::string::npos);
  const std::string windows = with_line_ends(games, "\r\n");
  // Blank lines push the CRLF after the first hand across the edge of the first 64 KiB.
  const std::string on_the_edge = std::string(65535 - windows.find("\r\nB:("), '\n') + windows;
  for (const std::string& form :
       {windows, with_line_ends(games, "\r"), as_utf16(windows, false), as_utf16(games, true),
        "\xfe\xff" + as_utf16(games, true), games.substr(0, games.size() - 1), on_the_edge}) {
    const ScratchFolder folder;
    EXPECT_TRUE(run_sosu({"record", "check", folder.write("games", form), "--json"}).out == expected);
  }
}

TEST(RecordCommand, FilesInSeveralEncodingsCanBeJoined) {
  const std::string utf8 = data_text("typed/game-numbered.txt");
  const auto games =
      check_records(utf8 + data_text("typed/game-shift-jis.txt") + data_text("typed/game-bom-crlf.txt"))
          .json();
  ASSERT_EQ(games.size(), 3U);
  for (const auto& game : games) EXPECT_EQ(game["winner"], "先");
}

TEST(RecordCommand, AWrongGameGetsItsLineAndTheOthersAreStillRead) {
  const std::string good = data_text("typed/game-standard.txt");
  std::string wrong = good;
  wrong.replace(wrong.find("D(8)%"), 5, "??");
  const Outcome outcome = check_records(wrong + "\n" + std::string(3 << 20, 'K') + "\n\n" + good);
  EXPECT_EQ(outcome.status, 1);
  const auto games = outcome.json();
  ASSERT_EQ(games.size(), 3U);
  EXPECT_EQ(games[0]["line"], 5);
  EXPECT_EQ(games[0]["reason"], "hidden_cards");
  EXPECT_TRUE(games[0]["winner"].is_null());
  EXPECT_EQ(games[1]["line"], 12);
  EXPECT_EQ(games[1]["reason"], "line_too_long");
  EXPECT_EQ(games[2], nlohmann::json::parse(R"({"game":3,"valid":true,"winner":"A","warnings":[]})"));
}

TEST(RecordCommand, ExplainsInBothLanguages) {
  const std::string wrong = "A:(A2245579QKK)\nB:(3368TTJJQKX)\nA:9A\n";
  EXPECT_EQ(run_sosu({"record", "check", "-"}, wrong).out,
            "game 1: invalid\n  line 3: this is a foul (91 = 7 × 13), so ,P(…) must list the 2 cards drawn "
            "for it\n");
  EXPECT_NE(run_sosu({"record", "check", "-", "--lang", "ja"}, wrong).out.find("3行目: 反則です"),
            std::string::npos);
  const Outcome formatted = run_sosu({"record", "format", "-"}, wrong);
  EXPECT_EQ(formatted.status, 1);
  EXPECT_EQ(formatted.out, wrong);
  EXPECT_NE(formatted.err.find("game 1, line 3"), std::string::npos);
}

TEST(RecordCommand, NamesCannotActOnTheTerminal) {
  const std::string record = "# setup: hands\n# name: A=\"\\u001b[2J\"\n# \x1b[31m\nA:(2)\nB\x1b:(3)\nA:2#\n";
  for (const char* verb : {"check", "format"}) {
    const Outcome outcome = run_sosu({"record", verb, "-"}, record);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out.find('\x1b'), std::string::npos);
  }
  EXPECT_EQ(check_records(record).json().at(0)["winner"], "\x1b[2J");
}

TEST(RecordCommand, SaysWhyAFileCannotBeRead) {
  const ScratchFolder folder;
  const std::vector<std::pair<std::string, std::string>> cases{
      {folder.path("missing"), "no such file"},
      {folder.path(""), "a folder"},
      {folder.write("zeros", std::string(100, '\0')), "not a text file"},
      {folder.write("book.xlsx", "PK\x03\x04..."), "export it as CSV"}};
  for (const auto& [path, why] : cases) {
    for (const char* noun : {"record", "list"}) {
      const Outcome outcome = run_sosu({noun, "check", path});
      EXPECT_EQ(outcome.status, 2);
      EXPECT_NE(outcome.err.find(why), std::string::npos) << outcome.err;
    }
  }
  EXPECT_EQ(check_records("").status, 1);
}

TEST(ListCommand, CountsValuesAndNamesTheWrongEntry) {
  const Outcome outcome = run_sosu({"list", "check", data_path("typed/list.txt"), "--json"});
  EXPECT_EQ(outcome.status, 1);
  const auto report = outcome.json().at(0);
  EXPECT_EQ(report["primes"], 15);
  EXPECT_EQ(report["composites"], 2);
  ASSERT_EQ(report["errors"].size(), 1U);
  EXPECT_EQ(report["errors"][0]["line"], 12);
  EXPECT_EQ(report["errors"][0]["fix"], "12=2^2*3");
  EXPECT_EQ(report["bare_composites"][0]["value"], "1024");

  // 3枚, then ＱＫ、ＴＫ, in CP932.
  const Outcome clean =
      run_sosu({"list", "check", "-"}, "3\x96\x87\r\n\x82\x70\x82\x6a\x81\x41\x82\x73\x82\x6a");
  EXPECT_EQ(clean.status, 0);
  EXPECT_EQ(clean.out, "primes: 2, composites: 0, errors: 0\n");
}

}  // namespace
}  // namespace sosu::test
