// The parts of a hand that have a given size, with whole families of them cut off at once.
#pragma once

#include <algorithm>

#include "rules/card.hpp"

namespace sosu {

enum class Branch { Skip, Enter, Stop };

/// Grows `chosen` to `size` cards from `open`, high cards first, and asks `look(chosen, reach)` at each step.
/// Every part down that branch holds `chosen` and lies within `reach`; the two are equal once it is whole.
/// True if `look` said Stop.
template <class Look>
bool for_each_part(Hand chosen, Hand open, int size, const Look& look) {
  const int missing = size - chosen.size();
  if (missing < 0 || missing > open.size()) return false;
  if (missing == 0) return look(chosen, chosen) == Branch::Stop;
  if (missing == open.size()) return for_each_part(chosen + open, {}, size, look);
  const Branch branch = look(chosen, chosen + open);
  if (branch != Branch::Enter) return branch == Branch::Stop;

  int rank = kJokerRank;
  while (open.count(card_of(rank)) == 0) --rank;
  const Card card = card_of(rank);
  const int most = std::min(open.count(card), missing);
  open.remove(card, open.count(card));
  for (int copies = most; copies >= 0; --copies) {
    Hand more = chosen;
    more.add(card, copies);
    if (for_each_part(more, open, size, look)) return true;
  }
  return false;
}

}  // namespace sosu
