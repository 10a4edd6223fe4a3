// The mistakes that one player makes again and again, of the sorts that need no search to see.
#pragma once

#include <map>
#include <vector>

#include "rules/pack.hpp"
#include "study/review/replayed_game.hpp"

namespace sosu {

struct Habit {
  enum class Kind {
    SameFoul,         // one number, taken for a prime
    MultipleOfThree,  // a short foul that adding its digits would have caught
    MultipleOf1001,   // the same for the test by 7, 11 and 13
    WrongOrder,       // a foul whose cards make a prime that they know
    WrongFactors,     // a short composite that does not multiply out
    MissedFinish,     // they led, held a prime that they know, and went on to lose
    OutOfTime,
  };

  Kind kind;
  int times = 0;
  /// The latest time: its game's number, its turn, what was laid and what would have done.
  std::int64_t game = 0;
  int turn = 0;
  std::optional<Play> laid;
  std::optional<Play> right;
};

/// The stable snake_case name.
std::string_view code(Habit::Kind kind);

class Habits {
 public:
  void add(const ReplayedGame& game, Seat seat);
  /// Those that came more than once, commonest first.
  std::vector<Habit> recurring() const;

 private:
  void add_foul(const Fouled& foul, Habit slip);

  std::vector<Habit> slips_;
  /// Slips only if these cards make a prime that the player knows, which a later game may show.
  std::vector<std::pair<Pack, Habit>> suspects_;
  std::map<Pack, Play> primes_;
};

}  // namespace sosu
