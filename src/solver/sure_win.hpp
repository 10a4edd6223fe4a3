// Lines that go out whatever the opponent holds, draws or fouls for.
//
// A line is a fixed list of plays that empties the hand, with no draw or pass of the player's own. Each play
// before the last is a cut, a lone joker, or one that the opponent can neither answer nor meet with a foul
// that makes the player discard part of the hand.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "notation/prime_list.hpp"
#include "solver/search.hpp"
#include "solver/situation.hpp"
#include "support/budget.hpp"

namespace sosu {

/// Primes supposes that the opponent plays no composite. A joker, 57 and 1729 are answers either way.
enum class Answers { Any, Primes };

struct SureWinOptions {
  Answers answers = Answers::Any;
  /// If set, the line keeps to these numbers, the lone joker, 57 and 1729. The opponent is not held to it.
  const PrimeList* repertoire = nullptr;
  int most_plays = kMaxCards;
  /// If set, the line begins with this play, which is legal, leaves cards, and is held to neither limit
  /// above.
  const Play* after = nullptr;
};

struct SureWin {
  /// None proves that no line exists.
  SearchStatus status = SearchStatus::None;
  std::vector<Play> line;
};

/// Tries short lines first. With a repertoire, tests no number of the player's own.
[[nodiscard]] SureWin find_sure_win(const Situation& situation, const SureWinOptions& options,
                                    Budget& budget);

/// How an opponent with the right cards stops a line.
struct Refutation {
  struct Foul {
    Numeral number;
    /// Laid beside the number only to raise the penalty.
    int factor_cards = 0;
    int penalty = 0;
  };

  /// Before the last turn, a turn without a foul is a pass.
  struct Turn {
    /// The play of the line that it follows, from 0.
    int after = 0;
    bool draws = false;
    std::optional<Foul> foul;
  };

  std::vector<Turn> turns;
  /// The last turn ends with this legal play, or else with a foul that costs the player `discards` cards.
  std::optional<Play> answer;
  int discards = 0;
};

struct LineCheck {
  enum class Outcome {
    Sure,
    /// Nothing can stop these plays, but cards are left.
    Unfinished,
    Illegal,
    Refuted,
    Unknown,
  };

  Outcome outcome = Outcome::Sure;
  /// For Illegal, Refuted and Unknown: the play at fault, from 0.
  int play = 0;
  /// For Illegal.
  Verdict verdict;
  /// For Refuted. The opponent draws and fouls in it only where they have to.
  Refutation refutation;
};

/// Checks a line, or the start of one, that came from anywhere.
[[nodiscard]] LineCheck check_line(const Situation& situation, std::span<const Play> line, Answers answers,
                                   Budget& budget);

}  // namespace sosu
