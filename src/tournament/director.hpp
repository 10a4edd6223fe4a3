// What a tournament's director knows: what may be done now, and what has to follow from it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/random.hpp"
#include "tournament/entry.hpp"

namespace sosu::tournament {

enum class Phase {
  Entering,
  Playing,
  /// The round is over, and the next waits for the organiser.
  Held,
  Finished
};

Phase phase_of(const Tournament& tournament);

enum class Objection { Full, Started, NotStarted, Finished, TooFew, NoPlace, NoResult, NeedsWinner, TooLate };

/// Why a person may not make this entry now. Needs its entrant or match to exist.
std::optional<Objection> objection(const Tournament& tournament, const Entry& entry);
/// The same, for having a match played again.
std::optional<Objection> objection_to_replaying(const Tournament& tournament, MatchId match);

/// Where lots and the secrets of deals come from.
struct Chance {
  Random random;
  std::function<std::string()> secret;
};

/// Annuls the match, and pairs its players again, with new deals. After an earlier round of a round robin
/// they are left to meet in an extra round.
std::vector<Entry> replay_match(const Tournament& tournament, MatchId match, Chance& chance);

/// Makes every entry that is due, and returns them: walkovers against those who have withdrawn, annulments of
/// knockout matches whose players a correction has changed, their return once it is undone, and pairings.
/// Afterwards nothing is due.
std::vector<Entry> follow_through(Tournament& tournament, Chance& chance);

}  // namespace sosu::tournament
