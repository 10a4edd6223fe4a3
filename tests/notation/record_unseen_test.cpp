// Records with cards unseen: all that can be checked is, and nothing is claimed that was not so.
#include <gtest/gtest.h>

#include "notation/data_files.hpp"
#include "notation/record/replay.hpp"
#include "notation/record_support.hpp"
#include "sample_size.hpp"

namespace sosu::test {
namespace {

constexpr int kBlurredGames = sample_size(500, 40);

const std::string kMine = "A:(A2245579QKK)\n";
const std::string kBoth = kMine + "B:(3368TTJJQKX)\n";

TEST(RecordUnseen, EveryWayToLeaveCardsOutIsRead) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"D,2", "D(?)2"},
      {"D?%", "D(?)%"},
      {"D(不明)2", "D(?)2"},
      {"9A,P", "9A,P(?\?)"},
      {"9A P??", "9A,P(?\?)"},
      {"9A,P(不明)", "9A,P(?\?)"},
      {"9A,P(2枚)", "9A,P(?\?)"},
      {"9A,P(4?)", "9A,P(4?)"},
      {"9A(カマトト)", "9A,P(?\?)"},
      {"9A,P(?)", "9A,P(?\?)"},
      {"D,P", "D(?)カマトト"},
      {"D, カマトト", "D(?)カマトト"},
      {"カマトト(3枚)", "カマトト,P(??\?)"},
      {"???,P(346)", "カマトト,P(346)"},
  };
  const auto game_with = [](const std::string& move) { return kBoth + "A:" + move; };
  for (const auto& [written, standard] : cases) {
    EXPECT_EQ(format_records(game_with(written)), game_with(standard) + '\n');
  }
  for (const std::string hand :
       {"", "B:(不明)\n", "B:不明\n", "B:(?)\n", "B:(11枚)\n", "B:(??????????\?)\n"}) {
    EXPECT_EQ(format_records(kMine + hand + "A:2\nB:K"), kMine + "B:(K?????????\?)\nA:2\nB:K\n") << hand;
  }
  EXPECT_EQ(outcomes(data_text("typed/hidden-cards.txt")), "A (unseen_cards@5)");
}

TEST(RecordUnseen, TheTurnsNameTheOwnerOfALoneHand) {
  for (const std::string caption : {"後手 手札", "甲の手札", "自分の手札", "手札", "甲"}) {
    const RecordedGame game = read_records(caption + ": (A2245579QKK)\n1.乙:3\n2.甲:5\n").at(0);
    EXPECT_EQ(game.names, (std::vector<std::string>{"乙", "甲"})) << caption;
    EXPECT_EQ(to_string(game.dealt.at(1)), "A2245579QKK") << caption;
  }
  EXPECT_EQ(outcomes(kMine + "A:2\nB:3\nC:5"), "unknown_name@4 A:5 (unseen_cards@1)");
  EXPECT_EQ(read_records(kMine + "1.A:2\nl.B:3").at(0).turns.size(), 2U);
  EXPECT_EQ(outcomes(kMine + "A:2\nB;3"), "not_a_turn@3 (unseen_cards@1)");
}

TEST(RecordUnseen, FormattingHidesNoSlipOfAnUnnamedPlayer) {
  const std::string wrong = kMine + "1.A:2\n2.Bob;3\n";
  EXPECT_EQ(outcomes(wrong), "not_a_turn@3 (unseen_cards@1)");
  EXPECT_EQ(format_records(wrong), wrong);
}

TEST(RecordUnseen, WhatCanBeCheckedIs) {
  const auto error_in = [](const std::string& text) {
    return code(read_records(text).at(0).error.value().kind);
  };
  EXPECT_EQ(error_in(kMine + "A:%\nB:KKKJ,P"), "rejected");
  EXPECT_EQ(error_in(kMine + "A:%\nB:9A"), "missing_penalty");
  EXPECT_EQ(error_in(kMine + "A:%\nB:3#"), "not_out");
  EXPECT_EQ(error_in(kMine + "A:%\nB:KKJ\nA:D(K)%"), "not_in_stock");
  EXPECT_EQ(error_in(kBoth + "A:D,883"), "rejected");
  EXPECT_EQ(error_in(kBoth + "A:D,%\nB:%\nA:3\nB:%\nA:3"), "rejected");
  EXPECT_EQ(error_in(kMine + "A:2\nB:%\n残り B:(KKK33446688)"), "wrong_hand");
}

