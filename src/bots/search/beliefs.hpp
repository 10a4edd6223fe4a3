// Deals the unseen cards and the rivals' minds, each way as often as it explains what the rivals have done.
#pragma once

#include <vector>

#include "bots/search/recollection.hpp"
#include "bots/search/rivals.hpp"
#include "bots/search/tree.hpp"
#include "rules/deals.hpp"
#include "support/budget.hpp"

namespace sosu::bots {

class Beliefs {
 public:
  Beliefs(Evaluator& evaluator, const Mind& mind, const Rivals& rivals, const SeatView& view,
          std::span<const Event> history, std::uint64_t seed);

  /// Spends up to this effort on the rivals' past. Without this, every deal is as likely as any.
  void weigh(std::uint64_t effort, const StopCheck& stop);
  /// The same deal and luck for an index, so that moves are compared like for like.
  Deal deal(std::uint64_t index, Random& luck) const;
  std::uint64_t luck_of(std::uint64_t index) const { return mix(seed_) + index; }

 private:
  Deal sample(Random& random) const;
  /// 0 if it was given up on. `levels` holds the usual weight after each choice.
  float weight_of(const Deal& deal, std::span<const Recalled> choices, std::vector<float>& levels,
                  Random& random);
  float likelihood(const Recalled& choice, Pack hand, const Mind& mind);

  Evaluator& evaluator_;
  const Mind& mind_;
  const Rivals& rivals_;
  const SeatView& view_;
  std::span<const Event> history_;
  std::uint64_t seed_;
  Deals deals_;
  std::array<Rivals::Odds, kMaxPlayers> odds_{};
  /// The seeds of the deals, each repeated by its weight.
  std::vector<std::uint64_t> kept_;
};

}  // namespace sosu::bots
