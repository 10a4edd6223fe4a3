// Samples what a seat cannot see: the hidden cards, and what each opponent knows.
#pragma once

#include <cstdint>
#include <span>

#include "bots/search/clue.hpp"
#include "bots/search/playout.hpp"
#include "bots/search/rivals.hpp"
#include "rules/deals.hpp"

namespace sosu::bots {

struct Deal {
  State state;
  Cast cast;
  /// Settles the guesses and shuffles of every playout of this deal.
  std::uint64_t luck;
};

class Dealer {
 public:
  /// Keeps references to `mind` and `rivals`.
  Dealer(const Mind& mind, const Rivals& rivals, const SeatView& view, std::span<const Event> history,
         std::uint64_t seed);

  /// Deals that fit the last move of an opponent come more often.
  Deal next();

 private:
  Deal any_deal();

  Deals deals_;
  const Mind& mind_;
  const Rivals& rivals_;
  Seat seat_;
  std::array<Rivals::Odds, kMaxPlayers> odds_{};
  std::optional<Clue> clue_;
  Random random_;
};

}  // namespace sosu::bots
