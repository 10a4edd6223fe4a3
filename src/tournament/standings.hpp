// Points, tie-breaks and ranks, worked out afresh from the matches that are decided and not sealed.
// docs/events.md states them.
#pragma once

#include <vector>

#include "tournament/tournament.hpp"

namespace sosu::tournament {

struct Tally {
  int won = 0;
  int drawn = 0;
  int lost = 0;

  friend bool operator==(const Tally&, const Tally&) = default;
};

struct Placing {
  EntrantId entrant;
  /// From 1. Players whom nothing separates share a rank, and are listed by seed.
  int rank = 1;
  int half_points = 0;
  /// A bye in a Swiss counts as a match won by walkover.
  Tally matches;
  Tally games;
  /// In a Swiss, the sum of the opponents' points.
  int opponents_half_points = 0;
  /// With duplicate deals, in thousandths of a game: over each deal, the player's result less the mean result
  /// of the others who held the same cards.
  int versus_field = 0;

  friend bool operator==(const Placing&, const Placing&) = default;
};

/// Before any knockout: block after block, each ranked by itself.
std::vector<Placing> group_standings(const Tournament& tournament);

/// By entrant: the rank that those give, or 0.
std::vector<int> block_ranks(const Tournament& tournament);

/// Of the whole tournament. A knockout ranks by how far each player got, and after blocks adds nothing to the
/// figures.
std::vector<Placing> standings(const Tournament& tournament);

/// By deal of the sitting: how the player who moved first fared, over the tables. It leaves out deals that
/// are sealed, and matches whose score a ruling has changed.
std::vector<Tally> first_player_results(const Tournament& tournament, const Sitting& sitting);

}  // namespace sosu::tournament
