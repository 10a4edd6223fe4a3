#include "study/board/board.hpp"

#include <algorithm>

namespace sosu::study {

Result<Board, SetupError> Board::from(const Situation& situation, const Numeral& field, Given given) {
  Random random(0);
  Cards stand_ins = situation.unseen.cards();
  random.shuffle(stand_ins);
  const auto filled = [&](Cards cards) {
    for (Card& card : cards) {
      if (card != Card::Hidden) continue;
      card = stand_ins.back();
      stand_ins.pop_back();
    }
    return cards;
  };
  // A set-up field has only its number, so factor cards that lie with it count as gone under the stock.
  Cards stock = situation.stock;
  for (const Card card : (Hand(situation.field_cards) - Play{field}.cards()).cards()) stock.push_back(card);
  const Setup setup{{situation.hand, Hand(filled(situation.opponent.cards()))},
                    filled(stock),
                    field.empty() ? std::nullopt : std::optional(field),
                    situation.field.reversed};
  auto position = set_up(situation.rules, setup, random);
  if (!position) return position.error();

  RecordedGame record{.rules = situation.rules,
                      .dealt = {situation.hand.cards(), situation.opponent.cards()},
                      .start = *std::move(position)};
  std::uint8_t batch = 0;
  for (std::size_t i = 0; i < stock.size(); ++i) {
    if (stock[i] != Card::Hidden) record.start.stock[i] = {stock[i], StockCard::kEveryone, ++batch};
  }
  Pack& seen = record.start.players[1].known_to[0];
  if (given == Given::Seen) seen += beyond(pack_of(situation.opponent), seen);
  record.start.deduce();
  return Board(record);
}

Board::Board(const RecordedGame& record, RecordPoint point) : game_(record) {
  for (int index = 0; index < point.turn + (point.drawn ? 1 : 0) && index < std::ssize(record.turns);
       ++index) {
    Events events;
    game_.follow_draw(record.turns[index], events);
    if (index < point.turn) game_.follow_action(record.turns[index], events);
    events_.insert(events_.end(), events.begin(), events.end());
  }
}

Result<Events, Reason> Board::make(RecordedMove& move) {
  if (over()) return Reason::GameOver;
  return move.drawn ? draw(*move.drawn) : act(move);
}

Result<Events, Reason> Board::draw(Card& card) {
  if (!position().can_draw()) return Game(game_.game()).apply(to_act(), Draw{}).error();
  if (card == Card::Hidden && sight().knows(to_act())) card = next_cards(1).front();
  PartialGame game = game_;
  const auto step = game.draw(to_act(), card);
  return keep(std::move(game), step);
}

Result<Events, Reason> Board::act(RecordedMove& move) {
  const Seat seat = to_act();
  if (move.unseen_foul()) {
    move.laid = position().players[seat].cards();
    const int factor_cards = position().field_size > 0 ? move.laid - position().field_size : 0;
    if (factor_cards == 1 || (factor_cards > 0 && !position().rules.composites))
      return Reason::WrongCardCount;
  }
  const auto trial = PartialGame(game_).act(seat, {.action = move.action, .laid = move.laid});
  if (!trial) return trial.error();
  const auto* foul = std::get_if<Fouled>(&trial->events.front());
  const std::size_t owed = foul == nullptr ? 0 : foul->penalty.size();
  if (move.penalty && (foul == nullptr || move.penalty->size() != owed)) return Reason::NotInHand;
  if (!move.penalty && owed > 0 && sight().knows(seat)) move.penalty = next_cards(owed);

  RecordedMove whole = move;
  if (foul != nullptr && !move.penalty) whole.penalty = Cards(owed, Card::Hidden);
  PartialGame game = game_;
  const auto step = game.act(seat, whole);
  return keep(std::move(game), step);
}

Result<Events, Reason> Board::keep(PartialGame game, const Result<PartialGame::Step, Reason>& step) {
  if (!step) return step.error();
  if (step->fit != Game::StockFit::Possible) return Reason::NotInHand;
  game_ = std::move(game);
  events_.insert(events_.end(), step->events.begin(), step->events.end());
  return step->events;
}

Events Board::history(Seat viewer) const {
  Events events = events_;
  for (Event& event : events) event = seen_by(viewer, std::move(event));
  return events;
}

std::optional<Situation> Board::counted_by(Seat seat) const {
  if (!sight().knows(seat) || sight().uncounted != 0) return std::nullopt;
  SeatView seen = view(seat);
  seen.to_act = seat;
  const auto& stock = position().stock;
  // Once the dealt stock has run out, any returned card may have been drawn.
  if (seen.rules.returns == Returns::Shuffled && !stock.empty() && stock[0].batch == 0 &&
      seen.players.size() == 2) {
    for (std::size_t i = 0; i < stock.size(); ++i) {
      if (stock[i].batch != 0 && stock[i].known_to == 0) seen.stock[i] = stock[i].card;
    }
  }
  return situation_of(seen);
}

Cards Board::drawable() const {
  Cards cards;
  if (!position().can_draw()) return cards;
  for (int rank = 1; rank <= kJokerRank; ++rank) {
    const auto step = PartialGame(game_).draw(to_act(), card_of(rank));
    if (step && step->fit == Game::StockFit::Possible) cards.push_back(card_of(rank));
  }
  return cards;
}

/// Cards that went under the stock together may come in any order.
Cards Board::next_cards(std::size_t count) const {
  const auto& stock = position().stock;
  Random random(position().players[to_act()].hand + events_.size());
  Cards cards;
  for (const StockCard* first = stock.begin(); cards.size() < count;) {
    Cards batch;
    for (const auto number = first->batch; first != stock.end() && first->batch == number; ++first)
      batch.push_back(first->card);
    random.shuffle(batch);
    cards.insert(cards.end(), batch.begin(), batch.end());
  }
  cards.resize(count);
  return cards;
}

}  // namespace sosu::study
