#include "bots/arena/arena_game.hpp"

#include <algorithm>
#include <numeric>

#include "notation/plain_text.hpp"
#include "notation/play_text.hpp"
#include "notation/record/writer.hpp"

namespace sosu {
namespace {

std::vector<int> seating_for(int players, std::uint64_t index, Random& deal_random) {
  std::vector<int> seating(players);
  std::iota(seating.begin(), seating.end(), 0);
  // Who follows whom matters at a big table, so that changes from deal to deal.
  if (players > 2) deal_random.shuffle(seating);
  std::rotate(seating.begin(), seating.begin() + static_cast<int>(index % players), seating.end());
  return seating;
}

}  // namespace

Leave leave_for(Forfeit::Kind kind) {
  switch (kind) {
    case Forfeit::Kind::Crashed: return {LeaveReason::Disconnected};
    case Forfeit::Kind::TimedOut: return {LeaveReason::Timeout};
    default: return {LeaveReason::Resigned};
  }
}

Result<Events, Forfeit> try_action(Game& game, const Result<Action, Forfeit>& choice) {
  if (!choice) return choice.error();
  auto events = game.apply(game.to_act(), *choice);
  if (events) return std::move(*events);
  std::string detail(code(events.error()));
  if (const auto* play = std::get_if<Play>(&*choice)) detail = to_string(*play) + ": " + detail;
  return Forfeit{Forfeit::Kind::Rejected, std::move(detail)};
}

std::string_view code(Forfeit::Kind kind) {
  switch (kind) {
    case Forfeit::Kind::Crashed: return "crashed";
    case Forfeit::Kind::TimedOut: return "timed_out";
    case Forfeit::Kind::Nonsense: return "nonsense";
    case Forfeit::Kind::Rejected: return "rejected";
  }
  return {};
}

ArenaGame play_arena_game(const Rules& rules, std::span<Contestant* const> entrants, std::uint64_t seed,
                          std::uint64_t index) {
  const int players = static_cast<int>(entrants.size());
  Random deal_random(mix(seed) + 2 * (index / players));
  Random bot_seeds(mix(seed) + 2 * index + 1);

  ArenaGame played{seating_for(players, index, deal_random)};
  Game game = Game::dealt(rules, players, deal_random, 0);
  played.start = game.position();

  std::vector<Events> histories(players);
  while (!game.over()) {
    const Seat seat = game.to_act();
    const int entrant = played.seating[seat];
    const auto bot_seed = static_cast<std::uint32_t>(bot_seeds.next());
    auto events = try_action(game, entrants[entrant]->choose(game.view(seat), histories[seat], bot_seed));
    if (!events) {
      played.forfeits.push_back({entrant, events.error()});
      events = *game.apply(seat, leave_for(events.error().kind));
    }
    for (const Event& event : *events) {
      for (Seat viewer = 0; viewer < players; ++viewer) histories[viewer].push_back(seen_by(viewer, event));
      played.events.push_back(event);
    }
  }
  for (Seat seat = 0; seat < players; ++seat)
    entrants[played.seating[seat]]->game_over(game.view(seat), histories[seat]);
  played.winner = played.seating[game.position().end->ranking.front()];
  return played;
}

std::string arena_record(const ArenaGame& game, const Rules& rules, std::span<const std::string> names) {
  std::vector<std::string> seated;
  seated.reserve(game.seating.size());
  for (const int entrant : game.seating) seated.push_back(names[entrant]);
  std::string text = write_record(rules, seated, game.start, game.events);
  for (const auto& [entrant, forfeit] : game.forfeits) {
    text.append("# forfeit by ").append(printable(names[entrant])).append(", ").append(code(forfeit.kind));
    text.append(": ").append(forfeit.detail).append("\n");
  }
  return text;
}

}  // namespace sosu
