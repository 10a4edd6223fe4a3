#include "cli/help.hpp"
#include "cli/wording.hpp"
#include "manuals.hpp"

namespace sosu::cli {
namespace {

/// Escapes what roff would read as a request, or typeset as something that cannot be pasted into a shell.
std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) {
    switch (c) {
      case '\\': escaped += "\\e"; break;
      case '-': escaped += "\\-"; break;
      case '\'': escaped += "\\(aq"; break;
      case '^': escaped += "\\(ha"; break;
      default: escaped += c;
    }
  }
  return escaped;
}

std::string man_entry(std::string_view term, std::string_view meaning) {
  return fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(meaning));
}

constexpr std::pair<std::string_view, Text> kRuleEntries[]{
    {"official",
     {"11 cards; a foul costs as many cards as were laid", "手札11枚。反則すると、出した枚数だけ引く"}},
    {"online",
     {"as official, but nobody discards when the stock runs short",
      "公式と同じだが、山札が足りなくてもほかの人は手札を捨てない"}},
    {"beginner",
     {"7 cards, fewer even cards, and a foul costs one card",
      "手札7枚。偶数のカードが少なく、反則のペナルティは1枚"}},
    {"composite",
     {"online, with primes=finish and stalemate=off",
      "online に primes=finish と stalemate=off を加えたもの"}},
    {"primes=finish",
     {"a play without factors is allowed only as the last 1 to 3 cards",
      "素因数なしで出せるのは、最後の3枚以下で上がるときだけ"}},
    {"stalemate=off",
     {"the game does not end when nobody can move; the turn limit remains",
      "手詰まりでも終了しない（ターン数の上限はある）"}},
    {"hand-limit=N",
     {"a player whose hand reaches N cards leaves the game", "手札が N 枚になった人は脱落する"}},
};

std::string man_section(const Command& command, Language language) {
  std::string text =
      fmt::format(".SS {}\n{}\n", roff(usage_line(command)), roff(command.summary.in(language)));
  for (const Operand& operand : command.operands) text += man_entry(operand.name, operand.help.in(language));
  for (const Option& option : command.options) {
    if (!option.internal) text += man_entry(option_label(option), option.help.in(language));
  }
  for (const Example& example : command.examples) {
    text += man_entry(fmt::format("$ {}", example.line), example.effect.in(language));
  }
  return text;
}

}  // namespace

std::string man_page(Language language) {
  std::string page = ".\\\" -*- coding: UTF-8 -*-\n.TH SOSU 1 \"\" \"Sosu " SOSU_VERSION "\"\n.ad l\n";
  page += Text{R"(.SH NAME
sosu \- play, judge and study Prime Daifugo
.SH SYNOPSIS
.B sosu
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
In Prime Daifugo, cards are laid side by side to make ever larger primes.
The cards are A, 2 to 9, T (10), J, Q, K and X (a joker).
K7 is 137, 28=2\(ha2*7 is a composite with its factors, and KX|X=7 declares a joker.
Every command takes \fB\-\-help\fR, and \fB\-\-lang\fR ja or en.
.SH COMMANDS
)",
               R"(.SH 名前
sosu \- 素数大富豪を遊ぶ・判定する・研究する
.SH 書式
.B sosu
.I COMMAND
.RI [ OPTIONS ]
.SH 説明
素数大富豪は、カードを並べてより大きな素数を作るゲームです。
カードは A、2〜9、T（10）、J、Q、K、X（ジョーカー）と書きます。
K7 は 137、28=2\(ha2*7 は合成数出し、KX|X=7 はジョーカーの宣言です。
どのコマンドでも \fB\-\-help\fR と \fB\-\-lang\fR（ja か en）が使えます。
.SH コマンド
)"}
              .in(language);
  for (const Command& command : all_commands()) page += man_section(command, language);

  page += say(language, {".SH RULES\n", ".SH ルール\n"});
  for (const auto& [name, meaning] : kRuleEntries)
    page += man_entry(rules_text(name, language), meaning.in(language));
  page += say(language, {".PP\nEvery option is in rules.md, among the package's documents.\n",
                         ".PP\nオプションの一覧は、パッケージに付属する rules.md にあります。\n"});

  page += say(language, {".SH EXIT STATUS\n", ".SH 終了ステータス\n"});
  page += man_entry("0", Text{"yes", "成功"}.in(language));
  page += man_entry("1", Text{"no: a foul, a rejection, nothing found, an invalid record",
                              "反則、出せない、見つからない、数譜の誤り"}
                             .in(language));
  page += man_entry("2", Text{"bad usage, unreadable input, or output that could not be written",
                              "使い方の誤り、読めない入力、出力の失敗"}
                             .in(language));
  page +=
      man_entry("3", Text{"undecided within the budget", "探索量の上限までに決まらなかった"}.in(language));
  page += say(language, {".SH FILES\n", ".SH ファイル\n"});
  page += man_entry("$XDG_DATA_HOME/sosu", Text{"the games of sosu serve; by default ~/.local/share/sosu",
                                                "sosu serve の対戦データ（既定は ~/.local/share/sosu）"}
                                               .in(language));
  return page;
}

}  // namespace sosu::cli
