// What the decks and their questions share: how an item is named, and how its number is laid.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "notation/prime_list.hpp"
#include "rules/play.hpp"

namespace sosu::study {

/// An item that is a skill and not a number, written `2/5`.
struct Skill {
  int first;
  int second;

  std::string name() const { return std::to_string(first) + '/' + std::to_string(second); }
  static std::optional<Skill> named(std::string_view name);
};

/// The most cards that a composite of a drill takes, factors included.
inline constexpr int kMostCompositeCards = 12;

/// With as few cards as it can from `least` up, from one deck, and with jokers only if it must.
std::optional<Numeral> drill_spelling(const Natural& value, int least = 2);

/// A composite that 2, 3 and 5 do not divide.
bool only_looks_prime(const Natural& value);

}  // namespace sosu::study
