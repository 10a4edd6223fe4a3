#include "rules/permits.hpp"

namespace sosu {

PlayKind kind_of(const Play& play, const Rules& rules) {
  if (!play.factors.empty()) return PlayKind::Composite;
  if (play.lone_joker()) return PlayKind::Joker;
  const Natural value = value_of(play.number);
  if (rules.cut && value == kCutNumber) return PlayKind::Cut;
  return rules.revolution && value == kRevolutionNumber ? PlayKind::Revolution : PlayKind::Prime;
}

std::vector<std::uint64_t> special_numbers(const Rules& rules) {
  std::vector<std::uint64_t> numbers;
  if (rules.cut) numbers.push_back(kCutNumber);
  if (rules.revolution) numbers.push_back(kRevolutionNumber);
  return numbers;
}

Field field_after(const Play& play, const Field& field, const Rules& rules) {
  const PlayKind kind = kind_of(play, rules);
  if (clears_field(kind)) return {0, 0, field.reversed};
  return {play.size(), value_of(play.number), field.reversed != reverses(kind)};
}

Spread spread_of(const Play& play, const Rules& rules) {
  const Cards cards = play.cards_in_order();
  const auto split = cards.begin() + kept_on_field(rules, play.size(), play.card_count());
  return {{cards.begin(), split}, {split, cards.end()}};
}

}  // namespace sosu
