// The lines of a tournament's journal. Pairings are among them, so a stored tournament reads back as it was
// played, whatever becomes of the ways of pairing.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "tournament/tournament.hpp"

namespace sosu::tournament {

struct Enter {
  std::string name;
  std::string bot;
  std::string holder;
};
/// Everyone with a token has to check in again.
struct RollCall {};
struct CheckIn {
  EntrantId entrant;
};
/// Gives a place to a latecomer, or takes back a withdrawal.
struct Admit {
  EntrantId entrant;
};
struct Withdraw {
  EntrantId entrant;
};
struct Rename {
  EntrantId entrant;
  std::string name;
};
struct Relink {
  EntrantId entrant;
  std::string holder;
};
/// These come first, and the rest keep their order.
struct Seed {
  std::vector<EntrantId> order;
};
/// The first draws everyone who has checked in. Later ones end a pause, or release a round that is held.
struct Start {};
struct Pause {};
struct Stop {};
struct Commentary {
  bool on;
};
struct DrawBracket {
  std::vector<EntrantId> places;
};
/// The next round, or more matches in an earlier one.
struct Pair {
  int round;
  int among;
  std::string secret;
  std::vector<Pairing> pairings;
};
struct GamePlayed {
  MatchId match;
  GameResult game;
};
/// One that says what the match's own games said takes back any earlier ruling.
struct Rule {
  MatchId match;
  MatchRuling ruling;
  std::string note;
  /// It gets no notice, unless it changes a result.
  bool routine = false;
};
struct Annul {
  MatchId match;
  /// See Annulment.
  bool displaced = false;
};
/// A displaced match counts again.
struct Reinstate {
  MatchId match;
};

using Entry = std::variant<Enter, RollCall, CheckIn, Admit, Withdraw, Rename, Relink, Seed, Start, Pause,
                           Stop, Commentary, DrawBracket, Pair, GamePlayed, Rule, Annul, Reinstate>;

/// False, with nothing changed, if the entry names what is not there. Whether it is wise is for objection().
[[nodiscard]] bool enter(Tournament& tournament, const Entry& entry);

/// The match lost by whoever is absent.
MatchRuling walkover(const Match& match, std::array<bool, 2> absent);

}  // namespace sosu::tournament
