// The one or two moments that decided a game: the graph says when, and the review of that turn says why.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "study/review/turn_review.hpp"

namespace sosu {

struct DecidingMoment {
  int turn = 0;
  /// The winner's chance on either side of it, in thousandths.
  int before = 0;
  int after = 0;

  /// The winner began ahead, and no turn came near to mattering as much.
  bool is_the_deal() const { return turn == 0 && before == after; }
};

/// In order of play. `chances` are the winner's, in thousandths, before each turn and at the end. There are
/// none for a game without a winner or without a graph.
std::vector<DecidingMoment> deciding_moments(const ReplayedGame& game,
                                             std::span<const std::optional<int>> chances);

struct Cause {
  /// Those that set `line` say so.
  enum class Kind {
    Deal,
    Draw,
    Penalty,
    LuckyGuess,
    FailedGuess,
    SoundMove,  // a loser's, which turned out badly through no fault of theirs
    // The rest are by play.
    Run,            // line: the winner's plays from here, none of which was answered
    GoodMove,       // any other move of the winner's
    Mistake,        // the review's better choice tells more
    UnknownNumber,  // line: a way out, had the loser known it
    Forfeit,        // a player left, or ran out of time
  };

  Kind kind;
  std::vector<Play> line;

  bool by_luck() const { return kind <= Kind::SoundMove; }
};

/// The stable snake_case name.
std::string_view code(Cause::Kind kind);

/// `review` and `player` are those of the moment's turn. Needs the game to have a winner.
Cause cause_of(const ReplayedGame& game, const DecidingMoment& moment,
               const std::optional<TurnReview>& review, const PlayerKnowledge& player);

}  // namespace sosu
