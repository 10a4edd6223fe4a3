#include "bots/model/move.hpp"

namespace sosu::bots {

void apply(State& state, const Move& move, bool stands, Random& random) {
  if (move.kind == Move::Kind::Pass) return state.pass(random);
  if (move.kind == Move::Kind::Draw) return state.draw(random);
  if (move.kind == Move::Kind::Foul || (move.lays_cards() && !stands))
    return state.foul(move.cards, move.size, random);
  FixedList<Card, kMaxCards> cards;
  if (move.row == nullptr) {
    for_each_card(move.cards, [&](int rank) { cards.push_back(card_of(rank)); });
  } else {
    Pack left = move.cards;
    for (const char* mark = move.row->marks; *mark != kEndOfMarks; ++mark) {
      if (*mark > kTopRank) continue;
      const int rank = copies(left, *mark) > 0 ? *mark : kJokerRank;
      left -= one(rank);
      cards.push_back(card_of(rank));
    }
  }
  if (move.kind == Move::Kind::Discard) return state.discard(cards, random);
  state.lay(cards, move.size, move.strength, move.play_kind(), random);
}

void shuffle_unseen_stock(State& state, Random& random) {
  FixedList<std::uint8_t, kMaxCards> places;
  for (std::size_t i = 0; i < state.stock.size(); ++i) {
    if (state.stock[i].known_to != 0) continue;
    places.push_back(static_cast<std::uint8_t>(i));
    std::swap(state.stock[i].card, state.stock[places[random.below(static_cast<int>(places.size()))]].card);
  }
}

}  // namespace sosu::bots
