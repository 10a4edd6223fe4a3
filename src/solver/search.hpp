// What every search of a hand is asked, and how it answers.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "number/natural.hpp"
#include "rules/permits.hpp"
#include "rules/play.hpp"
#include "solver/digit_tally.hpp"

namespace sosu {

/// None is a proof. Unknown means that the budget ran out, or that the host said stop.
enum class SearchStatus { Found, None, Unknown };

/// The stable names: found, none, unknown.
std::string_view code(SearchStatus status);

enum class Order { LargestFirst, SmallestFirst };

/// The order that puts the play hardest to beat first.
constexpr Order strongest_first(bool reversed) {
  return reversed ? Order::SmallestFirst : Order::LargestFirst;
}

/// The values from `least` to `most`, both included.
struct ValueRange {
  Natural least = 1;
  std::optional<Natural> most;

  /// The values that beat the field.
  static ValueRange beating(const Field& field);

  bool empty() const { return most && *most < least; }
  bool contains(const Natural& value) const { return least <= value && (!most || value <= *most); }

  /// Each of these only ever narrows the range.
  void keep_from(const Natural& value);
  void keep_up_to(const Natural& value);
  void keep_before(const Natural& value, Order order);
  void keep_after(const Natural& value, Order order);
};

/// The sizes that the number of a play from this hand may have.
CardCount playable_counts(const Hand& hand, const Field& field, const Rules& rules);

/// A search among the numbers that `cards` cards of a hand can spell. Jokers stand for 0 to 13, but a
/// joker alone is not a number. The hand is part of at most two decks.
struct NumberQuery {
  Hand hand;
  int cards = 0;
  ValueRange range;
  Order order = Order::LargestFirst;
};

struct Finding {
  SearchStatus status = SearchStatus::None;
  /// Set when Found. A search that ends Unknown may leave here a play that is legal but not proved the first.
  std::optional<Play> play;
};

struct Tally {
  /// Found or None when the count is exact; Unknown when it is only what was reached.
  SearchStatus status = SearchStatus::None;
  std::uint64_t count = 0;
};

/// How a search ends that met `any` results, and did or did not get to its end.
constexpr SearchStatus search_status(bool any, bool complete) {
  if (!complete) return SearchStatus::Unknown;
  return any ? SearchStatus::Found : SearchStatus::None;
}

}  // namespace sosu
