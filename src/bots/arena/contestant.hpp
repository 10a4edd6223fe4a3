// Whoever sits at an arena's table: one of our bots, or a program that may fail.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "bots/bot.hpp"
#include "support/result.hpp"

namespace sosu {

/// Why a contestant loses a game without playing it out.
struct Forfeit {
  enum class Kind { Crashed, TimedOut, Nonsense, Rejected };

  Kind kind;
  /// English, and safe to print.
  std::string detail;
};

/// The stable snake_case name.
std::string_view code(Forfeit::Kind kind);

/// Plays one game at a time, on one thread.
class Contestant {
 public:
  virtual ~Contestant() = default;

  /// As Bot::choose.
  virtual Result<Action, Forfeit> choose(const SeatView& view, std::span<const Event> history,
                                         std::uint32_t seed) = 0;
  /// Called once at the end of each game, forfeited or not.
  virtual void game_over(const SeatView& /*view*/, std::span<const Event> /*history*/) {}
};

class BotContestant final : public Contestant {
 public:
  explicit BotContestant(std::shared_ptr<const Bot> bot, StopCheck stop = {})
      : bot_(std::move(bot)), stop_(std::move(stop)) {}

  Result<Action, Forfeit> choose(const SeatView& view, std::span<const Event> history,
                                 std::uint32_t seed) override {
    return bot_->choose(view, history, seed, stop_);
  }

 private:
  std::shared_ptr<const Bot> bot_;
  StopCheck stop_;
};

}  // namespace sosu
