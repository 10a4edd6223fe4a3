#include "bots/arena/signature.hpp"

#include <algorithm>

#include "bots/arena/arena_game.hpp"
#include "bots/levels.hpp"
#include "bots/search/searching_bot.hpp"

namespace sosu {

Signature behaviour_signature() {
  struct Fixture {
    std::string_view rules;
    int players;
    int games;
  };
  constexpr std::uint64_t kWorkDivisor = 100;

  Signature signature;
  std::uint64_t hash = 0;
  std::uint64_t seed = 0;
  BotContestant opponent(make_bot("normal"));
  for (const std::string_view name : bot_names()) {
    BotConfig config{std::string(name)};
    if (usual_work(name) > 0) config.work = std::max<std::uint64_t>(1, usual_work(name) / kWorkDivisor);
    BotContestant subject(make_bot(config));
    for (const Fixture& fixture :
         {Fixture{"online", 2, 8}, Fixture{"official", 4, 2},
          Fixture{"beginner,returns=shuffled,start-reversed=on,max-cards=5", 3, 1}}) {
      const Rules rules = *parse_rules(fixture.rules);
      std::vector<Contestant*> entrants(fixture.players, &opponent);
      entrants[0] = &subject;
      const std::vector<std::string> names(fixture.players);
      ++seed;
      for (int index = 0; index < fixture.games; ++index) {
        const ArenaGame game = play_arena_game(rules, entrants, seed, index);
        for (const char c : arena_record(game, rules, names))
          hash = mix(hash + static_cast<unsigned char>(c));
        ++signature.games;
        signature.events += static_cast<int>(game.events.size());
      }
    }
  }
  signature.number = static_cast<std::uint32_t>(hash);
  return signature;
}

std::uint64_t sample_searches() {
  constexpr int kGames = 8;
  constexpr std::uint64_t kWork = 1000;
  static const bots::SearchingBot strong(bots::make_mind(*bots::find_level("strong"), {}), kWork);
  const bots::Thinker thinker{strong.mind(), strong.rivals(), bots::Network::trained()};
  std::uint64_t simulations = 0;
  for (int index = 0; index < kGames; ++index) {
    Game game = Game::dealt(Rules::of(Preset::Online), 2, Random(index));
    std::array<Events, 2> histories;
    while (!game.over()) {
      const SeatView view = game.view(game.to_act());
      const Events& history = histories[view.seat];
      const bots::Thought thought = bots::search(thinker, {view, history, kWork, history.size()});
      simulations += thought.simulations;
      const Events events = *game.apply(view.seat, bots::action_of(thought, thinker.mind, view, history));
      for (const Event& event : events) {
        for (Seat viewer = 0; viewer < 2; ++viewer) histories[viewer].push_back(seen_by(viewer, event));
      }
    }
  }
  return simulations;
}

}  // namespace sosu
