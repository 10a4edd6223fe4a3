// A hint for a beginner: a move that they could have found and checked themselves, and the reason for it.
#pragma once

#include <optional>
#include <string_view>

#include "rules/action.hpp"
#include "rules/seat_view.hpp"

namespace sosu {

enum class EasyReason {
  GoesOut,
  /// What is left is one more easy play.
  LeavesFinish,
  /// 57 or a lone joker.
  KeepsLead,
  /// It spends cards that cannot end a prime.
  ShedsHardCards,
  /// An easy play with nothing more to be said for it.
  Fits,
  DrawMayHelp,
  NothingEasy,
};

std::string_view code(EasyReason reason);

struct EasyMove {
  Action action;
  EasyReason why;
  /// For ShedsHardCards, those cards. For DrawMayHelp, the ranks that would give an easy play.
  Cards cards;
  /// For LeavesFinish.
  std::optional<Play> finish;
};

/// For `view.seat`, which is to act and has nothing to discard. A play is legal, and is one of: a lone joker,
/// 57, a prime of one or two cards or below 1,000, a product of two primes below 100, and any prime that
/// goes out with three cards.
[[nodiscard]] EasyMove easy_move(const SeatView& view);

}  // namespace sosu
