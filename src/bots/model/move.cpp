#include "bots/model/move.hpp"

namespace sosu::bots {

void apply(State& state, const Move& move, bool stands, const Book& book, Random& random) {
  if (move.kind == Move::Kind::Pass) return state.pass(random);
  if (move.kind == Move::Kind::Draw) return state.draw(random);
  if (move.kind == Move::Kind::Foul || (move.lays_cards() && !stands))
    return state.foul(move.cards, move.size, random);
  FixedList<Card, kMaxCards> cards;
  if (move.row == nullptr) {
    for_each_card(move.cards, [&](int rank) { cards.push_back(card_of(rank)); });
  } else {
    Pack left = move.cards;
    for (const char* mark = book.marks(*move.row); *mark != Book::kEndOfMarks; ++mark) {
      if (*mark > kTopRank) continue;
      const int rank = copies(left, *mark) > 0 ? *mark : kJokerRank;
      left -= one(rank);
      cards.push_back(card_of(rank));
    }
  }
  if (move.kind == Move::Kind::Discard) return state.discard(cards, random);
  state.lay(cards, move.size, move.strength, move.play_kind(), random);
}

}  // namespace sosu::bots
