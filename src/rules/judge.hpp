// The one judge (素数判定員). Every front end, bot and record checker calls it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "number/natural.hpp"
#include "rules/play.hpp"
#include "rules/rules.hpp"

namespace sosu {

inline constexpr std::uint64_t kCutNumber = 57;
inline constexpr std::uint64_t kRevolutionNumber = 1729;

/// What a play has to beat.
struct Field {
  /// Of the play on top; 0 when the field is empty.
  int cards = 0;
  Natural value;
  bool reversed = false;

  bool empty() const { return cards == 0; }
  bool beaten_by(const Natural& other) const { return empty() || (reversed ? other < value : other > value); }

  friend bool operator==(const Field&, const Field&) = default;
};

enum class Ruling { Legal, Foul, Rejected };
enum class PlayKind { Prime, Composite, Cut, Revolution, Joker };

constexpr bool clears_field(PlayKind kind) {
  return kind == PlayKind::Cut || kind == PlayKind::Joker;
}

constexpr bool reverses(PlayKind kind) {
  return kind == PlayKind::Revolution;
}

enum class Reason {
  None,
  // Fouls.
  NotPrime,
  BaseNotPrime,
  WrongProduct,
  SpecialFinish,
  FactorsRequired,
  // Rejected plays.
  NoCards,
  NotInHand,
  UndeclaredJoker,
  TooManyDigits,
  LeadingZero,
  FactorBelowTwo,
  SingleFactor,
  JokerWithFactors,
  CompositesOff,
  OverMaxCards,
  WrongCardCount,
  TooSmall,
  TooLarge,
  // Other actions that a game rejects.
  GameOver,
  NotYourTurn,
  NotInGame,
  AlreadyDrew,
  StockEmpty,
  MustDiscard,
  NothingToDiscard,
  WrongDiscardCount,
};

/// The stable snake_case names.
std::string_view code(Ruling ruling);
std::string_view code(PlayKind kind);
std::string_view code(Reason reason);

struct Verdict {
  Ruling ruling = Ruling::Rejected;
  /// For a legal play, and for a SpecialFinish foul.
  PlayKind kind = PlayKind::Prime;
  Reason reason = Reason::None;
  /// Unset for a lone joker, and where the cards spell no number.
  std::optional<Natural> value;
  /// For BaseNotPrime: the first such base.
  std::optional<Natural> base;

  bool legal() const { return ruling == Ruling::Legal; }

  friend bool operator==(const Verdict&, const Verdict&) = default;
};

/// What a judge who does not see the hand is told.
struct Hearing {
  /// The play is the whole of the player's hand.
  bool goes_out = false;
  /// A house rule for real cards: a play that does not beat the field is a foul, and not taken back.
  bool penalises_too_weak = false;
};

/// Rules on a play without changing anything. A foul is a move; a rejection is not.
[[nodiscard]] Verdict judge(const Play& play, const Field& field, const Rules& rules, Hearing hearing = {});
/// The same, and also whether the hand holds the cards and may go out on them.
[[nodiscard]] Verdict judge(const Play& play, const Field& field, const Rules& rules, const Hand& hand);

/// Why the play is no move at all, if it is not. Tests no number, so a bot may ask without learning a prime.
[[nodiscard]] std::optional<Reason> rejection(const Play& play, const Field& field, const Rules& rules);

/// What the factor cards multiply out to; nothing once that passes 512 bits. Needs every joker declared.
[[nodiscard]] std::optional<Natural> product_of(const std::vector<Power>& factors);

/// Cards to draw if this play is a foul.
[[nodiscard]] int penalty_for(const Play& play, const Rules& rules);

}  // namespace sosu
