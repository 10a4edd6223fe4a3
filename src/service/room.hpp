// A room as plain data: who sits where, the score, and how the current game was dealt. With the moves of that
// game, this is all that is stored. A private table is a room that nobody else can enter.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "service/host.hpp"
#include "table/table.hpp"
#include "table/takeover.hpp"

namespace sosu {

/// No match is longer, however many of its games are drawn.
inline constexpr int kMostMatchGames = 99;

enum class FirstMove { Alternate, Loser };

struct RoomOptions {
  /// Shown in the lobby.
  bool listed = false;
  /// The match goes to the first seat to win this many games.
  int wins = 1;
  FirstMove first = FirstMove::Alternate;
  /// If not 0, the match is this many games instead, and goes to the seat that wins most.
  int games = 0;
  /// A game that is stopped by its clock is nobody's win.
  bool timed_draws = false;
};

/// Marks the table of a match in an event, which seats the players, deals the games and keeps the score.
struct Fixture {
  std::string event;
  /// Other tables get the same deals, so this one shows nothing but what each player sees in play.
  bool sealed = false;
  /// Commentators may see the hands of this game.
  bool commentary = false;
};

struct RoomSeat {
  /// The digest of the token that holds the seat; empty for a bot, or while it is open.
  std::string holder;
  /// In this match, before the current game.
  int wins = 0;
  bool wants_rematch = false;
};

struct Deal {
  std::string secret;
  /// Unset means at random.
  std::optional<Seat> first;
  /// At most one of these takes the place of a fresh deal.
  std::optional<Setup> start;
  std::optional<Takeover> takeover;
  /// Where the game will be kept once it is over; empty if it will not.
  std::string replay;
};

struct Room {
  TableSettings settings;
  /// Unset for a private table.
  std::optional<RoomOptions> options;
  std::vector<RoomSeat> seats;
  /// The seat that may start the game and change the settings.
  Seat owner = 0;
  /// Games dealt.
  int game = 0;
  /// Takes the place of each deal's secret.
  std::optional<std::uint64_t> seed;
  /// Unset while the room waits for players.
  std::optional<Deal> deal;
  /// Its players met by a quick match.
  bool quick = false;
  /// Games of this match, before the current one.
  int played = 0;
  std::optional<Fixture> fixture;

  bool shared() const { return options.has_value(); }
  bool sealed() const { return fixture && fixture->sealed; }
  bool open(Seat seat) const { return settings.seats[seat].human() && seats[seat].holder.empty(); }
  std::optional<Seat> first_open() const;
  std::vector<Seat> held_by(const std::string& holder) const;

  /// Hands the room on if this was the owner's seat.
  void vacate(Seat seat);
  /// Forgets the game and the score.
  void return_to_waiting();
  /// New settings, in which the people here keep their order. False if there are too few seats for them.
  [[nodiscard]] bool reseat(TableSettings next);
  /// `finished` is the game before, if there was one.
  void deal_next(Host& host, const Table* finished);
};

struct JournalLine {
  /// Since the deal.
  Millis at;
  Seat seat;
  /// Unset means that the seat has finished studying its hand.
  std::optional<Action> action;
};

/// The room's deal, before any move. Nothing if its position is not possible.
std::optional<Table> deal_table(const Room& room, const Host& host);
/// False if the table rejects the move.
[[nodiscard]] bool make_move(Table& table, const JournalLine& move);

/// Of a game that is over. Nobody if it counts as a draw.
std::optional<Seat> game_winner(const Room& room, const Table& table);
/// By seat, counting the current game if it is over.
std::vector<int> match_score(const Room& room, const Table* table);
int games_played(const Room& room, const Table* table);
/// Never at a fixture, whose event decides.
bool match_over(const Room& room, const Table* table);
/// Nobody while the match goes on, or if it ended level.
std::optional<Seat> match_winner(const Room& room, const Table* table);

}  // namespace sosu
