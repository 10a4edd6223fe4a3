// The primes and composites that one player has laid in a file of games.
#pragma once

#include <map>
#include <vector>

#include "notation/prime_list.hpp"
#include "notation/record/recorded_game.hpp"

namespace sosu {

/// Null unless the turn lays a prime or a composite that stands.
const Play* number_laid(const RecordedTurn& turn, const Rules& rules);

/// Adds the number of such a play.
void learn(PrimeList& list, const Play& play);

class PlayedNumbers {
 public:
  struct Number {
    /// As it was laid with the fewest jokers.
    Play play;
    int games = 0;
    std::int64_t last_game = 0;
  };

  void add(const RecordedGame& game, Seat seat);

  /// Those of most games first, and then the largest.
  std::vector<Number> by_use() const;
  /// The first dozen of those that have more than one card and were laid in more than one game.
  std::vector<Number> favourites() const;
  /// Without those that were laid only in the game of this number.
  PrimeList list(std::int64_t but_game = 0) const;
  /// Nobody has the same seat in game after game: such a name, like A in many files, stands for the seat.
  bool names_a_seat() const;

 private:
  std::map<Natural, Number> numbers_;
  int games_ = 0;
  /// A bit for each.
  unsigned seats_ = 0;
};

}  // namespace sosu
