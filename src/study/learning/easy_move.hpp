// A hint for a beginner: a move that they could have found and checked themselves, and the reason for it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "rules/action.hpp"
#include "rules/seat_view.hpp"

namespace sosu {

inline constexpr int kEasyCards = 3;
inline constexpr std::uint64_t kEasyPrimesBelow = 1000;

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
  /// A draw, and a pass, although the rules of thumb advise something else.
  DrawFirst,
  KeepCards,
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

/// An action that the game allows in place of easy_move()'s, with its reason. Nothing if it is not easy.
[[nodiscard]] std::optional<EasyMove> as_easy_move(const Action& action, const SeatView& view);

}  // namespace sosu
