// The network's inputs: each is a fact that holds or does not, and has a row of weights. Any change here
// needs a network trained afresh.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "bots/network/survey.hpp"

namespace sosu::bots {

/// A run of inputs of which one holds, such as a count or a step on a scale.
struct InputRun {
  int first;
  int count;

  constexpr InputRun then(int more) const { return {end(), more}; }
  constexpr int end() const { return first + count; }
  /// One of several runs of this length that lie side by side.
  constexpr InputRun part(int index, int length) const { return {first + index * length, length}; }
};

/// The inputs that hold.
class Inputs {
 public:
  /// A step beyond either end of the run counts as that end.
  void set(InputRun run, int step = 0) {
    rows_[size_++] = static_cast<std::uint16_t>(run.first + std::clamp(step, 0, run.count - 1));
  }
  void set_if(bool holds, InputRun run, int step = 0) {
    if (holds) set(run, step);
  }
  const std::uint16_t* begin() const { return rows_.data(); }
  const std::uint16_t* end() const { return rows_.data() + size_; }
  int size() const { return size_; }

 private:
  std::array<std::uint16_t, 160> rows_;
  int size_ = 0;
};

inline constexpr int kCountSteps = 26;
/// Exact to 13 cards, then in twos to 29, and then in sixes.
constexpr int count_step(int cards) {
  return cards <= 13 ? cards : cards <= 29 ? 14 + (cards - 14) / 2 : 22 + (cards - 30) / 6;
}

inline constexpr int kChanceSteps = 12;
/// Finer where a chance is small.
inline int chance_step(float chance) {
  static constexpr auto kSteps = [] {
    constexpr std::array kPercents{1, 3, 6, 10, 16, 24, 34, 46, 60, 76, 96};
    std::array<std::uint8_t, 101> steps{};
    for (int percent = 0; percent <= 100; ++percent) {
      for (const int bound : kPercents) steps[percent] += percent >= bound ? 1 : 0;
    }
    return steps;
  }();
  return kSteps[std::clamp(static_cast<int>(chance * 100), 0, 100)];
}

/// The tricks that a hand's safe trumps take, and then the cards that they leave.
inline constexpr int kTrickSteps = 4;
inline constexpr int kSpentSteps = kTrickSteps + 10;

/// What the seat to act can see.
namespace seen {
inline constexpr InputRun kDirection{0, 2};
/// By direction, rank and copies.
inline constexpr InputRun kOwnCards = kDirection.then(2 * kJokerRank * 4);
inline constexpr InputRun kOwnCount = kOwnCards.then(kCountSteps);
inline constexpr InputRun kOwnShape = kOwnCount.then(3);
inline constexpr InputRun kNextKnownCards = kOwnShape.then(kJokerRank * 3);
inline constexpr InputRun kNextCount = kNextKnownCards.then(kCountSteps);
inline constexpr InputRun kNextHidden = kNextCount.then(kCountSteps);
inline constexpr InputRun kNextReady = kNextHidden.then(2);
inline constexpr InputRun kRivals = kNextReady.then(kMaxPlayers - 1);
inline constexpr InputRun kOthersFewest = kRivals.then(14);
inline constexpr InputRun kOthersMost = kOthersFewest.then(8);
inline constexpr InputRun kStillToAnswer = kOthersMost.then(4);
/// Of A, T, J, Q, K and the joker.
inline constexpr InputRun kUnseenCards = kStillToAnswer.then(6 * 5);
inline constexpr InputRun kStockCount = kUnseenCards.then(kCountSteps);
inline constexpr InputRun kStockUnknown = kStockCount.then(kCountSteps);
inline constexpr InputRun kStockTop = kStockUnknown.then(kJokerRank);
inline constexpr InputRun kStockSecond = kStockTop.then(3);
inline constexpr InputRun kJokerDepth = kStockSecond.then(kCountSteps);
inline constexpr InputRun kTrumpsInReach = kJokerDepth.then(8);
inline constexpr InputRun kFieldSize = kTrumpsInReach.then(15);
inline constexpr InputRun kCanDraw = kFieldSize.then(1);
inline constexpr InputRun kToDiscard = kCanDraw.then(8);
inline constexpr InputRun kIdleTurns = kToDiscard.then(3);

inline constexpr InputRun kSwitches = kIdleTurns.then(11);
inline constexpr InputRun kMostCards = kSwitches.then(8);
inline constexpr InputRun kRoomInHand = kMostCards.then(8);
inline constexpr InputRun kLearning = kRoomInHand.then(10);
inline constexpr InputRun kGuessing = kLearning.then(4);

/// By size.
inline constexpr InputRun kTopRisk = kGuessing.then(kSurveyedSizes * kChanceSteps / 2);
inline constexpr InputRun kPlayCount = kTopRisk.then(kSurveyedSizes * 3);
inline constexpr InputRun kReady = kPlayCount.then(1);
inline constexpr InputRun kCloserRisk = kReady.then(kChanceSteps);
inline constexpr InputRun kCounterRisk = kCloserRisk.then(kChanceSteps);
inline constexpr InputRun kChainRisk = kCounterRisk.then(kChanceSteps);
inline constexpr InputRun kAnswerRisk = kChainRisk.then(kChanceSteps);
inline constexpr InputRun kClosingAnswerRisk = kAnswerRisk.then(kChanceSteps);
inline constexpr InputRun kKnownDraw = kClosingAnswerRisk.then(3);
inline constexpr InputRun kSpent = kKnownDraw.then(kSpentSteps);
}  // namespace seen

/// What only the value is told: the other hands, as their holders' books see them.
namespace hidden {
inline constexpr InputRun kNextCards = seen::kSpent.then(2 * kJokerRank * 4);
inline constexpr InputRun kNextShape = kNextCards.then(3);
inline constexpr InputRun kNextLearning = kNextShape.then(10);
inline constexpr InputRun kNextGuessing = kNextLearning.then(4);
inline constexpr InputRun kNextTopRisk = kNextGuessing.then(kSurveyedSizes * 4);
/// Ready; then a closer, a counter and a chain, each of which the seat can beat or cannot.
inline constexpr InputRun kNextPlans = kNextTopRisk.then(7);
inline constexpr InputRun kNextKnownDraw = kNextPlans.then(1);
inline constexpr InputRun kOthersPlans = kNextKnownDraw.then(7);
inline constexpr InputRun kOthersJokers = kOthersPlans.then(2);
/// By size: only the seat has a play, only a rival has, the seat's is the strongest, or a rival's is.
inline constexpr InputRun kDuel = kOthersJokers.then(kSurveyedSizes * 4);
/// How close to the top are the closer, counter, chain, answer and closing answer that no rival can beat.
inline constexpr InputRun kUnbeaten = kDuel.then(5 * 4);
/// Of the seat's trumps that no rival can beat, and of the next player's that the seat cannot.
inline constexpr InputRun kSpent = kUnbeaten.then(kSpentSteps);
inline constexpr InputRun kNextSpent = kSpent.then(kSpentSteps);
}  // namespace hidden

inline constexpr int kPositionInputs = hidden::kNextSpent.end();

/// What the policy is told of one move.
namespace moved {
/// Pass, draw, discard, cut, revolution, joker, foul.
inline constexpr InputRun kKind{0, 7};
inline constexpr InputRun kPrimeSize = kKind.then(14);
inline constexpr InputRun kCompositeSize = kPrimeSize.then(6);
inline constexpr InputRun kFactorCards = kCompositeSize.then(6);
inline constexpr InputRun kGuessSize = kFactorCards.then(kCountSteps);
inline constexpr InputRun kGuessChance = kGuessSize.then(kChanceSteps);
/// By direction and rank: one or more laid, and none, one or more left.
inline constexpr InputRun kCards = kGuessChance.then(2 * kJokerRank * 6);
inline constexpr InputRun kAgainstNextCount = kCards.then(7);
inline constexpr InputRun kRisk = kAgainstNextCount.then(kChanceSteps);
inline constexpr InputRun kRestCount = kRisk.then(kCountSteps);
inline constexpr InputRun kRestShape = kRestCount.then(3);
/// By the move's own risk.
inline constexpr InputRun kRestReady = kRestShape.then(kChanceSteps);
inline constexpr InputRun kRestCloserRisk = kRestReady.then(kChanceSteps);
inline constexpr InputRun kBackerRisk = kRestCloserRisk.then(kChanceSteps);
inline constexpr InputRun kClosingBackerRisk = kBackerRisk.then(kChanceSteps);
inline constexpr InputRun kSafestLeft = kClosingBackerRisk.then(kChanceSteps);
inline constexpr InputRun kTrumpsLeft = kSafestLeft.then(6);
/// What a draw or a foul brings.
inline constexpr InputRun kDrawn = kTrumpsLeft.then(kCountSteps);
inline constexpr InputRun kDrawnUnknown = kDrawn.then(8);
inline constexpr InputRun kDrawnJokers = kDrawnUnknown.then(2);
inline constexpr InputRun kDrawnTrumps = kDrawnJokers.then(6);
inline constexpr InputRun kDrawnReady = kDrawnTrumps.then(1);
inline constexpr InputRun kStockLeft = kDrawnReady.then(8);
inline constexpr InputRun kLeavesJoker = kStockLeft.then(1);
inline constexpr InputRun kDiscards = kLeavesJoker.then(6);
inline constexpr InputRun kAllShown = kDiscards.then(1);
}  // namespace moved

inline constexpr int kMoveInputs = moved::kAllShown.end();

}  // namespace sosu::bots
