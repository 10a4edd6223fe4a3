// Whatever we write must read back to the same game: at every table, under every option, with any names.
#include <gtest/gtest.h>

#include <set>

#include "notation/plain_text.hpp"
#include "notation/record/reader.hpp"
#include "notation/record/replay.hpp"
#include "notation/record/writer.hpp"
#include "rules/random_play.hpp"
#include "rules/shorthand.hpp"
#include "sample_size.hpp"

namespace sosu {
namespace {

constexpr int kRoundTrips = sample_size(600, 40);

Position random_start(const random_play::Table& table, Random& random) {
  Position dealt = deal(table.rules, table.players, random, 0);
  if (random.below(5) != 0) return dealt;
  Setup setup{.reversed = random.below(2) == 0};
  for (const Player& player : dealt.players) {
    Cards cards = hand_of(player.hand).cards();
    cards.resize(1 + random.below(player.cards()));
    setup.hands.emplace_back(cards);
  }
  const Card top = dealt.stock[0].card;
  if (top != Card::Joker) setup.field = {Face::of(top)};
  return *set_up(table.rules, setup, random);
}

/// Now and then someone leaves, time is called, or the record just stops.
Events play_at_random(Game& game, Random& random) {
  Events events;
  while (!game.over() && random.below(600) != 0) {
    Seat seat = game.to_act();
    Action action = random_play::writable_action(game, random);
    if (random.below(400) == 0) action = CallTime{};
    if (random.below(100) == 0) {
      seat = random.below(game.players());
      action = Leave{static_cast<LeaveReason>(random.below(3))};
    }
    if (const auto happened = game.apply(seat, action))
      events.insert(events.end(), happened->begin(), happened->end());
  }
  return events;
}

Events replayed_events(const RecordedGame& recorded) {
  Events events;
  for (const ReplayedTurn& turn : replay(recorded))
    events.insert(events.end(), turn.events.begin(), turn.events.end());
  return events;
}

TEST(RecordRoundTrip, RandomGamesReadBackEventForEvent) {
  const std::set<std::string_view> forms{"S(",     ")#",   "%%",   "退出", "切断", "時間切れ", "# end: time",
                                         "field=", "[GC]", "[RR]", "[IN]", ",P()", "\nF:("};
  std::set<std::string_view> seen;
  Random random(6);
  for (int round = 0; round < kRoundTrips; ++round) {
    const random_play::Table table = random_play::table(random);
    const Position start = random_start(table, random);
    Game game(table.rules, start, Random(round));
    const Events events = play_at_random(game, random);

    const std::string text = write_record(table.rules, {}, start, events);
    const std::vector<RecordedGame> read = read_records(text);
    ASSERT_EQ(read.size(), 1U) << text;
    ASSERT_TRUE(read[0].valid()) << code(read[0].error->kind) << " on line " << read[0].error->line << '\n'
                                 << text;
    ASSERT_TRUE(read[0].warnings.empty()) << read[0].warnings[0].line << '\n' << text;
    ASSERT_TRUE(read[0].rules == table.rules) << text;
    ASSERT_TRUE(read[0].end == game.position().end) << text;
    ASSERT_TRUE(replayed_events(read[0]) == events) << text;
    ASSERT_EQ(format_records(text), text);
    for (const std::string_view form : forms) {
      if (text.find(form) != std::string::npos) seen.insert(form);
    }
  }
  if (!kSanitized) {
    EXPECT_EQ(seen, forms);
  }
}

TEST(RecordRoundTrip, TheFirstPlayerIsListedFirst) {
  const Rules rules = shorthand::rules("online");
  Random random(1);
  const Position start = *set_up(
      rules, {.hands = {shorthand::hand("4"), shorthand::hand("6"), shorthand::hand("32")}, .turn = 2},
      random);
  Game game(rules, start, random);
  const Events events = *game.apply(2, shorthand::play("23"));
  const std::vector<std::string> names{"north", "east", "south"};
  EXPECT_EQ(write_record(rules, names, start, events),
            "# setup: hands\nsouth:(23)\nnorth:(4)\neast:(6)\nsouth:23#\n");
}

TEST(RecordRoundTrip, AnyNamesComeBack) {
  const std::vector<std::string> awkward{"A",
                                         "B",
                                         "太郎",
                                         "a b",
                                         "ab",
                                         "a:b",
                                         "#1",
                                         "x:(23)",
                                         "1.A",
                                         "1A",
                                         "4",
                                         " pad ",
                                         "two\nlines",
                                         "\x1b[2J",
                                         "Ａ",
                                         "=1+1",
                                         "\"q\"",
                                         "\\u0041",
                                         "初期手札",
                                         "退出",
                                         "カマトト",
                                         "、",
                                         "\u202ertl\u202c",
                                         "🂡",
                                         "%",
                                         "a\tb",
                                         "rules",
                                         ",",
                                         "<b>",
                                         std::string(200, 'n')};
  const Rules rules = shorthand::rules("official,hand=2");
  Random random(2);
  const Position start = deal(rules, 3, random, 0);
  Game game(rules, start, random);
  Events events;
  for (Seat seat = 0; seat < 3; ++seat) events.push_back(game.apply(seat, Pass{})->front());

  for (const std::string& first : awkward) {
    for (const std::string& second : awkward) {
      const std::vector<std::string> names{first, second, "A"};
      const std::string text = write_record(rules, names, start, events);
      const std::vector<RecordedGame> read = read_records(text);
      ASSERT_EQ(read.size(), 1U) << text;
      ASSERT_TRUE(read[0].valid()) << text;
      ASSERT_EQ(read[0].names, names) << text;
      ASSERT_EQ(read[0].turns.size(), 3U) << text;
      ASSERT_EQ(text.find_first_of("\x1b\t"), std::string::npos) << text;
      ASSERT_EQ(format_records(text), text);
    }
  }
}

}  // namespace
}  // namespace sosu
