// A record stepped through once, so that any of its positions can be looked at, or played on from.
#pragma once

#include <vector>

#include "notation/record/replay.hpp"

namespace sosu {

/// A point at which a player chose something.
struct RecordPoint {
  /// Lines of play before it.
  int turn = 0;
  /// Whether the draw on the next line, if it has one, has been made.
  bool drawn = false;

  friend bool operator==(const RecordPoint&, const RecordPoint&) = default;
};

class ReplayedGame {
 public:
  /// Needs the record's start to have players. A record with an error is replayed up to it.
  explicit ReplayedGame(RecordedGame record);

  const RecordedGame& record() const { return record_; }
  int turns() const { return static_cast<int>(turns_.size()); }
  int players() const { return start_.game().players(); }
  const ReplayedTurn& turn(int index) const { return turns_[index]; }

  /// `point.turn` may be turns(), for the position that the record ends in. A hand that sight() does not know
  /// holds stand-ins, which must not be shown.
  const Game& at(RecordPoint point) const;
  RecordSight sight(RecordPoint point) const;
  /// Whether the record gives every card up to this point.
  bool is_open(RecordPoint point) const;
  /// With nothing hidden that the record tells.
  Events events_before(RecordPoint point) const;
  Events history(Seat viewer, RecordPoint point) const;

  /// The same position with its own future: the cards whose order nobody could know are shuffled afresh.
  /// Needs is_open().
  Game play_on(RecordPoint point, Random random) const;

 private:
  RecordedGame record_;
  PartialGame start_;
  std::vector<ReplayedTurn> turns_;
};

}  // namespace sosu
