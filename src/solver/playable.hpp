// Which numbers the deck of a game can spell: one at a time, or by the billion for a census.
#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "number/factoring.hpp"
#include "number/natural.hpp"
#include "rules/rules.hpp"
#include "solver/digit_tally.hpp"
#include "solver/search.hpp"

namespace sosu {

/// The sizes that a play can have: an opponent holds at least one card, and `max-cards` applies.
CardCount playable_sizes(const Rules& rules);

/// Those of them that need no factors.
CardCount prime_sizes(const Rules& rules);

/// Whether the deck can spell `n` in a play of such a size, which is all that a prime needs.
bool is_playable(const Natural& n, const Rules& rules);

/// A legal play of `n` from the deck: as a prime, as 57 or 1729, or with its factors. Unknown if it would
/// need factors that are not complete, or they can be laid in too many ways to try.
Finding play_from_deck(const Natural& n, const Factors& factors, const Rules& rules);

/// Answers is_playable() with three table look-ups a number. Numbers that differ only in their last four
/// digits share a row of each table, and so do all those whose other digits have the same tally.
class PlayableCounter {
 public:
  explicit PlayableCounter(const Rules& rules);

  /// How many of the numbers are playable. They ascend, and those from 10,000 up are odd.
  std::uint64_t count(std::span<const std::uint64_t> numbers);

 private:
  struct TallyHash {
    std::size_t operator()(const DigitTally& tally) const;
  };

  /// Jokers needed for one of a tally's two independent halves, by leading digits (row) and ending (column).
  struct Table {
    /// A digit that is the other half's business reads as `blank`.
    int least_digit;
    int most_digit;
    int blank;
    std::vector<int> endings;
    std::unordered_map<DigitTally, std::vector<std::uint8_t>, TallyHash> rows;

    int mask(int digit) const { return digit >= least_digit && digit <= most_digit ? digit : blank; }
  };

  struct Columns {
    std::uint16_t low;
    std::uint16_t high;
  };

  const std::uint8_t* row(Table& table, std::uint64_t leading);

  Rules rules_;
  Hand deck_;
  Table low_{0, 3, 4};
  Table high_{4, 9, 0};
  /// By half of the ending.
  std::vector<Columns> columns_;
};

}  // namespace sosu
