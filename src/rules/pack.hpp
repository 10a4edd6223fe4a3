// A hand in one word, four bits a rank, so that search can add, subtract and compare hands in a few
// instructions. It holds at most two decks; cards that are hidden or not yet checked need a Hand.
#pragma once

#include <cstdint>

#include "rules/card.hpp"

namespace sosu {

/// Nibbles 1 to 14 count the ranks and the jokers. Nibble 0 counts the zeros that a spelling needs.
using Pack = std::uint64_t;

inline constexpr Pack kNibbleTops = 0x8888888888888888U;
inline constexpr Pack kNibbleOnes = 0x1111111111111111U;

constexpr Pack one(int rank) {
  return Pack{1} << (4 * rank);
}
constexpr int copies(Pack cards, int rank) {
  return static_cast<int>(cards >> (4 * rank) & 15);
}
constexpr int jokers_in(Pack cards) {
  return copies(cards, kJokerRank);
}

inline constexpr Pack kJoker = one(kJokerRank);
inline constexpr Pack kCutCards = one(5) + one(7);
/// A mask of the cards that can end a prime of two or more cards.
inline constexpr Pack kEnders = 15 * (one(1) + one(3) + one(7) + one(9) + one(11) + one(13) + kJoker);

constexpr int size_of(Pack cards) {
  constexpr Pack kLow = 0x0f0f0f0f0f0f0f0fU;
  return static_cast<int>(((cards & kLow) + (cards >> 4 & kLow)) * 0x0101010101010101U >> 56);
}

/// The cards of `a` beyond those of `b`. Neither has more than 8 of a rank, so no nibble borrows.
constexpr Pack beyond(Pack a, Pack b) {
  const Pack difference = (a | kNibbleTops) - b;
  const Pack eights = a & kNibbleTops;
  const Pack enough = (difference & kNibbleTops) >> 3;
  return (difference & ((enough * 7) | (eights >> 3) * 15));
}

/// So many of every rank, or as many as there can be.
constexpr Pack of_each_rank(int count) {
  return (count < 8 ? count : 8) * kNibbleOnes;
}

constexpr bool holds(Pack hand, Pack cards) {
  return beyond(cards, hand) == 0;
}

/// The cards that `hand` lays to show `faces`: jokers stand in for the ones that it lacks.
constexpr Pack laid_for(Pack faces, Pack hand) {
  const Pack lacking = beyond(faces, hand);
  return faces - lacking + ((lacking * kNibbleOnes >> 60) << (4 * kJokerRank));
}

inline Pack pack_of(const Hand& hand) {
  Pack cards = 0;
  for (int rank = 1; rank <= kJokerRank; ++rank) cards += one(rank) * hand.count(card_of(rank));
  return cards;
}

inline Pack pack_of(std::span<const Card> cards) {
  Pack pack = 0;
  for (const Card card : cards) pack += one(rank_of(card));
  return pack;
}

inline Hand hand_of(Pack cards) {
  Hand hand;
  for (int rank = 1; rank <= kJokerRank; ++rank) hand.add(card_of(rank), copies(cards, rank));
  return hand;
}

/// Calls `visit(rank)` for each card, lowest first.
template <class Visit>
void for_each_card(Pack cards, Visit visit) {
  while (cards != 0) {
    const int rank = __builtin_ctzll(cards) / 4;
    cards -= one(rank);
    visit(rank);
  }
}

}  // namespace sosu
