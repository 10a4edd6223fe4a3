// Marks the answer to a drill's question, and gathers the facts that teach why.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "number/factoring.hpp"
#include "rules/judge.hpp"
#include "study/drills/drill.hpp"

namespace sosu::study {

/// A divisibility test that can be done at the table, worked through.
struct Shortcut {
  /// 3, or 1001 for 7, 11 and 13 at once.
  int test = 3;
  /// For 3, the cards. For 1001, the digits in threes, signed in turn so that the total is not negative.
  std::vector<int> terms;
  int total = 0;
  /// Those of the tested primes that divide the total, and so the number.
  std::vector<int> divisors;
};

Shortcut shortcut_for(const Numeral& number, int test);

struct Fact {
  Natural value;
  bool prime = false;
  /// For a composite.
  Factors factors;
  /// One that finds a factor, or the one that was asked about.
  std::optional<Shortcut> shortcut;
};

enum class Mark {
  Right,
  WrongChoice,
  Illegal,
  WrongSize,
  NotPrime,
  NotLargest,
  NotComposite,
  CardsLeft,
  GaveUp
};

/// The stable snake_case name.
std::string_view code(Mark mark);

struct Marking {
  Mark mark = Mark::Right;
  /// For Illegal.
  Verdict verdict;
  /// The mistake first, then the right answer.
  std::vector<Fact> facts;
  /// For the largest prime: the first few larger numbers that might have been prime.
  std::vector<Fact> larger;
};

/// `choice` is below question.choice_count(). Nothing means that the player gave up.
Marking mark_choice(const Question& question, std::optional<int> choice);
Marking mark_play(const Question& question, const std::optional<Play>& play);

}  // namespace sosu::study
