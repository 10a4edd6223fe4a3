#include "bots/policy/appraisal.hpp"

#include "bots/knowledge/per_game.hpp"
#include "bots/knowledge/worth.hpp"

namespace sosu::bots {
namespace {

/// A rival who cannot beat a play draws, or fouls to draw more.
constexpr int kDrawnWhenHeld = 4;
/// The formula was fitted to the usual game, where one long prime can shed any number of cards.
constexpr float kCompositeBurden = 0.1F;

float along_sizes(const std::array<float, kFormulaSizes.size()>& values, int cards) {
  if (cards >= kFormulaSizes.back()) return values.back();
  int knot = 0;
  while (kFormulaSizes[knot + 1] <= cards) ++knot;
  const auto gap = static_cast<float>(kFormulaSizes[knot + 1] - kFormulaSizes[knot]);
  return values[knot] +
         static_cast<float>(cards - kFormulaSizes[knot]) / gap * (values[knot + 1] - values[knot]);
}

}  // namespace

Appraisal::Appraisal(const Outlook& outlook, const Formula& formula)
    : formula_(formula), stock_size_(outlook.stock_size()) {
  if (const auto most = outlook.rules.max_cards)
    card_burden_ = 0.8F / static_cast<float>(*most * (*most + 1));
  if (discipline_of(outlook.rules) == Discipline::Composite) card_burden_ += kCompositeBurden;
}

float Appraisal::log_odds_of(const Prospect& prospect) const {
  const Formula& formula = formula_;
  const int cards = size_of(prospect.hand);
  const bool leads = prospect.moment == Moment::Leading || prospect.moment == Moment::Held;
  const int drawn = prospect.moment == Moment::Held ? std::min(kDrawnWhenHeld, stock_size_) : 0;
  float log_odds = leads ? formula.leading : formula.behind + (cards < 6 ? formula.short_behind : 0);
  log_odds += formula.worth * worth_of(prospect.hand, prospect.reversed);
  log_odds += formula.joker * static_cast<float>(jokers_in(prospect.hand));
  log_odds +=
      along_sizes(formula.own_size, cards) + along_sizes(formula.rival_size, prospect.rival_cards + drawn);
  if ((prospect.hand & kEnders) == 0) log_odds += formula.no_ender;
  return prospect.ready ? log_odds + formula.ready : log_odds;
}

}  // namespace sosu::bots
