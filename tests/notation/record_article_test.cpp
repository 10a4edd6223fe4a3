// Records inside articles: the prose changes nothing, and hides no slip.
#include <gtest/gtest.h>

#include "notation/data_files.hpp"
#include "notation/lines.hpp"
#include "notation/plain_text.hpp"
#include "notation/record/replay.hpp"
#include "notation/record_support.hpp"
#include "sample_size.hpp"

namespace sosu::test {
namespace {

constexpr int kArticles = sample_size(300, 30);

const std::string kDealt = "甲:(A3345577889)\n乙:(2446689TJQK)\n";
const std::string kLastTurns = "甲:883\n乙:%\n甲:943A#\n";

std::string published(const std::string& name) {
  return data_text("pasted/game-" + name + ".txt");
}

std::string without_comments(RecordedGame game) {
  game.comments.clear();
  return write_record(game);
}

TEST(RecordArticle, PublishedFormsGiveTheirResults) {
  const std::vector<std::pair<std::string, std::string>> cases{{"clean", "甲"},
                                                               {"with-commentary", "甲"},
                                                               {"blank-lines", "甲"},
                                                               {"braces", "甲"},
                                                               {"second-listed-leads", "甲"},
                                                               {"long-standoff", "甲 (past_stalemate@9)"},
                                                               {"unknown-penalty", "甲"},
                                                               {"one-hand-known", "甲 (unseen_cards@1)"},
                                                               {"seven-cards", "-"},
                                                               {"starts-reversed", "-"}};
  for (const auto& [name, expected] : cases) {
    EXPECT_EQ(outcomes(published(name)), expected) << name;
    const std::string standard = format_records(published(name));
    EXPECT_EQ(without_comments(read_records(standard).at(0)),
              without_comments(read_records(published(name)).at(0)));
    EXPECT_EQ(format_records(standard), standard);
  }
  EXPECT_EQ(format_records(published("blank-lines")), published("clean"));
  EXPECT_EQ(format_records(published("second-listed-leads")), published("clean"));
}

TEST(RecordArticle, ProseBecomesCommentsBesideItsTurn) {
  const std::string restated = "2手目終了時の両者の手札 甲:(A334889)(残7枚) 乙:(2446689TJQK)(残11枚)";
  EXPECT_EQ(format_records(published("with-commentary")),
            "# 第1局(10:00:00~10:03:00)\n\n" + kDealt +
                "# 甲には57が2組あり、先に切っておきたい。\n甲:57[GC]\n甲:57[GC]\n# 残りは7枚になった。\n# " +
                restated + "\n甲:883\n乙:%\n# 乙は返さなかった。\n甲:943A#\n");
  const auto games =
      read_records(published("with-commentary") + "\nよい試合でした。\n\n第2局\n" + kDealt + "甲:57 ←好手");
  std::vector<int> places;
  for (const RecordComment& comment : games.at(0).comments) places.push_back(comment.after);
  EXPECT_EQ(places, (std::vector{0, 0, 2, 2, 4, 5}));
  EXPECT_EQ(write_record(games.at(1)), kDealt + "# 第2局\n甲:57[GC]\n# ←好手\n");
}

TEST(RecordArticle, EvidentRulesYieldToStatedOnes) {
  const std::vector<std::array<std::string, 3>> cases{
      {"seven-cards", "online,hand=7", "hand_size"},
      {"starts-reversed", "online,start-reversed=on", "wrong_tag"},
      {"long-standoff", "online,stalemate=off", "rejected"}};
  for (const auto& [name, rules, error] : cases) {
    EXPECT_EQ(to_string(read_records(published(name)).at(0).rules), rules);
    EXPECT_EQ(to_string(read_records(format_records(published(name))).at(0).rules), rules);
    EXPECT_EQ(code(read_records("# rules: online\n" + published(name)).at(0).error.value().kind), error);
    EXPECT_EQ(code(read_records(published(name), usual_record_rules()).at(0).error.value().kind), error);
  }
  // Only the reply shows which revolution the mark was for.
  const std::string revolt = "A:(A2245579QKK)\nB:(3368TTJJQKX)\nA:[R]A729\nB:%\nA:5\n";
  EXPECT_FALSE(read_records(revolt + "B:3").at(0).rules.start_reversed);
  EXPECT_EQ(format_records(revolt + "B:K").substr(0, 34), "# rules: online,start-reversed=on\n");
  const std::string stalemate = kDealt + "甲:%\n乙:%\n甲:%\n乙:%\n甲:%\n乙:%\n";
  EXPECT_EQ(read_records(stalemate).at(0).end.value().reason, EndReason::Stalemate);
}

TEST(RecordArticle, ProseLikeAHeaderBreaksNothing) {
  for (const std::string prose :
       {"Rules: eleven cards each\n", "setup:\n", "end: time\n", "record-version: 2\n"}) {
    std::string text = prose + kDealt;
    text.append(prose).append("甲:57\nrules: official\n甲:57\n").append(kLastTurns).append(prose);
    EXPECT_EQ(outcomes(text), "甲") << prose;
    EXPECT_EQ(outcomes(format_records(text)), "甲") << prose;
    EXPECT_EQ(outcomes(write_record(read_records(text).at(0))), "甲") << prose;
  }
  EXPECT_EQ(to_string(read_records("rules: official\n" + kDealt).at(0).rules), "official");
}

TEST(RecordArticle, HandsAndRemarksTakeManyForms) {
  for (const std::string hands :
       {"初期手札\n甲: A3345577889\n乙: 2446689TJQK", "甲:(A3345577889) vs 乙:(2446689TJQK)",
        "【初期手札】甲:(A3345577889) 乙:(2446689TJQK)",
        "乙(後手):(2446689TJQK)\n\n甲(先手):(A3345577889)"}) {
    std::string text = hands + "\n甲:57 好手!\n甲:57(残7枚)\n甲: 残り7枚\n残り枚数 甲:7枚 乙:11枚\n";
    text += kLastTurns;
    const std::vector<RecordedGame> games = read_records(text + text);
    ASSERT_EQ(games.size(), 2U) << hands;
    for (const RecordedGame& game : games) EXPECT_EQ(without_comments(game), published("clean")) << hands;
  }
}

TEST(RecordArticle, TurnsMayShareALineOrFillATable) {
  for (const std::string turns :
       {"甲:57[GC] 甲:57[GC] 甲:883 乙:% 甲:943A#",
        "1. 甲:57 2. 甲:57 好手!\n3. 甲:883 4. 乙:% ※長考\n5. 甲:943A#",
        ("| 手番 | 名前 | 着手 | 感想 |\n|---|---|---|---|\n| 1 | 甲 | 57[GC] | 強い |\n| 2 | 甲 | 57 | |\n"
         "| 3 | 甲 | **883** | |\n| 4 | 乙 | % | |\n| 5 | 甲 | 943A# | |"),
        "甲\t57\t[GC]\n甲\t57\n甲\t883\n乙\t%\t長考\n甲\t943A#",
        "1,甲,57\n2,甲,57\n3,甲,883\n4,乙,%\n5,甲,943A#",
        "**1. 甲:57**\n`甲:57`\n▲甲:883\n△乙:%\nTurn 5: 甲:943A#",
        "甲:57 (残り手札:A33457889)\n甲:57\n残り手札\n甲:A334889\n乙:2446689TJQK\n甲:883\n乙:%\n甲:943A#"}) {
    ASSERT_EQ(outcomes(kDealt + turns), "甲") << turns;
    EXPECT_EQ(without_comments(read_records(kDealt + turns).at(0)), published("clean")) << turns;
  }
  const std::string dealt = "太郎:(A3345577889)\n花子:(2446689TJQK)\n";
  EXPECT_EQ(outcomes(dealt + "太郎:883 花こ:%"), "unknown_name@3 花子:%");
  EXPECT_EQ(outcomes(dealt + "太郎:883 花子:9l1"), "unreadable@3");
  EXPECT_EQ(outcomes(dealt + "| 1 | 太郎 | 8B3 |"), "unreadable@3");
}

TEST(RecordArticle, MarkupIsNoPartOfAName) {
  for (const std::string text :
       {"> 甲:(A3345577889)\n> 乙:(2446689TJQK)\n>\n> 1.甲:57\n> 2.甲:57\n> 3.甲:883\n> 4.乙:%\n> 5.甲:943A#",
        "- 甲:(A3345577889)\n* 乙:(2446689TJQK)\n甲:57\n甲:57\n甲:883\n乙:%\n甲:943A#",
        "**甲**:(A3345577889)\n**乙:** (2446689TJQK)\n1. **甲**:57\n甲:57\n甲:883\n乙:%\n\"甲:943A#\""}) {
    ASSERT_EQ(outcomes(text), "甲") << text;
    EXPECT_EQ(without_comments(read_records(text).at(0)), published("clean")) << text;
  }
  RecordedGame game = read_records(published("clean")).at(0);
  game.names = {"> 甲", "**乙**"};
  EXPECT_EQ(read_records(write_record(game)).at(0).names, game.names);
}

TEST(RecordArticle, AWrongTableIsCopiedWithItsTabs) {
  const std::string table = kDealt + "甲\t57\n甲\t58\n";
  EXPECT_EQ(format_records(table), table);
}

TEST(RecordArticle, AGameReadsTheSameWhateverCameBefore) {
  const std::string second = "乙:(A3345577889)\n甲:不明\n乙:57\n乙:57\n乙:883\n甲:%\n乙:943A#\n";
  EXPECT_EQ(outcomes(published("clean") + second), "甲; 乙 (unseen_cards@9)");
  EXPECT_EQ(read_records(kDealt + "甲:57 ←好手\n" + kDealt).at(0).comments.at(0).text, "←好手");
}

TEST(RecordArticle, RestatedHandsAreChecked) {
  const auto after_two_turns = [](const std::string& lines) {
    return outcomes(kDealt + "甲:57\n甲:57\n" + lines + "\n" + kLastTurns);
  };
  EXPECT_EQ(after_two_turns("甲:(A334889)\n乙:(2446689TJQK)"), "甲");
  EXPECT_EQ(after_two_turns("乙:(2446689TJQK)"), "甲");
  EXPECT_EQ(after_two_turns("ここで甲の手札: 988433A となる。"), "甲");
  EXPECT_EQ(after_two_turns("甲:(A334888)\n乙:(2446689TJQK)"), "wrong_hand@5");
  EXPECT_EQ(after_two_turns("残り 甲:(A334889) 乙:(24466)"), "wrong_hand@5");
  EXPECT_EQ(after_two_turns("甲:(883)"), "wrong_hand@5");
  // The same deal again, or another, is the next game.
  EXPECT_EQ(after_two_turns(kDealt + "甲:57\n甲:57"), "-; 甲");
  EXPECT_EQ(outcomes(published("clean") + "\n終了時の手札\n乙:(2446689TJQK)\n"), "甲");
}

template <class Item>
Item one_of(const std::vector<Item>& items, Random& random) {
  return items[random.below(static_cast<int>(items.size()))];
}

RecordedGame game_for_article(Random& random) {
  const std::vector<std::vector<std::string>> tables{
      {"甲", "乙"}, {"A", "B"}, {"P1", "P2"}, {"太郎", "花子"}, {"Ann", "Bob", "Chris"}};
  const std::string rules =
      one_of<std::string>({"online", "online", "online,hand=7", "online,start-reversed=on"}, random);
  RecordedGame game = random_record(*parse_rules(rules), one_of(tables, random), random.below(60), random);
  const bool may_not_show = game.rules.start_reversed && game.turns[0].move.tag == PlayKind::Revolution;
  return may_not_show ? game_for_article(random) : game;
}

struct Article {
  std::vector<std::string> lines;
  /// Where each turn is among them.
  std::vector<std::size_t> turns;

