#include "rules/card_moves.hpp"

#include <algorithm>

namespace sosu {
namespace {

std::uint16_t next_batch(const Position& position) {
  return position.stock.empty() ? 0 : static_cast<std::uint16_t>(position.stock.back().batch + 1);
}

void put_under_in_order(Position& position, const Cards& cards, std::uint8_t known_to) {
  for (const Card card : cards) position.stock.push_back({card, known_to, next_batch(position)});
}

void put_under_shuffled(Position& position, Cards cards, Random& random) {
  random.shuffle(cards);
  const std::uint16_t batch = next_batch(position);
  for (const Card card : cards) position.stock.push_back({card, 0, batch});
}

void note_hand_changed(Position& position) {
  for (Player& player : position.players) player.idle_turns = 0;
}

}  // namespace

Cards draw_cards(Position& position, Seat seat, int count) {
  Player& player = position.players[seat];
  const auto top = position.stock.begin();
  const auto end = top + std::min(count, static_cast<int>(position.stock.size()));
  Cards drawn;
  drawn.reserve(end - top);
  for (auto place = top; place != end; ++place) {
    drawn.push_back(place->card);
    player.hand.add(place->card);
    if (place->known_to == 0) continue;
    for (Seat viewer = kSpectator; viewer < kMaxPlayers; ++viewer) {
      if (place->known_by(viewer)) player.known_by(viewer).add(place->card);
    }
  }
  position.stock.erase(top, end);
  if (!drawn.empty()) note_hand_changed(position);
  return drawn;
}

void lay_cards(Position& position, Seat seat, const Play& play, const Rules& rules) {
  Player& player = position.players[seat];
  const Hand cards = play.cards();
  player.hand -= cards;
  for (Hand& known : player.known_to) {
    if (!known.empty()) known -= cards;
  }
  position.trick.push_back({seat, play});
  if (rules.factors == FactorReturn::AtOnce) {
    put_under_in_order(position, play.factor_cards(), StockCard::kEveryone);
  }
  note_hand_changed(position);
}

void show_cards(Position& position, Seat seat, const Hand& cards) {
  for (Hand& known : position.players[seat].known_to) known += cards - known;
}

void discard_cards(Position& position, Seat seat, const Cards& cards) {
  Player& player = position.players[seat];
  player.hand -= Hand(cards);
  // The others see only how many cards went, and any of those that they knew could be among them.
  for (Hand& known : player.known_to) {
    for (int rank = 1; rank <= kJokerRank; ++rank) {
      known.remove(card_of(rank), std::min(known.count(card_of(rank)), static_cast<int>(cards.size())));
    }
  }
  put_under_in_order(position, cards, static_cast<std::uint8_t>(1U << seat));
  note_hand_changed(position);
}

void give_up_hand(Position& position, Seat seat, Random& random) {
  Player& player = position.players[seat];
  put_under_shuffled(position, player.hand.cards(), random);
  player.hand = {};
  player.known_to = {};
  note_hand_changed(position);
}

void return_trick(Position& position, const Rules& rules, Random& random) {
  Cards cards = cards_on_field(position.trick, rules);
  position.trick.clear();
  switch (rules.returns) {
    case Returns::Ordered: put_under_in_order(position, cards, StockCard::kEveryone); return;
    case Returns::Reshuffle:
      for (const StockCard& place : position.stock) cards.push_back(place.card);
      position.stock.clear();
      [[fallthrough]];
    case Returns::Shuffled: put_under_shuffled(position, std::move(cards), random); return;
  }
}

}  // namespace sosu
