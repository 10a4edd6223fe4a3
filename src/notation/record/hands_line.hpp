// A line that gives hands: `A:(A2245579QKK)`, several of those, or `先手 手札: A2245579QKK`.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/record/move.hpp"

namespace sosu {

/// A smaller hand counts as a deal only where nothing else could be meant.
inline constexpr std::size_t kFewestDealt = 5;

struct WrittenHand : WrittenCards {
  /// All that stands before the colon, which may be more than a name.
  std::string label;
  /// As read_bare_hand() takes it.
  bool bare = false;
};

struct HandsLine {
  /// Those before the first that cannot be read, and what is wrong with that one.
  std::vector<WrittenHand> hands;
  std::optional<RecordProblem> problem;
  /// What follows the last hand.
  std::string rest;
};

/// Whether a label speaks of a hand, as `甲の手札` does, rather than just naming its owner.
bool speaks_of_hand(std::string_view label);

/// Nothing if the line has no hand. `dealing` says that one is due, so `B:不明` needs no brackets.
std::optional<HandsLine> read_hands_line(std::string_view text, bool dealing);

/// `A: A2245579QKK`, which only a heading above it tells from a turn.
std::optional<HandsLine> read_bare_hand(std::string_view text);

}  // namespace sosu
