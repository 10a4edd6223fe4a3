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

/// Card::Hidden stands for each card drawn or discarded that the writer did not see.
struct RecordedMove {
  std::optional<Card> drawn;
  /// Never a Draw. Unset if the record stops, or another player leaves, straight after the draw.
  std::optional<Action> action;
  /// Prime and Composite have no tag.
  PlayKind tag = PlayKind::Prime;
  /// Set for a foul: the cards drawn, in order.
  std::optional<Cards> penalty;
  bool went_out = false;
  /// The size of the penalty is not known, and `penalty` is empty.
  bool uncounted = false;
  /// For an unseen foul: a number of cards that fits the record. Others may fit as well.
  int laid = 0;

  /// Null unless the action is of that kind.
  template <class Kind>
  const Kind* as() const {
    return action ? std::get_if<Kind>(&*action) : nullptr;
  }
  /// A foul whose cards are not given, which is a Play of none.
  bool unseen_foul() const;
  bool has_unseen_cards() const;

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

struct WrittenCards {
  Cards cards;
  /// False for `不明`, which does not say how many.
  bool counted = true;
};

/// What stands between the brackets of a hand, a draw, a penalty or a discard. `3枚` is `???`.
Result<WrittenCards, RecordProblem> read_recorded_cards(std::string_view text);

}  // namespace sosu
