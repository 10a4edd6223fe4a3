#include "gauge.hpp"

#include "bots/arena/arena_game.hpp"
#include "bots/levels.hpp"
#include "bots/policy/simple_bots.hpp"
#include "bots/search/searching_bot.hpp"

namespace sosu::train {
namespace {

BotContestant seat(const Entrant& entrant, const Rules& rules) {
  bots::Mind mind =
      bots::make_mind(*bots::find_level(entrant.level), {.list = entrant.list}, bots::discipline_of(rules));
  if (entrant.network == nullptr)
    return BotContestant(bots::make_planning_bot(std::move(mind), bots::kPlannerStyle));
  return BotContestant(std::make_shared<bots::SearchingBot>(std::move(mind), entrant.work, *entrant.network));
}

}  // namespace

Standings gauge(const Entrant& subject, const Entrant& rival, const Setting& setting, int games,
                std::uint64_t seed) {
  BotContestant first = seat(subject, setting.rules);
  BotContestant other = seat(rival, setting.rules);
  std::vector<Contestant*> entrants(setting.players, &other);
  entrants[0] = &first;
  Standings standings(setting.players);
  for (int index = 0; index < games; ++index)
    standings.add_game(play_arena_game(setting.rules, entrants, seed, index).winner);
  return standings;
}

}  // namespace sosu::train
