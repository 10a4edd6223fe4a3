#include "bots/arena/signature.hpp"

#include <algorithm>

#include "bots/arena/arena_game.hpp"
#include "bots/bot_config.hpp"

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

}  // namespace sosu
