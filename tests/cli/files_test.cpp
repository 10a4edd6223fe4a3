// No command destroys or spoils a file, or fails to write its output in silence.
#include <gtest/gtest.h>

#include "cli/command.hpp"
#include "cli/run_sosu.hpp"
#include "notation/data_files.hpp"
#include "notation/record/reader.hpp"

namespace sosu::test {
namespace {

const std::string kArenaInto = R"("$sosu" arena weak random --games 2 --records )";
const std::string kPlayInto = R"("$sosu" play --bot weak --seed 1 --records )";

class Files : public testing::Test {
 protected:
  Outcome run(const std::string& script) { return start_script(folder, script, "p\nresign\n").finish(); }

  /// With the content in the file `f`.
  void expect_refused(const std::string& script, const std::string& content, const std::string& why) {
    SCOPED_TRACE(script + " on " + content);
    folder.write("f", content);
    const Outcome outcome = run(script);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_NE(outcome.err.find(why), std::string::npos) << outcome.err;
    EXPECT_EQ(folder.read("f"), content);
  }

  ScratchFolder folder;
  const std::string game = data_text("typed/game-standard.txt");
};

TEST_F(Files, AMatchReplacesOnlyAnUntouchedMatch) {
  ASSERT_EQ(run(R"("$sosu" arena 'exec:exit 1' weak weak --games 3 --records f)").status, 0);
  ASSERT_EQ(run(kArenaInto + "f").status, 0);
  const std::string match = folder.read("f");
  EXPECT_EQ(read_records(match).size(), 2U);

  ASSERT_EQ(run(kPlayInto + "f").status, 0);
  const std::string with_my_game = folder.read("f");
  EXPECT_EQ(read_records(with_my_game).size(), 3U);
  for (const std::string& content : {with_my_game, match + game, match + "# a fine ending\n",
                                     match + "QK 613\n", "# game 1\n" + game, std::string("QK 613\n")}) {
    expect_refused(kArenaInto + "f", content, "something other than a match's records");
  }
}

TEST_F(Files, APersonsGameGoesOnlyAfterRecordsInUtf8) {
  for (const std::string& list :
       {data_text("typed/list.txt"), std::string("# mine\n613\n"), std::string("2:QK\n")}) {
    expect_refused(kPlayInto + "f", list, "something other than game records");
  }
  for (const std::string& text : {data_text("typed/game-utf16.txt"), data_text("typed/game-shift-jis.txt"),
                                  game + std::string(70'000, '\n') + "# \x96\x87\n"}) {
    expect_refused(kPlayInto + "f", text, "not in UTF-8");
  }
  expect_refused(kPlayInto + "f", "PK\x03\x04...", "not text");
  expect_refused(kPlayInto + "-", "", "needs a file");

  for (const std::string& content :
       {std::string("# my games"), game.substr(0, game.size() - 1), data_text("typed/game-bom-crlf.txt"),
        data_text("typed/hidden-cards.txt")}) {
    folder.write("f", content);
    EXPECT_EQ(run(kPlayInto + "f").status, 0) << content;
    EXPECT_TRUE(folder.read("f").starts_with(content));
    const auto games = read_records(folder.read("f"));
    ASSERT_EQ(games.size(), read_records(content).size() + 1);
    EXPECT_TRUE(games.back().valid());
  }
}

TEST_F(Files, AMatchLeavesAFileThatIsInUse) {
  Running playing = start_script(folder, "mkfifo keys; exec " + kPlayInto + "f <>keys");
  wait_until([&] { return !playing.out().empty(); });
  expect_refused(kArenaInto + "f", "", "another sosu is writing");
}

TEST_F(Files, AGameThatDoesNotFitIsPrintedAndLeavesNoPartBehind) {
  // The limit is two blocks of 512 bytes, and does not apply to a pipe.
  const std::string content = game + "# " + std::string(1000 - game.size(), '-') + "\n";
  folder.write("f", content);
  const Outcome outcome = run("(trap '' XFSZ; ulimit -f 2; " + kPlayInto + "f; echo \"status $?\") | cat");
  EXPECT_NE(outcome.err.find("cannot write f"), std::string::npos) << outcome.err;
  EXPECT_NE(outcome.out.find("You:("), std::string::npos);
  EXPECT_TRUE(outcome.out.ends_with("status 2\n"));
  EXPECT_EQ(folder.read("f"), content);
}

TEST_F(Files, OutputCannotBeRedirectedOntoAFileInUse) {
  for (const std::string command :
       {"record format f", "record check f", "record format - <f", "review f", "list check f", "judge - <f",
        "number - <f", "find - <f", "solve - --opponent 2 <f", "bot weak <f", "play <f", "play --records f",
        "arena weak weak --records f", "arena weak weak,repertoire=f", "play --bot weak,repertoire=f",
        "review - --repertoire f", "solve 2 --repertoire f"}) {
    // The limit ends a command that feeds on its own output.
    expect_refused("ulimit -f 100; \"$sosu\" " + command + " >>f", game, "output is redirected");
  }
  expect_refused(R"(ln f link; "$sosu" record format f >>link)", game, "output is redirected");
  expect_refused(R"(setsid -w "$sosu" list check f >>f 2>&1)", game, "");
  expect_refused(R"(setsid -w "$sosu" record format f 2>>f)", game, "");
}

TEST_F(Files, AClosedStreamDoesNotLeadIntoTheRecords) {
  EXPECT_EQ(run(R"("$sosu" arena weak 'exec:exit 1' --games 2 --records f >&- 2>&-)").status, 2);
  EXPECT_EQ(folder.read("f").find("sosu:"), std::string::npos);
  EXPECT_EQ(read_records(folder.read("f")).size(), 2U);
}

TEST_F(Files, AFailedWriteFailsEveryCommand) {
  folder.write("f", game);
  std::vector<std::string> commands{"--help",
                                    "--version",
                                    "record --help",
                                    "play",
                                    "judge 2",
                                    "find 23",
                                    "solve 23 --opponent 2",
                                    "number 2",
                                    "census --digits 1",
                                    "record check f",
                                    "record format f",
                                    "review f --chances-only --level weak",
                                    "list check f",
                                    "arena weak weak --games 2",
                                    "bot weak"};
  for (const cli::Command& command : cli::all_commands())
    commands.push_back(std::string(command.name) + " --help");
  for (const std::string& command : commands) {
    const Outcome outcome = run("\"$sosu\" " + command + " >/dev/full");
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_NE(outcome.err.find("cannot write the output: No space left"), std::string::npos)
        << command << outcome.err;
  }
  // These would never end.
  EXPECT_EQ(run(R"(yes 2 | "$sosu" judge - >/dev/full)").status, 2);
  EXPECT_EQ(run(R"("$sosu" find deck --cards 12 --all >/dev/full)").status, 2);
}

}  // namespace
}  // namespace sosu::test
