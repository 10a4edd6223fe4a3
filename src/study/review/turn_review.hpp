// The verdict on one turn of a record, from what its player could see and could know.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "study/review/knowledge.hpp"
#include "study/review/replayed_game.hpp"

namespace sosu {

enum class Grade { Best, Good, Inaccuracy, Mistake, Blunder };

/// Something that a player would want pointed out, whatever the grade.
struct Remark {
  /// Each names the fields that it sets.
  enum class Kind {
    SureWin,        // line: the move starts it
    MissedFinish,   // line, drawn
    MissedSureWin,  // line, drawn
    UnknownFinish,  // line: the hand was one play, though not one that the player knows
    FailedGuess,    // chance that it was prime
    LuckyGuess,     // chance: a prime that is not on the player's own list
    BeyondLevel,    // chance: a prime that the level does not know, taken as memorised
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
};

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
};

inline constexpr std::uint64_t kUsualReviewWork = 1500;

struct ReviewEffort {
  /// Simulations for a choice. One that looks poor gets twice as many again.
  std::uint64_t work = kUsualReviewWork;
  StopCheck stop;
};

[[nodiscard]] std::optional<Unjudged> why_unjudged(const ReplayedGame& game, int turn);

/// Nothing for a line that was no choice of a move, such as leaving or running out of time, or that
/// why_unjudged() objects to. Unless stopped, the same everywhere and every time.
[[nodiscard]] std::optional<TurnReview> review_turn(const ReplayedGame& game, int turn,
                                                    const Knowledge& knowledge, const ReviewEffort& effort);

}  // namespace sosu
