// A mind with the opponents that it imagines, which plays what its search finds.
#pragma once

#include <cstdint>
#include <optional>

#include "bots/bot.hpp"
#include "bots/search/search.hpp"

namespace sosu::bots {

class SearchingBot final : public Bot {
 public:
  SearchingBot(Mind mind, std::uint64_t work, const Network& network = Network::trained())
      : mind_(std::move(mind)), rivals_(mind_), work_(work), network_(network) {}

  Action choose(const SeatView& view, std::span<const Event> history, std::uint64_t seed,
                const StopCheck& stop) const override;

  const Mind& mind() const { return mind_; }
  const Rivals& rivals() const { return rivals_; }
  /// With the mind to use for this hand. An oracle's is made in `room`.
  Thinker thinker_at(const SeatView& view, const StopCheck& stop, std::optional<Mind>& room) const;

 private:
  Mind mind_;
  Rivals rivals_;
  std::uint64_t work_;
  const Network& network_;
};

/// The best of the estimates that can be spelled: a guess may have no order left that is worth trying.
Action action_of(const Thought& thought, const Mind& mind, const SeatView& view,
                 std::span<const Event> history);

}  // namespace sosu::bots
