// The verdict on one turn of a record, from what its player could see and could know.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "study/review/choices.hpp"

namespace sosu {

enum class Grade { Best, Good, Inaccuracy, Mistake, Blunder };

/// Something that a player would want pointed out, whatever the grade.
struct Remark {
  /// Each names the fields that it sets.
  enum class Kind {
    SureWin,        // line: the move starts it; chance: the least that the graph may then show
    MissedFinish,   // line, drawn
    MissedSureWin,  // line, drawn
    UnknownFinish,  // line: the hand was one play, though not one that the player knows
    WorthLearning,  // line, to_learn, drawn; chance: what that plan was worth
    FailedGuess,    // chance that it was prime
    LuckyGuess,     // chance: a prime off the player's own list, or an all-out gamble
    BeyondLevel,    // chance: a prime that they had not shown they knew, taken as memorised
    CertainFoul,    // the player could tell: a tactic or a slip
    KnownOrder,     // line: a known prime in a foul's cards
    UnknownOrder,   // line: any other
    LuckyDraw,      // chance: gained beyond what a draw was worth
    UnluckyDraw,    // chance: lost
    UnknownCount,   // another hand's size is not recorded, so the least that fits is assumed
  };

  Kind kind;
  std::vector<Play> line;
  std::optional<float> chance;
  /// Whether the line is from the position after the turn's draw.
  bool drawn = false;
  /// The plays of the line that the player is not known to know.
  std::vector<Play> to_learn;
};

/// A certain foul of more cards than this is taken to be on purpose.
inline constexpr int kLongestSlip = 4;

/// Why a move cannot be judged.
enum class Unjudged { HandUnseen, MoveUnseen };

/// The stable snake_case names.
std::string_view code(Unjudged reason);
std::string_view code(Grade grade);
std::string_view code(Remark::Kind kind);

/// A turn has up to two choices: whether to draw, and what to do next. This is about the costlier one.
struct TurnReview {
  Grade grade = Grade::Best;
  /// Whether that choice came after a draw.
  bool drawn = false;
  /// Its chances here are the player's own: with the other hands unseen, and of being the next to go out.
  Candidate played;
  /// The chance given up.
  float loss = 0;
  /// Up to three, best first.
  std::vector<Candidate> better;
  std::vector<Remark> remarks;

  /// Null if it has none of the kind.
  const Remark* remark(Remark::Kind kind) const;
};

[[nodiscard]] std::optional<Unjudged> why_unjudged(const ReplayedGame& game, int turn);

/// Nothing for a line that was no choice of a move, such as leaving or running out of time, or that
/// why_unjudged() objects to. `player` is the one who moves. Unless stopped, the same
/// everywhere and every time.
[[nodiscard]] std::optional<TurnReview> review_turn(const ReplayedGame& game, int turn,
                                                    const PlayerKnowledge& player,
                                                    const ReviewEffort& effort);

}  // namespace sosu
