// What the options allow, what follows a play, and what a foul costs. None of these tests a number, so the
// judge, the state, the solver and the bots all ask here.
#pragma once

#include <algorithm>

#include "rules/judge.hpp"

namespace sosu {

/// The largest size of a play.
inline int most_cards(const Rules& rules) {
  return rules.max_cards.value_or(kMaxCards);
}

/// The largest size of a legal play without factors.
inline int most_bare_cards(const Rules& rules) {
  constexpr int kLongestFinish = 3;
  return rules.primes == Primes::Finish ? std::min(kLongestFinish, most_cards(rules)) : most_cards(rules);
}

/// Whether a player who comes to hold this many cards has to leave the game.
inline bool reaches_hand_limit(const Rules& rules, int cards) {
  return rules.hand_limit && cards >= *rules.hand_limit;
}

/// Whether a hand can do, now and later, all that any part of it can, but for going out.
inline bool more_cards_never_hurt(const Rules& rules) {
  return rules.primes == Primes::Any && !rules.hand_limit;
}

/// What a play that is not rejected counts as, if it is legal.
PlayKind kind_of(const Play& play, const Rules& rules);

/// Those of 57 and 1729 that are special under these rules.
std::vector<std::uint64_t> special_numbers(const Rules& rules);

/// Why a play of this kind and size is a foul even if it is true. `goes_out` says that it empties the hand.
inline std::optional<Reason> barred(const Rules& rules, PlayKind kind, int size, bool goes_out) {
  if (kind == PlayKind::Composite) return std::nullopt;
  if (rules.primes == Primes::Finish && (!goes_out || size > most_bare_cards(rules)))
    return Reason::FactorsRequired;
  if (goes_out && kind != PlayKind::Prime && rules.special_finish == SpecialFinish::Foul)
    return Reason::SpecialFinish;
  return std::nullopt;
}

/// Whether such a play can be legal, where the field and most_cards() leave room for it.
inline bool allows(const Rules& rules, PlayKind kind, int size = 1, bool goes_out = false) {
  const bool exists = (kind != PlayKind::Composite || rules.composites) &&
                      (kind != PlayKind::Cut || rules.cut) &&
                      (kind != PlayKind::Revolution || rules.revolution);
  return exists && !barred(rules, kind, size, goes_out);
}

constexpr unsigned bit_of(PlayKind kind) {
  return 1U << static_cast<unsigned>(kind);
}

/// A bit for each kind that allows() accepts.
inline unsigned allowed_kinds(const Rules& rules, int size = 1, bool goes_out = false) {
  const auto bit = [&](PlayKind kind) { return allows(rules, kind, size, goes_out) ? bit_of(kind) : 0; };
  using enum PlayKind;
  return bit(Prime) | bit(Composite) | bit(Cut) | bit(Revolution) | bit(Joker);
}

/// Whether emptying the hand makes a difference to the ruling on such a play.
inline bool finish_matters(const Rules& rules, PlayKind kind, int size) {
  return barred(rules, kind, size, true) != barred(rules, kind, size, false);
}

/// What the next play has to beat, after a legal one.
Field field_after(const Play& play, const Field& field, const Rules& rules);

/// Of `laid` cards with a number of `size`, how many stay on the field. The rest go under the stock at once.
inline int kept_on_field(const Rules& rules, int size, int laid) {
  return rules.factors == FactorReturn::WithField ? laid : size;
}

/// Where the cards of a legal play go, each in order.
struct Spread {
  Cards field;
  Cards stock;
};

Spread spread_of(const Play& play, const Rules& rules);

/// Cards to draw for a foul of `laid` cards with a number of `size`.
inline int penalty_for(const Rules& rules, int size, int laid) {
  return rules.penalty == Penalty::All ? laid : rules.penalty == Penalty::Shown ? size : 1;
}

/// What each other player gives up when the stock is this many cards short of a penalty.
inline int discards_for(const Rules& rules, int shortfall) {
  return rules.short_stock == ShortStock::Discard ? std::max(shortfall, 0) : 0;
}

struct FoulCost {
  int owed;
  /// As many of those as the stock has.
  int drawn;
  int discards;
  /// The fouler reaches the hand limit.
  bool ousts = false;
};

inline FoulCost foul_cost(const Rules& rules, int size, int laid, int held, int stock) {
  const int owed = penalty_for(rules, size, laid);
  const int drawn = std::min(owed, stock);
  if (drawn > 0 && reaches_hand_limit(rules, held + drawn)) return {drawn, drawn, 0, true};
  return {owed, drawn, discards_for(rules, owed - drawn)};
}

}  // namespace sosu
