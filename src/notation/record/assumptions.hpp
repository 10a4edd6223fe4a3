// What a record leaves open: which way up it starts, how large its unseen fouls were, and whether the stock
// kept its order. Each is taken the simplest way, until a line fits only another.
#pragma once

#include <functional>
#include <optional>

#include "notation/record/game_so_far.hpp"

namespace sosu {

class Assumptions {
 public:
  /// Takes a starting revolution from the `[R]` of the first turn.
  void open_with(const WrittenMove& first, Rules& rules);
  /// As check_turn(), revising what is assumed if that makes the turn fit.
  std::optional<RecordProblem> check(const GameSoFar& so_far, Seat seat, WrittenMove& written);
  /// Looks for other assumptions about the unseen cards under which a line `fits`: larger fouls, then a stock
  /// that is out of order. If there are none, the earlier ones stay.
  bool mend(const GameSoFar& so_far, Seat seat, const std::function<bool()>& fits);

 private:
  std::optional<RecordProblem> check_in_the_dark(const GameSoFar& so_far, Seat seat, WrittenMove& written);
  bool enlarge_fouls(const GameSoFar& so_far, Seat seat, const std::function<bool()>& fits);

  /// The game opens with `[R]A729`, which may mark that revolution or one in force before it.
  bool may_start_reversed_ = false;
  /// Turns replayed in the search for sizes that fit.
  std::size_t effort_ = 0;
};

}  // namespace sosu
