#include <gtest/gtest.h>

#include <sstream>

#include "cli/command.hpp"
#include "cli/run_sosu.hpp"

namespace sosu::test {
namespace {

TEST(Usage, EveryCommandHasHelpWithExamplesInBothLanguages) {
  for (const cli::Command& command : cli::all_commands()) {
    SCOPED_TRACE(command.name);
    ASSERT_FALSE(command.examples.empty());
    for (const auto language : {cli::Language::English, cli::Language::Japanese}) {
      std::vector<std::string> arguments{language == cli::Language::English ? "--lang=en" : "--lang=ja"};
      std::istringstream name{std::string(command.name)};
      for (std::string word; name >> word;) arguments.push_back(word);
      arguments.emplace_back("--help");
      const Outcome outcome = run_sosu(arguments);
      EXPECT_EQ(outcome.status, 0);
      EXPECT_NE(outcome.out.find(command.examples[0].line), std::string::npos);
      EXPECT_NE(outcome.out.find(command.summary.in(language)), std::string::npos);
    }
  }
}

TEST(Usage, CardsMayBeTypedWithJapaneseInputOn) {
  using Words = std::vector<std::string>;
  const std::vector<std::pair<Words, Words>> pairs{{{"judge", "か", "--field", "９あ", "--hand", "か２"},
                                                    {"judge", "KA", "--field", "9A", "--hand", "KA2"}},
                                                   {{"number", "っｊ"}, {"number", "JJ"}},
                                                   {{"find", "か３"}, {"find", "KA3"}},
                                                   {{"solve", "か", "--field", "９あ", "--opponent", "た"},
                                                    {"solve", "KA", "--field", "9A", "--opponent", "TA"}}};
  for (const auto& [kana, keys] : pairs) {
    const Outcome outcome = run_sosu(kana);
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(outcome.out, run_sosu(keys).out);
  }
  const std::string game = run_sosu({"play", "--bot", "weak", "--seed", "2"}, "ｄらｗ\nぱっｓ\n").out;
  EXPECT_NE(game.find("You: drew"), std::string::npos);
  EXPECT_NE(game.find("You: passed"), std::string::npos);
}

TEST(Usage, MistakesAreNamedOnStandardError) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> mistakes{
      {{}, "Usage: sosu COMMAND"},
      {{"jugde", "2"}, "unknown command \"jugde\""},
      {{"judge"}, "PLAY is missing"},
      {{"judge", "12", "13"}, "unexpected argument \"13\""},
      {{"judge", "2", "--colour"}, "unknown option --colour"},
      {{"judge", "2", "--field"}, "--field needs a value"},
      {{"judge", "2", "--field", "--json"}, "--field needs a value"},
      {{"judge", "--field=", "2", "3"}, "--field needs a value"},
      {{"judge", "--", "2", "3"}, "unexpected argument \"3\""},
      {{"judge", "2", "--colour", "--lang", "ja"}, "--colour というオプションはありません"},
      {{"judge", "2", "--field", "--lang", "ja"}, "--field には値が必要です"},
      {{"judge", "2", "--json=no"}, "--json takes no value"},
      {{"judge", "2", "--field", "3", "--field", "5"}, "--field is given more than once"},
      {{"judge", "2", "--field", "X"}, "a lone joker clears the field"},
      {{"judge", "2", "--field", "KX"}, "--field: say what each joker stands for"},
      {{"judge", "2", "--hand", "22222"}, "--hand has 5 of the card 2"},
      {{"judge", "2", "--lang", "fr"}, "--lang takes ja or en"},
      {{"judge", "2", "--rules", "casual"}, "unknown preset \"casual\""},
      {{"judge", "2", "--rules", "online,jokers=3"}, "jokers takes 0 to 2, not \"3\""},
      {{"judge", "2", "--rules", "online,hand=27"}, "hand=27 for 2 players takes 54 cards"},
      {{"judge", "K\x1b[2J"}, "unexpected \"\xef\xbf\xbd\""},
  };
  for (const auto& [arguments, message] : mistakes) {
    const Outcome outcome = run_sosu(arguments);
    EXPECT_EQ(outcome.status, 2) << message;
    EXPECT_EQ(outcome.out, "") << message;
    EXPECT_NE(outcome.err.find(message), std::string::npos) << outcome.err;
  }
}

}  // namespace
}  // namespace sosu::test
