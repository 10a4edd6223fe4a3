// With every card known, the search must not let go of a win that a plain brute force finds.
#include <gtest/gtest.h>

#include "bots/fixtures.hpp"
#include "bots/policy/gambles.hpp"

namespace sosu::bots {
namespace {

/// Both players know what `strong` does, and any other number is a foul. It keeps no table and cuts no
/// corner.
class BruteForce {
 public:
  explicit BruteForce(const Rules& rules)
      : plays_{Plays(fixtures::mind("strong").book(), rules, false),
               Plays(fixtures::mind("strong").book(), rules, true)} {}

  /// Whether seat 0 goes out first within this many turns of its own.
  bool wins(const State& state, int turns) const {
    if (state.over()) return state.ranking()[0] == 0 && !state.finished.empty();
    if (turns == 0) return false;
    const bool attacks = state.to_act() == 0;
    for (const Move& move : moves_of(outlook_of(state, state.to_act()))) {
      State next = state;
      Random unused(0);
      apply(next, move, true, unused);
      if (wins(next, turns - (attacks && move.kind != Move::Kind::Draw ? 1 : 0)) == attacks) return attacks;
    }
    return !attacks;
  }

 private:
  std::vector<Move> moves_of(const Outlook& outlook) const {
    std::vector<Move> moves;
    plays_[outlook.reversed ? 1 : 0].for_each_move(outlook, Thrift::None,
                                                   [&](const Move& move) { moves.push_back(move); });
    std::reverse(moves.begin(), moves.end());
    if (outlook.can_draw) moves.push_back({Move::Kind::Draw});
    moves.push_back({Move::Kind::Pass});
    for (int count = 2; count <= size_of(outlook.hand); ++count) {
      if (const auto foul = foul_of_count(count, outlook)) moves.push_back(*foul);
    }
    return moves;
  }

  std::array<Plays, 2> plays_;
};

Game open_endgame(const Rules& rules, Random& random) {
  Cards deck = rules.deck().cards();
  random.shuffle(deck);
  const Hand first(std::span(deck.data(), 3 + random.below(5)));
  const Hand second(std::span(deck.data() + first.size(), 2 + random.below(5)));
  Position position = *set_up(rules, {{first, second}}, random);
  for (StockCard& place : position.stock) place.known_to = StockCard::kEveryone;
  position.deduce();
  return {rules, position, random};
}

TEST(Endgames, EveryWinThatBruteForceFindsIsKept) {
  constexpr int kTurns = 3;
  const Rules rules = Rules::of(Preset::Online);
  const BruteForce brute(rules);
  const Bot& strong = fixtures::bot("strong", 1000);
  Random random(1);
  int deep = 0;
  for (int found = 0; found < (fixtures::kFullSample ? 500 : 20);) {
    fixtures::Sitting sitting(open_endgame(rules, random));
    const State& state = sitting.game.position();
    if (brute.wins(state, 1) || !brute.wins(state, kTurns)) continue;
    ++found;
    deep += brute.wins(state, kTurns - 1) ? 0 : 1;
    const std::string hands = to_string(sitting.game.hand(0)) + " against " + to_string(sitting.game.hand(1));
    Action action;
    do {
      action = sitting.ask(strong, found);
      ASSERT_TRUE(sitting.apply(action));
    } while (std::holds_alternative<Draw>(action));
    // It prefers a slower win that no number at all could stop.
    EXPECT_TRUE(brute.wins(state, kTurns - 1) || brute.wins(state, kTurns) || brute.wins(state, kTurns + 1))
        << hands << ": " << fixtures::text_of(action);
  }
  EXPECT_GT(deep, fixtures::kFullSample ? 50 : 0);
}

}  // namespace
}  // namespace sosu::bots
