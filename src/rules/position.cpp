#include "rules/position.hpp"

#include <algorithm>

namespace sosu {
namespace {

void begin_with(Position& position, Seat turn) {
  position.first = position.turn = turn;
  if (position.trick.empty()) position.players[turn].idle_turns = 1;
  position.deduce();
}

std::optional<SetupError> setup_fault(const Rules& rules, const Setup& setup) {
  using Kind = SetupError::Kind;
  const int players = static_cast<int>(setup.hands.size());
  if (players < kMinPlayers || players > kMaxPlayers) return SetupError{Kind::PlayerCount};
  if (setup.turn < 0 || setup.turn >= players) return SetupError{Kind::BadTurn};
  for (const Hand& hand : setup.hands) {
    if (hand.empty()) return SetupError{Kind::EmptyHand};
    if (reaches_hand_limit(rules, hand.size())) return SetupError{Kind::HandOverLimit};
  }
  if (setup.field) {
    const Play top{*setup.field};
    if (top.lone_joker() || rejection(top, {}, rules)) return SetupError{Kind::BadField};
  }
  return std::nullopt;
}

}  // namespace

void Position::put_on_field(Seat owner, const Numeral& number) {
  trick = {{owner, Play{number}}};
  for (const Face face : number) field_cards.push_back(face.card);
  field_size = static_cast<int>(number.size());
  field_strength = strength_of(number, reversed);
  field_owner = owner;
}

Position deal(const Rules& rules, int players, Random& random, std::optional<Seat> first) {
  assert(!check_table(rules, players));
  Cards cards = rules.deck().cards();
  random.shuffle(cards);

  Position position{{rules}};
  position.players.resize(players);
  const int hand_size = rules.hand_size(players);
  auto next = cards.begin();
  for (Player& player : position.players) {
    for (int i = 0; i < hand_size; ++i) player.hand += one(rank_of(*next++));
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

  for (const Hand& hand : setup.hands) take(hand.cards());
  take(setup.stock);
  if (setup.field) take(Play{*setup.field}.number_cards());
  if (!extra.empty()) return SetupError{SetupError::Kind::NotInDeck, extra};

  Position position{{.rules = rules, .reversed = setup.reversed.value_or(rules.start_reversed)}};
  for (const Hand& hand : setup.hands) position.players.push_back({pack_of(hand)});
  if (setup.field)
    position.put_on_field((setup.turn + position.seats() - 1) % position.seats(), *setup.field);
  Cards beneath = rest.cards();
  random.shuffle(beneath);
  for (const Card card : setup.stock) position.stock.push_back({card});
  for (const Card card : beneath) position.stock.push_back({card});
  begin_with(position, setup.turn);
  return position;
}

bool holds_whole_deck(const State& state) {
  Pack cards = pack_of(state.field_cards);
  for (const Player& player : state.players) cards += player.hand;
  for (const StockCard& place : state.stock) cards += one(rank_of(place.card));
  return cards == pack_of(state.rules.deck());
}

}  // namespace sosu
