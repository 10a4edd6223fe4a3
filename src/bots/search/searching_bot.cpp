#include "bots/search/searching_bot.hpp"

#include "bots/policy/actions.hpp"
#include "bots/search/omniscience.hpp"

namespace sosu::bots {

Action SearchingBot::choose(const SeatView& view, std::span<const Event> history, std::uint64_t seed,
                            const StopCheck& stop) const {
  std::optional<Mind> room;
  const Thinker thinker = thinker_at(view, stop, room);
  return action_of(search(thinker, {view, history, work_, seed, stop}), thinker.mind, view, history);
}

Thinker SearchingBot::thinker_at(const SeatView& view, const StopCheck& stop,
                                 std::optional<Mind>& room) const {
  if (mind_.faculties().knows_every_prime) room = mind_for_hand(mind_, view, stop);
  return {room ? *room : mind_, rivals_, network_};
}

Action action_of(const Thought& thought, const Mind& mind, const SeatView& view,
                 std::span<const Event> history) {
  for (const Estimate& estimate : thought.estimates) {
    if (auto action = action_for(estimate.move, mind, view, history)) return std::move(*action);
  }
  return Pass{};
}

}  // namespace sosu::bots
