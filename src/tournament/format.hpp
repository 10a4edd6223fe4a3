// The shape of a tournament: who meets whom, how long a match is, and what it is worth.
#pragma once

namespace sosu::tournament {

inline constexpr int kMostEntrants = 256;
inline constexpr int kMostBlocks = 64;
inline constexpr int kMostSwissRounds = 32;
/// No match is longer, however many of its games are drawn.
inline constexpr int kLongestMatch = 99;

enum class System { RoundRobin, Knockout, Swiss, Blocks };

/// What earns a point, or half of one if it is drawn.
enum class Scoring { Matches, Games };

struct Format {
  System system = System::RoundRobin;
  /// A match is this many games; or with 0, it goes to the first with `wins`. The knockout after blocks
  /// always goes by `wins`.
  int games = 0;
  int wins = 1;
  /// If not 0, a knockout's matches go to the first with this many wins once `late_from` players are left.
  int late_wins = 0;
  int late_from = 8;
  /// Of a Swiss. With 0, enough to leave one player unbeaten.
  int rounds = 0;
  int blocks = 2;
  /// How many go on from each block.
  int advance = 2;
  Scoring scoring = Scoring::Matches;
  /// From a match's second game on. Otherwise the first move alternates.
  bool loser_starts = false;
  /// Every table of a round gets the same deals.
  bool duplicate = false;
  /// Each round after the first waits for the organiser.
  bool held_rounds = false;
};

struct MatchLength {
  /// One of these is 0.
  int games;
  int wins;
  /// A match that is level after its games goes on until it is not.
  bool needs_winner;

  /// What the winner of a match that was never played is given.
  int walkover() const { return games + wins; }
};

/// `among` is how many places a knockout's round has, and 0 in any other.
inline MatchLength match_length(const Format& format, int among) {
  const bool knockout = among > 0;
  if (knockout && format.late_wins > 0 && among <= format.late_from) return {0, format.late_wins, true};
  if (format.games > 0 && !(knockout && format.system == System::Blocks)) return {format.games, 0, knockout};
  return {0, format.wins, knockout};
}

}  // namespace sosu::tournament
