// Chooses a level's numbers by what they win. Each round holds a trial of some of the list, some promising
// outsiders and some new ones, and then keeps the best of all that it has tried.
#pragma once

#include <map>

#include "bots/levels.hpp"
#include "candidates.hpp"
#include "trial.hpp"

namespace sosu::train {

struct Brief {
  const bots::Level& level;
  /// What the level below knows, which this one keeps.
  PrimeList kept;
  std::size_t entries;
  int most_cards;
};

class Chooser {
 public:
  /// It improves on `start`.
  Chooser(const bots::Network& network, Brief brief, const PrimeList& start, std::uint64_t seed);

  /// How many numbers joined the list.
  int hold_round(int games);
  PrimeList list() const;

 private:
  /// All of it fades from round to round, since the list around it changes.
  struct Record {
    Natural value;
    bool listed = false;
    double games = 0;
    double uses = 0;
    /// What its uses gained: as those of their sorts do, and beyond that.
    double usual_gain = 0;
    double own_gain = 0;

    /// In games won, for each game played, with this many standard errors added.
    double worth(double errors) const;
  };
  struct Mean {
    double total = 0;
    double count = 0;
  };

  Record* enter(const Natural& value);
  std::vector<Record*> pick_for_trial();
  bots::Mind mind_of(std::vector<Natural> chosen) const;
  void record(const std::vector<Use>& uses);
  int revise_list();

  const bots::Network& network_;
  Brief brief_;
  /// Knows what a person at the level might, so that the list is not fitted to meet only itself.
  bots::Mind textbook_;
  Candidates candidates_;
  Random random_;
  std::unordered_set<Strength> kept_;
  std::map<Strength, Record> records_;
  std::array<Mean, Use::kSorts> sorts_{};
};

}  // namespace sosu::train
