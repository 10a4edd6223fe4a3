// What `sosu plan` and `sosu odds` take, on random hands and plays.
#include <algorithm>
#include <cstdio>

#include "deals.hpp"
#include "measure.hpp"
#include "solver/primes.hpp"
#include "study/board/advice.hpp"
#include "study/board/board.hpp"
#include "study/odds/odds.hpp"
#include "study/puzzles/rally.hpp"

namespace sosu::bench {
namespace {

Situation lead_against_a_dealt_hand(const Hand& hand) {
  constexpr int kDealt = 11;
  const int held = std::min(kDealt, Rules().deck().size() - hand.size());
  return *with_rest_in_stock({.hand = hand, .opponent = Hand(Cards(held, Card::Hidden))});
}

void print_times(const std::string& work, std::vector<double> times, double limit) {
  std::sort(times.begin(), times.end());
  print_limit(work + ", the median", times[times.size() / 2], limit);
  print_limit("the slowest of them", times.back(), limit);
}

void plan_row(int cards, int hands, double limit) {
  Random random(cards);
  std::vector<double> times(hands);
  for (double& time : times) {
    const SeatView view =
        study::Board::from(lead_against_a_dealt_hand(random_hand(random, cards)), {})->view(0);
    const double start = seconds_on(Clock::Processor);
    const Analyst analyst = *study::make_adviser({std::string(study::kUsualAdviceLevel)});
    (void)study::advise(analyst, view, {}, {.work = study::kUsualPlanWork});
    time = seconds_on(Clock::Processor) - start;
  }
  print_times("plan: " + std::to_string(hands) + " hands of " + std::to_string(cards) + " cards", times,
              limit);
}

/// The play is the largest prime of 1 to 12 cards from a hand of 14, as a trump would be.
void odds_row() {
  constexpr std::size_t kPlays = 48;
  Random random(16);
  std::vector<double> times;
  int exact = 0;
  while (times.size() < kPlays) {
    const Hand hand = random_hand(random, 14);
    Budget budget;
    const std::optional<Play> play = find_prime({hand, static_cast<int>(1 + times.size() % 12)}, budget).play;
    if (!play) continue;
    Situation situation = lead_against_a_dealt_hand(hand);
    study::lay_own(situation, *play);
    const double start = seconds_on(Clock::Processor);
    exact += study::trump_odds(situation, {}).now.exact() ? 1 : 0;
    times.push_back(seconds_on(Clock::Processor) - start);
  }
  print_times("odds: " + std::to_string(kPlays) + " plays of 1 to 12 cards", times, 1);
  std::printf("  %d are exact against 11 cards\n", exact);
}

}  // namespace

void analysis_rows() {
  plan_row(11, 30, 1);
  plan_row(40, 10, 3);
  odds_row();
}

}  // namespace sosu::bench
