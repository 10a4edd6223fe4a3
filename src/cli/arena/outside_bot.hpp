// `exec:COMMAND`: a program that plays by the bot protocol. It is started afresh for each game, and
// loses one in which it fails.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "bots/arena/contestant.hpp"
#include "cli/arena/child_process.hpp"

namespace sosu::cli {

inline constexpr int kUsualPatienceSeconds = 10;

class OutsideBot final : public Contestant {
 public:
  /// `patience` is for each answer. The program starts when it first has to move.
  OutsideBot(std::string command, std::chrono::milliseconds patience)
      : command_(std::move(command)), patience_(patience) {}
  ~OutsideBot() override;

  Result<Action, Forfeit> choose(const SeatView& view, std::span<const Event> history,
                                 std::uint32_t seed) override;
  void game_over(const SeatView& view, std::span<const Event> history) override;

 private:
  std::optional<Forfeit> start();
  Result<std::string, Forfeit> ask(std::string message);
  Forfeit dismiss(Forfeit forfeit);

  std::string command_;
  std::chrono::milliseconds patience_;
  std::optional<ChildProcess> process_;
  /// Of this game.
  std::size_t events_sent_ = 0;
};

}  // namespace sosu::cli
