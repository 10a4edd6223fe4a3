#include "notation/record/recorded_game.hpp"

#include <cassert>

namespace sosu {

Game starting_game(const RecordedGame& recorded) {
  // Any seed will do, since the record overrules every shuffle.
  return {recorded.rules, recorded.start, Random(0)};
}

std::vector<ReplayedTurn> replay(const RecordedGame& recorded) {
  std::vector<ReplayedTurn> replayed;
  if (recorded.turns.empty()) return replayed;
  replayed.reserve(recorded.turns.size());
  Game game = starting_game(recorded);
  for (const RecordedTurn& turn : recorded.turns) {
    const RecordedMove& move = turn.move;
    Events events;
    const auto apply = [&](const Action& action) {
      const auto happened = game.apply(turn.seat, action);
      assert(happened);
      events.insert(events.end(), happened->begin(), happened->end());
    };
    Game before = game;
    if (move.drawn) {
      game.bring_to_top({&*move.drawn, 1});
      apply(Draw{});
    }
    Game after_draw = game;
    if (move.penalty) game.bring_to_top(*move.penalty);
    if (move.action) apply(*move.action);
    replayed.push_back({std::move(before), std::move(after_draw), game, std::move(events)});
  }
  return replayed;
}

}  // namespace sosu
