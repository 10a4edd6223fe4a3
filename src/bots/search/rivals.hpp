// The opponents that a searching bot imagines. It cannot know their lists, so it invents some: part of its
// own, and numbers that pass its screen and that it pretends are prime. It never finds out whether they are.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "bots/knowledge/mind.hpp"
#include "rules/event.hpp"

namespace sosu::bots {

class Rivals {
 public:
  enum Kind { Lesser, Peer, Greater, kKinds };
  using Odds = std::array<int, kKinds>;

  explicit Rivals(const Mind& own);

  Rivals without_composites() const;

  const Mind& mind(Kind kind) const { return minds_[kind % minds_.size()]; }
  /// How likely `seat` is to be of each kind, given the primes that it has played.
  static Odds odds(Seat seat, std::span<const Event> history, const Mind& own);

 private:
  /// One of each kind, or one for all.
  std::vector<Mind> minds_;
};

}  // namespace sosu::bots
