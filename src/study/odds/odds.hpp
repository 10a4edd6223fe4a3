// How often a play holds: the chance that the opponent has an answer, with every unseen card equally likely.
#pragma once

#include <optional>
#include <vector>

#include "solver/sure_win.hpp"

namespace sosu::study {

/// For each size of hand: about a quarter of a second.
inline constexpr std::uint64_t kUsualOddsWork = 6'000'000;

struct OddsOptions {
  Answers answers = Answers::Any;
  /// If set, the opponent keeps to these numbers, the lone joker, 57 and 1729.
  const PrimeList* repertoire = nullptr;
  std::uint64_t work = kUsualOddsWork;
  StopCheck stop;
};

struct LikelyAnswer {
  Play play;
  /// That they can lay this number, in any way.
  double chance = 0;
};

struct Odds {
  /// In the opponent's hand.
  int cards = 0;
  double beaten = 0;
  /// 0 if `beaten` is exact. Otherwise it is a share of this many deals, with a 95% interval.
  int deals = 0;
  double low = 0;
  double high = 0;
  /// Likeliest first.
  std::vector<LikelyAnswer> answers;
  /// There may be others.
  bool more_answers = false;

  bool exact() const { return deals == 0; }
};

struct TrumpOdds {
  Odds now;
  /// Unset where the stock or the rules do not allow it.
  std::optional<Odds> after_draw;
  /// They draw, and then foul with the whole hand.
  std::optional<Odds> after_foul;
};

/// The play is on the situation's field, which is empty after a cut or a lone joker.
[[nodiscard]] Odds odds_against(const Situation& situation, const OddsOptions& options);
[[nodiscard]] TrumpOdds trump_odds(Situation situation, const OddsOptions& options);

}  // namespace sosu::study
