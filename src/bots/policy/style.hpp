// The numbers that a planner runs on. They were fitted by self-play, and are fixed, as it is the baseline.
#pragma once

#include <array>

namespace sosu::bots {

struct Tuning {
  // The risk of being beaten.
  /// How far a glut or a dearth of court cards among the unseen ones changes it.
  float richness;
  /// By a number outside the book: with the rival's whole hand, and with part of it.
  float all_out_risk;
  float other_risk;
  /// When the rival is known to hold an answer.
  float sure_risk;
  float risk_scale;
  /// For 1729, against 24 cards.
  float revolution_risk;

  // The first sifting of moves, in the units of a card's worth.
  float safety;
  float finish;
  float joker_cost;
  float trump_cost;

  // The plan, in chances of winning.
  /// How much of the gap between a poor plan and an average hand a draw or a gamble makes up.
  float mending;
  /// How far to trust a trump to win the lead back.
  float counter;
  float draw_below;
  float pass_bias;
  float foul_bias;
};

/// The hand sizes at which a formula is given.
inline constexpr std::array<int, 7> kFormulaSizes = {1, 3, 6, 11, 16, 24, 36};

/// Terms of the log-odds of winning.
struct Formula {
  float leading;
  float behind;
  /// For being behind with fewer than six cards, which can follow few leads.
  float short_behind;
  float ready;
  float no_ender;
  float worth;
  float joker;
  std::array<float, kFormulaSizes.size()> own_size;
  std::array<float, kFormulaSizes.size()> rival_size;
};

struct Style {
  /// Whether it guesses and fouls on purpose.
  bool gambles;
  Tuning tuning;
  Formula formula;
};

/// `planner`: the fixed baseline.
extern const Style kPlannerStyle;
/// `normal`: the same, without gambles.
extern const Style kCarefulStyle;

}  // namespace sosu::bots
