// Proves forced wins between two players who know every card. It plays from books, and tests no number.
#pragma once

#include <unordered_map>
#include <vector>

#include "bots/network/survey.hpp"

namespace sosu::bots {

class Prover {
 public:
  /// What becomes of a number that the defender does not know.
  enum class Guesses { Fail, Stand };

  Prover(Surveyor& surveyor, Seat attacker, const Mind& attacks, const Mind& defends, Guesses guesses)
      : surveyor_(surveyor), attacker_(attacker), attacks_(attacks), defends_(defends), guesses_(guesses) {}

  /// The attacker's moves that win soonest, if `work` positions are enough to find any. Needs all_open().
  std::vector<Move> winning_moves(const State& state, std::uint64_t work);

 private:
  /// In moves of the attacker, not counting draws.
  struct Bounds {
    int fails_in = 0;
    int wins_in = kTurnLimit;
  };

  void spend(std::uint64_t steps);
  bool wins(const State& state, int moves);
  bool wins_after(const State& state, const Move& move, int moves);
  bool attack(const State& state, int moves);
  bool defence_fails(const State& state, int moves);
  /// Nothing if one of the defender's moves would bring in a card or a number that is not known.
  std::optional<std::vector<Move>> moves_of(const State& state, const Outlook& outlook);

  Surveyor& surveyor_;
  Seat attacker_;
  const Mind& attacks_;
  const Mind& defends_;
  Guesses guesses_;
  std::unordered_map<std::uint64_t, Bounds> bounds_;
  std::uint64_t work_left_ = 0;
};

}  // namespace sosu::bots
