#include "rules/card.hpp"

#include <algorithm>

namespace sosu {

bool Hand::contains(const Hand& other) const {
  for (int rank = 0; rank <= kJokerRank; ++rank) {
    if (counts_[rank] < other.counts_[rank]) return false;
  }
  return true;
}

Hand& Hand::operator+=(const Hand& other) {
  for (int rank = 0; rank <= kJokerRank; ++rank) add(card_of(rank), other.counts_[rank]);
  return *this;
}

Hand& Hand::operator-=(const Hand& other) {
  for (int rank = 0; rank <= kJokerRank; ++rank) {
    remove(card_of(rank), std::min(counts_[rank], other.counts_[rank]));
  }
  return *this;
}

Cards Hand::cards() const {
  Cards cards;
  cards.reserve(size_);
  for (int rank = 0; rank <= kJokerRank; ++rank) cards.insert(cards.end(), counts_[rank], card_of(rank));
  return cards;
}

}  // namespace sosu
