#include "self_play.hpp"

#include "bots/search/playout.hpp"
#include "rules/game.hpp"

namespace sosu::training {

Opening::Opening(const Rules& rules, int players)
    : view_(Game::dealt(rules, players, Random(0), 0).view(kSpectator)), blank_(view_, {}) {}

bots::World Opening::deal(Random& random) const {
  bots::World world = blank_;
  world.deal(random);
  return world;
}

float paired_score(const bots::World& deal, const bots::Mind& mind, const bots::Style& style,
                   const bots::Style& other, std::uint64_t luck) {
  const bots::Actor ours{&mind, &style};
  const bots::Actor theirs{&mind, &other};
  return (bots::play_out(deal, {ours, theirs}, luck)[0] + bots::play_out(deal, {theirs, ours}, luck)[1]) / 2;
}

}  // namespace sosu::training
