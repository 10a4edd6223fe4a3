// The things that a review can prove rather than estimate: finishes, sure wins, and primes in a foul's cards.
#pragma once

#include <optional>
#include <vector>

#include "notation/prime_list.hpp"
#include "rules/game.hpp"
#include "support/budget.hpp"

namespace sosu {

/// Each search looks only at the view of the player to act, and gives nothing if it runs out of work.
class Prover {
 public:
  /// Keeps `known`, which may be null to allow every number.
  Prover(const Game& game, const PrimeList* known, StopCheck stop);

  /// A play of the whole hand.
  std::optional<Play> finish() const;
  /// A finish or, against one opponent, a line that nothing can stop. Empty if there is none.
  std::vector<Play> sure_win() const;
  /// A sure win that starts with this play, whether or not the play is known.
  std::vector<Play> sure_win_from(const Play& play) const;
  /// The strongest prime that beats the field.
  std::optional<Play> answer() const;
  /// A prime that these cards could have been laid as.
  std::optional<Play> prime_of(const Hand& cards) const;

 private:
  Budget budget() const;
  std::optional<Play> strongest_prime(const Hand& cards, int count) const;

  const PrimeList* known_;
  StopCheck stop_;
  SeatView view_;
};

}  // namespace sosu
