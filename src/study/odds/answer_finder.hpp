// The plays that beat a field, from a hand of a given size: all that some cards allow, or any one.
#pragma once

#include <vector>

#include "rules/pack.hpp"
#include "solver/composites.hpp"
#include "solver/spelling.hpp"
#include "solver/sure_win.hpp"

namespace sosu::study {

/// One number, or the lone joker.
struct ListedAnswer {
  /// With the fewest cards, and then the fewest jokers.
  Play play;
  /// Every choice of cards that lays it.
  std::vector<Pack> ways;
};

struct AnswerList {
  std::vector<ListedAnswer> answers;
  bool complete = true;
};

class AnswerFinder {
 public:
  /// For the situation's opponent, whose cards are all within `reach`. With a repertoire they keep to it, the
  /// lone joker, 57 and 1729. Keeps a reference to the situation.
  AnswerFinder(const Situation& situation, const Hand& reach, Answers answers, const PrimeList* repertoire);

  AnswerList list(Budget& budget) const;
  Finding find(const Hand& hand, Budget& budget) const;

 private:
  /// A prime, 57 and 1729 have no factors.
  struct Number {
    Natural value;
    std::vector<Natural> primes;
    Speller speller;
  };

  void learn(const Natural& value, std::vector<Natural> primes);
  bool is_allowed(const Play& play) const;
  bool joker_answers(const Hand& hand) const;
  PlaySize play_size() const { return {field_.cards, {0, held_}}; }
  NumberQuery primes_in(const Hand& hand) const;
  CompositeQuery composites_in(const Hand& hand) const;
  void add_answer(const Natural& value, std::span<const Natural> primes, AnswerList& list,
                  Budget& budget) const;

  const Rules& rules_;
  const Field& field_;
  int held_;
  Hand reach_;
  /// Whether they know every one that the rules allow, beside those of `numbers_`.
  bool any_prime_;
  bool any_composite_;
  std::vector<Number> numbers_;
  bool all_factored_ = true;
};

}  // namespace sosu::study
