#include "solver/search.hpp"

#include <algorithm>

namespace sosu {
namespace {

void keep_above(ValueRange& range, Natural value) {
  value.multiply_add(1, 1);
  range.keep_from(value);
}

void keep_below(ValueRange& range, const Natural& value) {
  Natural::Limbs limbs = value.limbs();
  if (value != 0) {
    for (std::uint64_t& limb : limbs) {
      if (limb-- != 0) break;
    }
  }
  range.keep_up_to(Natural(limbs));
}

}  // namespace

std::string_view code(SearchStatus status) {
  switch (status) {
    case SearchStatus::Found: return "found";
    case SearchStatus::None: return "none";
    case SearchStatus::Unknown: return "unknown";
  }
  return {};
}

ValueRange ValueRange::beating(const Field& field) {
  ValueRange range;
  if (!field.empty()) range.keep_before(field.value, strongest_first(field.reversed));
  return range;
}

void ValueRange::keep_from(const Natural& value) {
  least = std::max(least, value);
}

void ValueRange::keep_up_to(const Natural& value) {
  if (!most || value < *most) most = value;
}

void ValueRange::keep_before(const Natural& value, Order order) {
  order == Order::LargestFirst ? keep_above(*this, value) : keep_below(*this, value);
}

void ValueRange::keep_after(const Natural& value, Order order) {
  order == Order::LargestFirst ? keep_below(*this, value) : keep_above(*this, value);
}

CardCount playable_counts(const Hand& hand, const Field& field, const Rules& rules) {
  const int most = std::min(hand.size(), most_cards(rules));
  return field.empty() ? CardCount(1, most) : CardCount(field.cards, std::min(field.cards, most));
}

}  // namespace sosu
