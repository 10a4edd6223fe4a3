#include "rules/play.hpp"

namespace sosu {

int digit_count(const Numeral& numeral) {
  int digits = 0;
  for (const Face face : numeral) digits += face.value >= 10 ? 2 : 1;
  return digits;
}

Natural value_of(const Numeral& numeral) {
  // Gather cards in one word while it has room, since widening is the slow step.
  constexpr std::uint64_t kFullScale = 100'000'000'000'000'000U;
  Natural value;
  std::uint64_t scale = 1;
  std::uint64_t chunk = 0;
  for (const Face face : numeral) {
    assert(face.declared());
    const std::uint64_t shift = face.value >= 10 ? 100 : 10;
    scale *= shift;
    chunk = chunk * shift + face.value;
    if (scale >= kFullScale) {
      value.multiply_add(scale, chunk);
      scale = 1;
      chunk = 0;
    }
  }
  value.multiply_add(scale, chunk);
  return value;
}

Cards Play::number_cards() const {
  Cards cards;
  cards.reserve(number.size());
  for (const Face face : number) cards.push_back(face.card);
  return cards;
}

Cards Play::factor_cards() const {
  const Cards cards = cards_in_order();
  return {cards.begin() + size(), cards.end()};
}

Cards Play::cards_in_order() const {
  Cards cards;
  cards.reserve(card_count());
  for_each_numeral(*this, [&](const Numeral& numeral) {
    for (const Face face : numeral) cards.push_back(face.card);
  });
  return cards;
}

int Play::card_count() const {
  int count = 0;
  for_each_numeral(*this, [&](const Numeral& numeral) { count += static_cast<int>(numeral.size()); });
  return count;
}

Hand Play::cards() const {
  Hand hand;
  for_each_numeral(*this, [&](const Numeral& numeral) {
    for (const Face face : numeral) hand.add(face.card);
  });
  return hand;
}

bool holds(const Hand& hand, const Play& play) {
  // The count comes first, since a Hand has no room for the cards of an absurd play.
  return play.card_count() <= hand.size() && hand.contains(play.cards());
}

}  // namespace sosu
