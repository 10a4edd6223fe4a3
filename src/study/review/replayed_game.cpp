#include "study/review/replayed_game.hpp"

#include <algorithm>
#include <span>

namespace sosu {

ReplayedGame::ReplayedGame(RecordedGame record)
    : record_(std::move(record)), start_(record_), turns_(replay(record_)) {}

const Game& ReplayedGame::at(RecordPoint point) const {
  if (point.turn == turns()) return turns_.empty() ? start_.game() : turns_.back().after;
  return point.drawn ? turns_[point.turn].after_draw : turns_[point.turn].before;
}

RecordSight ReplayedGame::sight(RecordPoint point) const {
  if (point.turn == turns()) return turns_.empty() ? start_.sight() : turns_.back().sights[2];
  return turns_[point.turn].sights[point.drawn ? 1 : 0];
}

bool ReplayedGame::is_open(RecordPoint point) const {
  const auto hides = [](const RecordedTurn& turn) { return turn.move.has_unseen_cards(); };
  const auto next = record_.turns.begin() + point.turn;
  const bool hidden_draw = point.drawn && point.turn < turns() && next->move.drawn == Card::Hidden;
  return !start_.blurred() && !hidden_draw && std::none_of(record_.turns.begin(), next, hides);
}

Events ReplayedGame::events_before(RecordPoint point) const {
  Events events;
  for (int index = 0; index < point.turn; ++index) {
    events.insert(events.end(), turns_[index].events.begin(), turns_[index].events.end());
  }
  if (point.drawn && point.turn < turns() && record_.turns[point.turn].move.drawn) {
    events.push_back(turns_[point.turn].events.front());
  }
  return events;
}

Events ReplayedGame::history(Seat viewer, RecordPoint point) const {
  Events events = events_before(point);
  for (Event& event : events) event = seen_by(viewer, std::move(event));
  return events;
}

Game ReplayedGame::play_on(RecordPoint point, Random random) const {
  Position position = at(point).position();
  for (StockCard* first = position.stock.begin(); first != position.stock.end();) {
    StockCard* last = std::find_if(first, position.stock.end(),
                                   [&](const StockCard& place) { return place.batch != first->batch; });
    std::span<StockCard> batch(first, last);
    random.shuffle(batch);
    first = last;
  }
  return {record_.rules, std::move(position), std::move(random)};
}

}  // namespace sosu
