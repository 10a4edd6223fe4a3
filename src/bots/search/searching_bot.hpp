// A mind with the opponents that it imagines: all that a search needs beyond the position.
#pragma once

#include <cstdint>
#include <optional>

#include "bots/bot.hpp"
#include "bots/search/search.hpp"

namespace sosu::bots {

class SearchingBot final : public Bot {
 public:
  SearchingBot(Mind mind, std::uint64_t work) : mind_(std::move(mind)), rivals_(mind_), work_(work) {}

  Action choose(const SeatView& view, std::span<const Event> history, std::uint64_t seed,
                const StopCheck& stop) const override;

  const Mind& mind() const { return mind_; }
  const Rivals& rivals() const { return rivals_; }
  /// The mind to use for this hand. An oracle's is made in `room`.
  const Mind& mind_at(const SeatView& view, const StopCheck& stop, std::optional<Mind>& room) const;

 private:
  Mind mind_;
  Rivals rivals_;
  std::uint64_t work_;
};

}  // namespace sosu::bots
