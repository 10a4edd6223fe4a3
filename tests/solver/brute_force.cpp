#include "solver/brute_force.hpp"

namespace sosu::brute {
namespace {

void extend_row(const Hand& rest, int cards, Numeral& row,
                const std::function<void(const Numeral&, const Hand&)>& visit) {
  if (cards == 0) return visit(row, rest);
  for (int rank = 1; rank <= kJokerRank; ++rank) {
    const Card card = card_of(rank);
    if (rest.count(card) == 0) continue;
    Hand smaller = rest;
    smaller.remove(card);
    for (int value = 0; value <= (card == Card::Joker ? kTopRank : 0); ++value) {
      row.push_back(card == Card::Joker ? Face::joker(value) : Face::of(card));
      extend_row(smaller, cards - 1, row, visit);
      row.pop_back();
    }
  }
}

/// Adds one more numeral, as a new base or as an exponent, for as long as the product is too small.
void extend_factors(Play& play, const Natural& value, const Hand& rest, const std::function<void()>& visit) {
  for (int cards = 1; cards <= rest.size(); ++cards) {
    for_each_row(rest, cards, [&](const Numeral& row, const Hand& left) {
      if (row[0].value == 0 || value_of(row) < 2 || value_of(row) >= value) return;
      const auto go_on = [&] {
        const auto product = product_of(play.factors);
        if (product == value) visit();
        if (product && *product < value) extend_factors(play, value, left, visit);
      };
      if (!play.factors.empty()) {
        play.factors.back().push_back(row);
        go_on();
        play.factors.back().pop_back();
      }
      if (value.low_u64() % value_of(row).low_u64() != 0) return;
      play.factors.push_back({row});
      go_on();
      play.factors.pop_back();
    });
  }
}

}  // namespace

Hand random_hand(Random& random, int cards, int jokers) {
  std::vector<int> ranks = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13};
  random.shuffle(ranks);
  if (random.below(2) == 0) ranks.resize(cards / 4 + 2 + random.below(2));
  Cards deck;
  for (const int rank : ranks) deck.insert(deck.end(), 4, card_of(rank));
  random.shuffle(deck);
  deck.resize(cards - jokers);
  deck.insert(deck.end(), jokers, Card::Joker);
  return Hand(deck);
}

void for_each_row(const Hand& hand, int cards,
                  const std::function<void(const Numeral&, const Hand&)>& visit) {
  Numeral row;
  extend_row(hand, cards, row, visit);
}

std::vector<Play> legal_plays(const Hand& hand, const Field& field, const Rules& rules) {
  std::vector<Play> plays;
  const auto keep_if_legal = [&](const Play& play) {
    if (judge(play, field, rules, hand).legal()) plays.push_back(play);
  };
  keep_if_legal(Play{{Face::of(Card::Joker)}});
  for (int cards = 1; cards <= hand.size(); ++cards) {
    if (!field.empty() && cards != field.cards) continue;
    for_each_row(hand, cards, [&](const Numeral& row, const Hand& rest) {
      Play play{row};
      if (play.lone_joker() || rejection(play, field, rules)) return;
      keep_if_legal(play);
      if (rules.composites) extend_factors(play, value_of(row), rest, [&] { keep_if_legal(play); });
    });
  }
  return plays;
}

}  // namespace sosu::brute
