// Plays games and turns their decisions into lessons.
//
// Seats move by the policy, from their own view. Beside each decision the tree tries a handful of moves on
// the real deal. Nobody acts on what it finds, and the policy is never told the hidden cards, so over many
// lessons it learns each move's worth on the deals that really lie behind such a view.
#pragma once

#include <vector>

#include "bots/network/network.hpp"
#include "lesson.hpp"

namespace sosu::train {

struct Course {
  const bots::Network& network;
  /// Earlier ones, which take some of the seats.
  std::vector<const bots::Network*> elders;
  /// Simulations for each move. With none, `planner` plays every seat and the lessons imitate it.
  int simulations = 1;
  std::size_t lessons = 0;
  std::uint64_t seed = 0;
};

struct Harvest {
  std::vector<Lesson> lessons;
  int games = 0;
};

Harvest self_play(const Course& course);

}  // namespace sosu::train
