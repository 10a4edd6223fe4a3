// Every way to lay down a known number, since to know a number is to know it in every spelling.
#pragma once

#include <string>
#include <vector>

#include "number/natural.hpp"
#include "rules/pack.hpp"

namespace sosu::bots {

/// The marks between the faces (0 to 13) of a spelling. The first kTimes ends the number.
inline constexpr char kTimes = 14;
inline constexpr char kToThe = 15;
inline constexpr char kEndOfMarks = 16;

/// A known play uses at most this many jokers.
inline constexpr int kMostJokers = 2;

struct Spelling {
  std::string marks;
  Pack faces = 0;
  /// Cards in the number, without its factors.
  int size = 0;
};

/// One spelling for each set of faces.
std::vector<Spelling> spell_number(const Natural& value);

/// `factors` are ascending primes, with repeats. Powers are also split (2^3 × 2) and stacked (2^2^2).
std::vector<Spelling> spell_composite(const Natural& value, const std::vector<Natural>& factors);

}  // namespace sosu::bots
