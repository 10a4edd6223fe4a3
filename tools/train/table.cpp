#include "table.hpp"

#include "bots/policy/actions.hpp"

namespace sosu::train {

Table::Table(const Setting& setting, const bots::Cast& cast, std::uint64_t seed)
    : game_(Game::dealt(setting.rules, setting.players, Random(seed), 0)), cast_(cast) {}

State Table::redealt(Random& random) const {
  State copy = state();
  copy.finished.resize(0);
  bots::shuffle_unseen_stock(copy, random);
  return copy;
}

void Table::play(const bots::Move& move) {
  const Action action = bots::action_for(move, mind(), view(), events_).value_or(Pass{});
  const Events events = *game_.apply(game_.to_act(), action);
  events_.insert(events_.end(), events.begin(), events.end());
}

}  // namespace sosu::train
