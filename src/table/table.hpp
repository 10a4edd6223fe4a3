// One game at a table: the Game, with its log, its clocks and the pacing of its bots.
// Every time here is in milliseconds since the deal, and is passed in.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/game.hpp"
#include "table/settings.hpp"

namespace sosu {

struct SeatAction {
  Seat seat;
  Action action;

  friend bool operator==(const SeatAction&, const SeatAction&) = default;
};

/// The time left on each clock that is on.
struct ClockReading {
  /// Only while hands are studied.
  std::optional<Millis> study;
  std::optional<Millis> turn;
  /// By seat.
  std::vector<Millis> banks;
  std::optional<Millis> game;
};

/// The arguments for Bot::choose, copied so that the bot can think on another thread.
struct BotTurn {
  std::string bot;
  SeatView view;
  Events history;
  std::uint64_t seed;
  std::string repertoire;
};

class Table {
 public:
  /// `game` has a player for each of the settings' seats.
  Table(TableSettings settings, Game game, std::uint64_t bot_seed);
  /// Goes on with a game that began at `start`, so that its log and its record are whole.
  Table(TableSettings settings, Game game, std::uint64_t bot_seed, Position start, Events past);

  /// As Game::apply. It does not look at the clocks, so ask overdue() and studying() first.
  Result<Events, Reason> act(Seat seat, const Action& action, Millis now);
  /// For people who share a device: each gets the time to study, and the first to move gets it last.
  void study_in_turn();
  /// The seat has studied its hand. Play begins once every person has.
  void ready(Seat seat, Millis now);

  bool studying(Millis now) const { return now < play_starts_ && !game_.over(); }
  /// While people study in turn, whose turn it is.
  std::optional<Seat> studier(Millis now) const;
  bool is_ready(Seat seat, Millis now) const;
  /// No person is still in the game.
  bool left_to_bots() const;
  /// When the turn of game().to_act() began, or will.
  Millis turn_started() const { return turn_started_; }
  ClockReading clock(Millis now) const;
  /// When studying(), studier() or overdue() next changes, if ever.
  std::optional<Millis> next_deadline(Millis now) const;
  /// What a clock that has run out forces. Pass it to act(). Bots never run out of time.
  std::optional<SeatAction> overdue(Millis now) const;

  /// Set if a bot is to act.
  std::optional<BotTurn> bot_turn() const;
  /// The earliest time to make the action that the bot chose.
  Millis bot_due(const Action& action) const;

  const TableSettings& settings() const { return settings_; }
  const Game& game() const { return game_; }
  /// The position before the first event.
  const Position& start() const { return start_; }
  const std::vector<SeatAction>& actions() const { return actions_; }
  /// With nothing hidden.
  const Events& events() const { return events_; }
  Events history(Seat viewer) const;
  /// The game so far as a record (数譜), which shows every hand. A bot without a name goes by its level,
  /// and one of several people by their seat, as in P2.
  std::string record() const;

 private:
  std::optional<Millis> turn_deadline() const;
  std::optional<Millis> game_deadline() const;
  /// How many will study after the one who is studying.
  Millis studiers_to_come(Millis now) const;
  Millis study_ends(Millis now) const;
  void begin_play(Millis now);

  TableSettings settings_;
  Game game_;
  Position start_;
  std::uint64_t bot_seed_;
  std::vector<SeatAction> actions_;
  Events events_;

  std::vector<bool> ready_;
  /// Last first. Empty if everyone studies at once.
  std::vector<Seat> studiers_;
  /// As each stood when the current turn began.
  std::vector<Millis> banks_;
  Millis play_starts_;
  Millis turn_started_;
  Millis last_action_ = 0;
};

}  // namespace sosu
