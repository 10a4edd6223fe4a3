// The game whose record is being checked, as the parts of the checker share it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

#include "notation/plain_text.hpp"
#include "notation/record/partial_game.hpp"
#include "notation/record/seating.hpp"

namespace sosu {

struct GameSoFar {
  PartialGame& partial;
  RecordedGame& recorded;
  const Seating& seating;
  /// The one being checked.
  std::int64_t line;

  const Game& game() const { return partial.game(); }

  /// Starts again, under what `recorded` assumes now. False if a turn does not fit that.
  bool replay() const {
    partial = PartialGame(recorded);
    return std::all_of(recorded.turns.begin(), recorded.turns.end(), [&](const RecordedTurn& turn) {
      Events events;
      return partial.follow_draw(turn, events) && partial.follow_action(turn, events);
    });
  }

  void warn(RecordProblem warning) const {
    warning.line = line;
    recorded.warnings.push_back(std::move(warning));
  }

  /// Problems use the label, since that is what the reader will find on the line.
  std::string name_of(Seat seat) const { return printable(seating.label(seat)); }
  std::string line_text(Seat seat, const RecordedMove& move) const {
    return name_of(seat) + ':' + to_string(move);
  }
};

}  // namespace sosu