  std::string text() const {
    std::string all;
    for (const std::string& line : lines) all += line + '\n';
    return all;
  }
};

/// With `one_hand`, a game of two is told by one of its players.
Article article_about(const RecordedGame& game, Random& random, bool one_hand = false) {
  const std::string& first = game.names[0];
  const std::vector<std::string> prose{"",
                                       "",
                                       "## 中盤",
                                       "【解説】",
                                       first + "には57が2組あり、先に切っておきたい。",
                                       first + ": ここは本当に悩みました。",
                                       first + " should have kept the 7.",
                                       "残りは7枚になった。",
                                       "1213は素数、1313は合成数。",
                                       "開始 10:03",
                                       "補足:(これは好手)",
                                       "rules: as in the first game",
                                       "https://example.org/a?b=1",
                                       "-----"};
  const auto brackets =
      one_of<std::pair<std::string, std::string>>({{"(", ")"}, {"{", "}"}, {"【", "】"}, {"[", "]"}}, random);
  const auto rebracketed = [&](const std::string& text) {
    std::string changed;
    for (const char c : text)
      changed += c == '(' ? brackets.first : c == ')' ? brackets.second : std::string(1, c);
    return changed;
  };
  Article article;
  const auto add_prose = [&] {
    while (random.below(3) == 0) article.lines.push_back(one_of(prose, random));
  };
  const int players = static_cast<int>(game.names.size());
  article.lines = {"第1局"};
  add_prose();
  for (int i = 0, top = random.below(players); i < (one_hand ? 1 : players); ++i) {
    const Seat seat = (top + i) % players;
    const bool captioned = one_hand && random.below(2) == 0;
    article.lines.push_back(captioned
                                ? (seat == 0 ? "先手 手札 : " : "後手 手札 : ") + to_string(game.dealt[seat])
                                : rebracketed(hand_line(game.names[seat], game.dealt[seat])));
  }
  const std::string number = one_of<std::string>({"", ".", ". ", "手目 "}, random);
  const std::vector<ReplayedTurn> turns = replay(game);
  for (std::size_t i = 0; i < turns.size(); ++i) {
    add_prose();
    article.turns.push_back(article.lines.size());
    article.lines.push_back(
        (number.empty() ? "" : std::to_string(i + 1) + number) + game.names[game.turns[i].seat] + ':' +
        (turns[i].before.field().reversed ? "[R]" : "") + rebracketed(to_string(game.turns[i].move)));
    if (one_hand || random.below(6) != 0 || turns[i].after.over()) continue;
    std::string hands = "ここまでの残り手札";
    for (Seat seat = 0; seat < players; ++seat)
      hands += ' ' + hand_line(game.names[seat], turns[i].after.hand(seat).cards());
    article.lines.push_back(hands);
  }
  add_prose();
  return article;
}

TEST(RecordArticle, AnyMixOfHabitsGivesTheCleanGames) {
  Random random(15);
  for (int round = 0; round < kArticles; ++round) {
    const std::array clean{game_for_article(random), game_for_article(random)};
    const std::string text = article_about(clean[0], random).text() + article_about(clean[1], random).text();
    const std::string standard = format_records(text);
    for (const std::string& form : {text, standard}) {
      const std::vector<RecordedGame> games = read_records(form);
      ASSERT_EQ(outcomes(form), outcome(clean[0]) + "; " + outcome(clean[1])) << form;
      for (const int i : {0, 1}) ASSERT_EQ(without_comments(games[i]), write_record(clean[i])) << form;
    }
    ASSERT_EQ(format_records(standard), standard);
  }
}

/// One character dropped, doubled, changed, added, or swapped with the next.
std::string with_slip(std::string_view line, Random& random) {
  std::u32string letters;
  while (!line.empty()) letters += take_code_point(line);
  constexpr std::u32string_view kKeys = U";.,:()[] 5Klあ丙";
  const char32_t key = kKeys[random.below(kKeys.size())];
  const std::size_t at = random.below(static_cast<int>(letters.size()));
  switch (random.below(5)) {
    case 0: letters.erase(at, 1); break;
    case 1: letters.insert(at, 1, letters[at]); break;
    case 2: letters[at] = key; break;
    case 3: letters.insert(at, 1, key); break;
    default: std::swap(letters[at], letters[std::min(at + 1, letters.size() - 1)]);
  }
  std::string slipped;
  for (const char32_t letter : letters) append_code_point(slipped, letter);
  return slipped;
}

void expect_slips_noticed(const Article& clean, const std::vector<std::size_t>& lines, Random& random) {
  for (int slip = 0; slip < 20; ++slip) {
    Article article = clean;
    const std::size_t line = one_of(lines, random);
    article.lines[line] = with_slip(article.lines[line], random);
    if (article.lines[line].starts_with('#')) continue;
    // The article stops there, so no later turn can give the loss away.
    article.lines.resize(line + 1);
    const std::vector<RecordedGame> games = read_records(article.text());
    const RecordedGame& game = games.back();
    const bool taken = !game.turns.empty() && game.turns.back().line == std::ssize(article.lines);
    EXPECT_TRUE(game.error || taken) << article.lines[line] << " for " << clean.lines[line];
  }
}

TEST(RecordArticle, ASlipNeverDropsAMove) {
  Random random(16);
  for (int round = 0; round < kArticles; ++round) {
    const Article clean = article_about(game_for_article(random), random);
    expect_slips_noticed(clean, clean.turns, random);
  }
}

TEST(RecordArticle, NorDoesOneInTheTurnThatBringsAName) {
  Random random(19);
  for (int round = 0; round < kArticles;) {
    const RecordedGame game = game_for_article(random);
    const auto reply = std::ranges::find(game.turns, 1, &RecordedTurn::seat);
    if (game.names.size() > 2 || reply == game.turns.end()) continue;
    Article clean = article_about(game, random, true);
    const std::size_t line = clean.turns[reply - game.turns.begin()];
    std::string& text = clean.lines[line];
    if (random.below(2) == 0) {
      text.replace(text.rfind(':'), text.npos,
                   one_of<std::string>({":", " : "}, random) +
                       one_of<std::string>({"D, カマトト", "カマトト", "D %", "%", "D(?)%"}, random));
    }
    expect_slips_noticed(clean, {clean.turns[0], line}, random);
    ++round;
  }
}

TEST(RecordArticle, FormattingLeavesWrongGamesAndTheirNeighboursAsTheyRead) {
  Random random(20);
  for (int round = 0; round < kArticles; ++round) {
    std::string text;
    for (int game = 0; game < 4; ++game) {
      Article article = article_about(game_for_article(random), random, random.below(4) == 0);
      article.lines.resize(one_of(article.turns, random) + random.below(2));
      for (int slips = random.below(3); slips > 0; --slips) {
        std::string& line = article.lines[random.below(static_cast<int>(article.lines.size()))];
        if (!line.empty()) line = with_slip(line, random);
      }
      text += article.text();
    }
    const auto account = [](const std::string& form) {
      std::string all;
      for (const RecordedGame& game : read_records(form)) {
        all += game.error ? code(game.error->kind) : "valid";
        for (const RecordedTurn& turn : game.turns) all += ' ' + to_string(turn.move);
      }
      return all;
    };
    const std::string standard = format_records(text);
    ASSERT_EQ(account(standard), account(text)) << text << "as\n" << standard;
    ASSERT_EQ(format_records(standard), standard);
  }
}

TEST(RecordArticle, ReadsTheSameInParts) {
  Random random(17);
  std::vector<std::string> lines;
  for (int game = 0; game < 20; ++game) {
    Article article = article_about(game_for_article(random), random);
    if (game % 4 == 0) article.lines[article.turns[0]] += "Z";
    if (game % 5 == 0) lines.emplace_back("# name: A=\"Anna\"");
    if (game == 7)
      article.lines.insert(article.lines.begin() + std::ssize(article.lines) / 2, 300, std::string(300, '-'));
    lines.insert(lines.end(), article.lines.begin(), article.lines.end());
  }
  const auto account = [](const RecordedGame& game) {
    return game.error ? std::string(code(game.error->kind)) : without_comments(game);
  };
  std::vector<std::string> whole;
  for (const RecordedGame& game : read_records(Article{lines}.text())) whole.push_back(account(game));

  std::vector<std::string> in_parts;
  std::vector<RecordReader::NumberedLine> carried;
  for (std::size_t next = 0; next < lines.size();) {
    RecordReader reader([&](const RecordedGame& game) { in_parts.push_back(account(game)); });
    std::size_t bytes = 0;
    for (const auto& line : carried) {
      reader.read_line(line.text);
      bytes += line.text.size();
    }
    ASSERT_LT(bytes, 40'000U);
    for (int count = 1 + random.below(4); count > 0 && next < lines.size(); --count)
      reader.read_line(lines[next++]);
    carried = reader.unfinished();
    if (next == lines.size()) reader.finish();
  }
  ASSERT_EQ(in_parts.size(), whole.size());
  for (std::size_t game = 0; game < whole.size(); ++game) EXPECT_EQ(in_parts[game], whole[game]);
}

}  // namespace
}  // namespace sosu::test
