// The drills. Each is a deck of items to be repeated; an item and a seed give a question.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/prime_list.hpp"
#include "rules/play.hpp"

namespace sosu::study {

enum class Drill { Primes, Lookalikes, Checks, Quadruplets, Largest, Composites, Finishes };

/// The items, in the order to learn them. Players' progress is stored under these names, so they must stay.
/// With a list, the drill keeps to it; Checks is the same either way.
std::vector<std::string> drill_items(Drill drill, const PrimeList* list);

enum class Ask {
  // Pick one of `choices`.
  WhichIsPrime,
  WhichIsComposite,
  WhichIsQuadruplet,
  // Pick one of `divisors` for `number`.
  WhichDivides,
  // Lay a number of `cards` cards from `hand`.
  LargestPrime,
  Composite,
  // Lay the whole of `hand` as one composite play.
  GoOut,
};

/// The stable snake_case name.
std::string_view code(Ask ask);

struct Question {
  Ask ask = Ask::WhichIsPrime;
  std::vector<Numeral> choices;
  Numeral number;
  /// 0 stands for none of the others.
  std::vector<int> divisors;
  Hand hand;
  int cards = 0;

  /// The right choice, from 0, or a right play.
  int right = 0;
  Play model;
  /// The model is the best of the player's list, and a better play may exist.
  bool from_list = false;

  int choice_count() const { return static_cast<int>(choices.size() + divisors.size()); }
};

/// Nothing if this cannot be an item of the drill.
std::optional<Question> make_question(Drill drill, std::string_view item, std::uint64_t seed,
                                      const PrimeList* list);

}  // namespace sosu::study
