// The small parts of a hand's composites.
//
// Take the largest factor that has no exponent out of a play, and what is left of its factors is the small
// part. If every factor has an exponent, the small part is the whole number. So each play has one, and going
// through them all misses nothing.
#pragma once

#include <functional>
#include <vector>

#include "solver/composites.hpp"
#include "solver/walk/card_pool.hpp"

namespace sosu {

/// A query whose range shrinks as plays are found, with the lengths in digits that its number can still have.
struct CompositeGoal {
  explicit CompositeGoal(const CompositeQuery& asked);

  /// From here on, only what comes before this value is wanted.
  void beat(const Natural& value);

  CompositeQuery query;
  bool uses_all;
  bool has_rival = false;
  int shortest = 0;
  int longest = 0;

 private:
  void measure();
};

struct SmallPart {
  Natural value;
  /// The cards for the number and the large prime.
  CardPool rest;
  int digits;
  /// Of its largest factor without an exponent, or 0. The large prime has at least as many.
  int plain_digits;
};

/// The lengths in digits of the numbers that this part could help to reach the goal with.
CardCount number_lengths(const SmallPart& part, const CompositeGoal& goal);

class SmallParts {
 public:
  /// The goal may shrink at any time.
  SmallParts(const CompositeGoal& goal, Budget& budget) : goal_(goal), budget_(budget) {}

  /// Calls `visit` with each useful part of this many cards, until it returns false. Ask for 1, 2, 3 and on.
  void for_each(int cards, const std::function<bool(const SmallPart&)>& visit);

  /// Some factors were too many to keep, so parts are missing.
  bool overflowed() const { return overflowed_; }

 private:
  /// A prime or a power of one, in one of its spellings.
  struct Term {
    double size;
    std::uint64_t base;
    Pack values;
    int exponent;
    int base_digits;
  };

  struct Exponent {
    int value;
    Pack values;
  };

  void list_bases(int cards);
  void list_exponents(int cards);
  void list_terms(int cards);
  void extend(double size, CardPool pool, int plain_digits, int owed, int longest, std::size_t first);
  void offer(CardPool pool, int plain_digits);

  const CompositeGoal& goal_;
  Budget& budget_;
  /// Each by its number of cards, and ascending.
  std::vector<std::vector<Term>> bases_{1};
  std::vector<std::vector<Exponent>> exponents_{1};
  std::vector<std::vector<Term>> terms_{1};

  const std::function<bool(const SmallPart&)>* visit_ = nullptr;
  std::vector<const Term*> chosen_;
  std::uint64_t looked_at_ = 0;
  bool stopped_ = false;
  bool overflowed_ = false;
};

}  // namespace sosu
