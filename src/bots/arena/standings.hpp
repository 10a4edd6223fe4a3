// The score of a match, and what may be concluded from it. Games on one deal are not independent, so the
// variance is measured between deals.
#pragma once

#include <cstdint>
#include <vector>

namespace sosu {

struct ShareInterval {
  double low;
  double high;
};

enum class TestResult { Undecided, Gain, NoGain };

struct SequentialTest {
  /// Log-likelihood ratios past this, either way, end the test: ln 19, for 5% errors of each kind.
  static constexpr double kBound = 2.9444389791664403;

  double log_likelihood_ratio = 0;
  TestResult result = TestResult::Undecided;
};

class Standings {
 public:
  explicit Standings(int entrants) : entrants_(entrants) {}

  /// In the order that play_arena_game() numbers them.
  void add_game(int winner);

  std::int64_t games() const { return games_; }
  /// Every deal so far has been played from every seat.
  bool deal_complete() const { return games_ % static_cast<std::int64_t>(entrants_.size()) == 0; }
  std::int64_t wins(int entrant) const { return entrants_[entrant].wins; }
  double share(int entrant) const;
  /// 95%, by Wilson's method.
  ShareInterval interval(int entrant) const;
  /// Whether the first entrant's share is an even one, or `margin` more than that. Stop when this is decided.
  SequentialTest test_gain(double margin) const;

 private:
  struct Entrant {
    std::int64_t wins = 0;
    std::int64_t wins_on_this_deal = 0;
    /// Of its wins on each complete deal.
    std::int64_t sum_of_squares = 0;
  };

  /// How many independent games would say as much as these do.
  double effective_games(int entrant) const;

  std::vector<Entrant> entrants_;
  std::int64_t games_ = 0;
};

}  // namespace sosu
