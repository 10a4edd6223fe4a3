// A card, and a hand of them. Suits mean nothing in this game, so a card is only its rank.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

namespace sosu {

/// 1 to 13 are the ranks; make them with card_of(). Hidden stands in for a card that a seat may not see.
enum class Card : std::uint8_t { Hidden = 0, Ace = 1, Ten = 10, Jack, Queen, King, Joker };

inline constexpr int kTopRank = 13;
inline constexpr int kJokerRank = 14;
/// Two full decks.
inline constexpr int kMaxCards = 108;

constexpr Card card_of(int rank) {
  return static_cast<Card>(rank);
}
constexpr int rank_of(Card card) {
  return static_cast<int>(card);
}

using Cards = std::vector<Card>;

/// Cards in no order.
class Hand {
 public:
  Hand() = default;
  explicit Hand(std::span<const Card> cards) {
    for (const Card card : cards) add(card);
  }

  int count(Card card) const { return counts_[rank_of(card)]; }
  int size() const { return size_; }
  bool empty() const { return size_ == 0; }

  void add(Card card, int copies = 1) {
    counts_[rank_of(card)] += copies;
    size_ += copies;
  }
  void remove(Card card, int copies = 1) {
    assert(count(card) >= copies);
    add(card, -copies);
  }

  bool contains(const Hand& other) const;
  Hand& operator+=(const Hand& other);
  /// Takes away those of `other` that are here.
  Hand& operator-=(const Hand& other);
  friend Hand operator+(Hand a, const Hand& b) { return a += b; }
  friend Hand operator-(Hand a, const Hand& b) { return a -= b; }

  /// Lowest first, jokers last.
  Cards cards() const;

  friend bool operator==(const Hand&, const Hand&) = default;

 private:
  std::array<std::uint8_t, kJokerRank + 1> counts_{};
  std::uint8_t size_ = 0;
};

}  // namespace sosu