TEST(RecordUnseen, LaterTurnsFillInOnlyWhatTheyProve) {
  EXPECT_EQ(format_records(kBoth + "A:D,%\nB:%\nA:3"), kBoth + "A:D(3)%\nB:%\nA:3\n");
  // Either draw may have been the 3.
  const std::string either = kBoth + "A:D(?)%\nB:%\nA:D(?)3\n";
  EXPECT_EQ(format_records(either), either);
  EXPECT_EQ(format_records("A:(246) B:(357)\nA:カマトト\nB:%\nA:64283#"),
            "# rules: online,hand=3\nA:(246)\nB:(357)\nA:カマトト,P(38)\nB:%\nA:64283#\n");
  EXPECT_EQ(format_records(kBoth + "A:9A,P\n現在 A:(A224556679QKK)"),
            kBoth + "A:9A,P(66)\n# 現在 A:(A224556679QKK)\n残り A:(A224556679QKK)\n");
}

/// As one seat might have noted it down, or someone who missed cards here and there.
RecordedGame blurred(RecordedGame game, Random& random) {
  const bool from_one_seat = random.below(2) == 0;
  const Seat writer = random.below(2);
  const auto misses = [&](Seat seat) { return from_one_seat ? seat != writer : random.below(3) == 0; };
  const auto hide = [&](Cards& cards, Seat seat) {
    for (Card& card : cards) card = misses(seat) ? Card::Hidden : card;
  };
  for (Seat seat = 0; seat < std::ssize(game.dealt); ++seat) hide(game.dealt[seat], seat);
  int uncounted = 0;
  for (RecordedTurn& turn : game.turns) {
    RecordedMove& move = turn.move;
    if (move.drawn && misses(turn.seat)) move.drawn = Card::Hidden;
    if (auto* discard = move.action ? std::get_if<Discard>(&*move.action) : nullptr)
      hide(discard->cards, turn.seat);
    if (!move.penalty) continue;
    hide(*move.penalty, turn.seat);
    if (!misses(turn.seat) || game.rules.short_stock == ShortStock::Discard) continue;
    if (random.below(2) == 0) move.action = Play{};
    move.uncounted = random.below(2) == 0 && (!move.unseen_foul() || uncounted++ == 0);
  }
  return game;
}

TEST(RecordUnseen, ABlurredGameHasItsResultAndClaimsNothingFalse) {
  Random random(18);
  int filled = 0;
  for (int round = 0; round < kBlurredGames; ++round) {
    const std::array<std::string, 4> specs{"online", "online", "official", "online,returns=shuffled"};
    std::vector<std::string> names{"A", "B", "C"};
    names.resize(2 + random.below(4) / 3);
    const RecordedGame truth = random_record(*parse_rules(specs[round % 4]), names, random.below(90), random);
    const std::string text = write_record(blurred(truth, random));
    const RecordedGame game = read_records(text).at(0);
    ASSERT_TRUE(game.valid()) << outcome(game) << '\n' << text << write_record(truth);
    if (truth.end && truth.end->reason == EndReason::LastPlayer) {
      ASSERT_EQ(game.winner, truth.winner) << text;
    }
    const std::string standard = format_records(text);
    ASSERT_EQ(format_records(standard), standard) << text;
    filled += std::count(standard.begin(), standard.end(), '?') < std::count(text.begin(), text.end(), '?');

    const std::vector<ReplayedTurn> real = replay(truth);
    const std::vector<ReplayedTurn> seen = replay(game);
    ASSERT_EQ(seen.size(), real.size());
    for (std::size_t i = 0; i < seen.size(); ++i) {
      for (Seat seat = 0; seat < std::ssize(names); ++seat) {
        const RecordSight& sight = seen[i].sights[1];
        const Hand held = real[i].after_draw.hand(seat);
        const auto where = [&] {
          return "turn " + std::to_string(i + 1) + '\n' + text + write_record(truth);
        };
        ASSERT_TRUE(held.contains(hand_of(pack_of(sight.hands[seat])))) << where();
        ASSERT_TRUE(!sight.counts(seat) || sight.hands[seat].size() == held.size()) << where();
        if (!sight.knows(seat)) continue;
        // Review works from this view.
        const SeatView view = seen[i].after_draw.view(seat);
        ASSERT_EQ(view.hand, held) << where();
        for (Seat other = 0; other < std::ssize(names); ++other)
          ASSERT_TRUE(real[i].after_draw.hand(other).contains(view.players[other].known)) << where();
        const auto& stock = real[i].after_draw.position().stock;
        for (std::size_t up = 1; up <= view.stock.size(); ++up) {
          const Card card = view.stock[view.stock.size() - up];
          ASSERT_TRUE(card == Card::Hidden || (up <= stock.size() && stock[stock.size() - up].card == card))
              << where();
        }
      }
    }
  }
  EXPECT_GT(filled, kBlurredGames / 2);
}

}  // namespace
}  // namespace sosu::test
