#include "rules/position.hpp"

#include <algorithm>

namespace sosu {
namespace {

void begin_with(Position& position, Seat turn) {
  position.first = position.turn = turn;
  if (position.trick.empty()) position.players[turn].idle_turns = 1;
}

std::optional<SetupError> setup_fault(const Rules& rules, const Setup& setup) {
  using Kind = SetupError::Kind;
  const int players = static_cast<int>(setup.hands.size());
  if (players < kMinPlayers || players > kMaxPlayers) return SetupError{Kind::PlayerCount};
  if (setup.turn < 0 || setup.turn >= players) return SetupError{Kind::BadTurn};
  if (std::any_of(setup.hands.begin(), setup.hands.end(), [](const Hand& hand) { return hand.empty(); })) {
    return SetupError{Kind::EmptyHand};
  }
  if (setup.field) {
    const Play top{*setup.field};
    if (top.lone_joker() || rejection(top, {}, rules)) return SetupError{Kind::BadField};
  }
  return std::nullopt;
}

}  // namespace

Position deal(const Rules& rules, int players, Random& random, std::optional<Seat> first) {
  assert(!check_table(rules, players));
  Cards cards = rules.deck().cards();
  random.shuffle(cards);

  Position position;
  position.players.resize(players);
  const int hand_size = rules.hand_size(players);
  auto next = cards.begin();
  for (Player& player : position.players) {
    for (int i = 0; i < hand_size; ++i) player.hand.add(*next++);
  }
  for (; next != cards.end(); ++next) position.stock.push_back({*next});
  position.reversed = rules.start_reversed;
  begin_with(position, first ? *first : random.below(players));
  return position;
}

Result<Position, SetupError> set_up(const Rules& rules, const Setup& setup, Random& random) {
  if (const auto fault = setup_fault(rules, setup)) return *fault;

  Hand rest = rules.deck();
  Hand extra;
  const auto take = [&](const Cards& cards) {
    for (const Card card : cards) {
      if (rest.count(card) > 0) {
        rest.remove(card);
      } else if (extra.size() < kMaxCards) {
        extra.add(card);
      }
    }
  };

  Position position;
  const int players = static_cast<int>(setup.hands.size());
  position.players.reserve(players);
  for (const Hand& hand : setup.hands) {
    take(hand.cards());
    position.players.push_back({hand});
  }
  take(setup.stock);
  if (setup.field) {
    position.trick.push_back({(setup.turn + players - 1) % players, Play{*setup.field}});
    take(position.trick.back().play.number_cards());
  }
  if (!extra.empty()) return SetupError{SetupError::Kind::NotInDeck, extra};

  Cards beneath = rest.cards();
  random.shuffle(beneath);
  position.stock.reserve(setup.stock.size() + beneath.size());
  for (const Card card : setup.stock) position.stock.push_back({card});
  for (const Card card : beneath) position.stock.push_back({card});
  position.reversed = setup.reversed.value_or(rules.start_reversed);
  begin_with(position, setup.turn);
  return position;
}

bool holds_whole_deck(const Position& position, const Rules& rules) {
  Hand cards(cards_on_field(position.trick, rules));
  for (const Player& player : position.players) cards += player.hand;
  for (const StockCard& place : position.stock) cards.add(place.card);
  return cards == rules.deck();
}

}  // namespace sosu
