#include "bots/search/searching_bot.hpp"

#include "bots/search/omniscience.hpp"

namespace sosu::bots {

Action SearchingBot::choose(const SeatView& view, std::span<const Event> history, std::uint64_t seed,
                            const StopCheck& stop) const {
  std::optional<Mind> room;
  return search(mind_at(view, stop, room), rivals_, {view, history, work_, seed, stop}).front().action;
}

const Mind& SearchingBot::mind_at(const SeatView& view, const StopCheck& stop,
                                  std::optional<Mind>& room) const {
  if (mind_.faculties().knows_every_prime) room = mind_for_hand(mind_, view, stop);
  return room ? *room : mind_;
}

}  // namespace sosu::bots
