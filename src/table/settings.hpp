// What is chosen before a game: the rules, who sits where, the clocks and assistance.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "rules/rules.hpp"

namespace sosu {

using Millis = std::int64_t;

inline constexpr Millis kSecond = 1000;

enum class Timeout { Pass, Loss };

/// In seconds; 0 is off.
struct ClockSettings {
  int turn = 0;
  /// To look at the hand before the first turn.
  int study = 0;
  /// Each seat's own, used up before `turn` starts to run. Without `turn`, using it up is a loss.
  int bank = 0;
  int game = 0;
  Timeout timeout = Timeout::Pass;

  bool limits_turns() const { return turn > 0 || bank > 0; }

  friend bool operator==(const ClockSettings&, const ClockSettings&) = default;
};

struct SeatSettings {
  /// The bot's level; empty for a person.
  std::string bot;
  std::string name;
  /// A prime list, in place of the bot's own. It is stored, but never sent to a client.
  std::string repertoire;

  bool human() const { return bot.empty(); }

  friend bool operator==(const SeatSettings&, const SeatSettings&) = default;
};

struct TableSettings {
  Rules rules;
  std::vector<SeatSettings> seats;
  ClockSettings clock;
  bool assist = false;
  /// The least time that a bot takes over a turn, so that a person can follow the game.
  Millis pace = 1200;

  int players() const { return static_cast<int>(seats.size()); }
  int people() const {
    return static_cast<int>(
        std::count_if(seats.begin(), seats.end(), [](const auto& seat) { return seat.human(); }));
  }

  friend bool operator==(const TableSettings&, const TableSettings&) = default;
};

}  // namespace sosu
