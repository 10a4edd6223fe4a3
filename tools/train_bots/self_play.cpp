#include "self_play.hpp"

#include "bots/search/playout.hpp"

namespace sosu::training {

float paired_score(const State& deal, const bots::Mind& mind, const bots::Style& style,
                   const bots::Style& other, std::uint64_t luck) {
  const bots::Actor ours{&mind, &style};
  const bots::Actor theirs{&mind, &other};
  return (bots::play_out(deal, {ours, theirs}, luck)[0] + bots::play_out(deal, {theirs, ours}, luck)[1]) / 2;
}

}  // namespace sosu::training
