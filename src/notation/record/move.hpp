// What follows the name on one line of a record, such as `D(5)57[GC]` or `TTJ,P(479)`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "notation/record/problem.hpp"
#include "rules/action.hpp"
#include "rules/judge.hpp"
#include "support/result.hpp"

namespace sosu {

struct RecordedMove {
  std::optional<Card> drawn;
  /// Never a Draw. Unset if the record stops, or another player leaves, straight after the draw.
  std::optional<Action> action;
  /// Prime and Composite have no tag.
  PlayKind tag = PlayKind::Prime;
  /// Set for a foul: the cards drawn, in order.
  std::optional<Cards> penalty;
  bool went_out = false;

  friend bool operator==(const RecordedMove&, const RecordedMove&) = default;
};

/// `[GC]`, `[RR]`, `[IN]` or nothing.
std::string_view tag_of(PlayKind kind);
/// The standard form. CallTime has none, since a comment records it.
std::string to_string(const RecordedMove& move);

/// A move as someone wrote it, before the game has checked it.
struct WrittenMove {
  RecordedMove move;
  /// Its digits may turn out to mean other cards.
  std::string play_text;
  /// `[R]`.
  bool marked_reversed = false;
};

/// Takes text that has been through fold_width(). The problem has no line yet.
Result<WrittenMove, RecordProblem> read_move(std::string_view text);

/// The cards between the brackets of a hand, a draw, a penalty or a discard.
Result<Cards, RecordProblem> read_recorded_cards(std::string_view text);

}  // namespace sosu
