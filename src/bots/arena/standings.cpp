#include "bots/arena/standings.hpp"

#include <algorithm>
#include <cmath>

namespace sosu {

void Standings::add_game(int winner) {
  ++games_;
  ++entrants_[winner].wins;
  ++entrants_[winner].wins_on_this_deal;
  if (!deal_complete()) return;
  for (Entrant& entrant : entrants_) {
    entrant.sum_of_squares += entrant.wins_on_this_deal * entrant.wins_on_this_deal;
    entrant.wins_on_this_deal = 0;
  }
}

double Standings::share(int entrant) const {
  return games_ == 0 ? 0 : static_cast<double>(wins(entrant)) / static_cast<double>(games_);
}

double Standings::effective_games(int entrant) const {
  const Entrant& score = entrants_[entrant];
  const auto seats = static_cast<std::int64_t>(entrants_.size());
  const std::int64_t whole_deals = games_ / seats;
  if (whole_deals == 0) return static_cast<double>(games_);
  const auto deals = static_cast<double>(whole_deals);
  const auto won = static_cast<double>(score.wins - score.wins_on_this_deal);
  const double spread = static_cast<double>(score.sum_of_squares) - won * won / deals;
  const double spread_if_independent = won * (1 - won / (deals * static_cast<double>(seats)));
  // As if a few more deals had shown independence, so that a short or one-sided match cannot look exact.
  constexpr double kPrior = 2;
  return static_cast<double>(games_) * (spread_if_independent + kPrior) / (spread + kPrior);
}

ShareInterval Standings::interval(int entrant) const {
  if (games_ == 0) return {0, 1};
  constexpr double kZ = 1.959963984540054;
  const double p = share(entrant);
  const double pull = kZ * kZ / effective_games(entrant);
  const double centre = (p + pull / 2) / (1 + pull);
  // Unlike the rest of libm, a square root is exact everywhere.
  const double reach = std::sqrt(pull * p * (1 - p) + pull * pull / 4) / (1 + pull);
  return {std::clamp(centre - reach, 0.0, p), std::clamp(centre + reach, p, 1.0)};
}

SequentialTest Standings::test_gain(double margin) const {
  // The normal approximation to Wald's ratio, with the variance midway between the two hypotheses.
  const double midway = 1 / static_cast<double>(entrants_.size()) + margin / 2;
  SequentialTest test{margin * (share(0) - midway) * effective_games(0) / (midway * (1 - midway))};
  if (deal_complete() && std::abs(test.log_likelihood_ratio) >= SequentialTest::kBound) {
    test.result = test.log_likelihood_ratio > 0 ? TestResult::Gain : TestResult::NoGain;
  }
  return test;
}

}  // namespace sosu
