// What a file of games shows of each player. It is all counting: no move is searched or judged.
#pragma once

#include <array>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "study/stats/habits.hpp"
#include "study/stats/played_numbers.hpp"

namespace sosu {

struct Results {
  int games = 0;
  int wins = 0;

  void add(bool won) {
    ++games;
    wins += won ? 1 : 0;
  }
};

/// What a player does with the first turn that they get.
enum class Opening { AllOut, Foul, Prime, Composite, Cut, Revolution, Joker, Pass };

/// The stable snake_case name.
std::string_view code(Opening opening);

/// Plays of one size.
struct Attempts {
  int stood = 0;
  int fouls = 0;
};

struct PlayerStats {
  std::string name;
  Results results;
  int unfinished = 0;
  std::array<Results, kMaxPlayers> by_seat{};
  /// In the games that they began, and in the rest.
  std::array<std::map<Opening, Results>, 2> openings;

  int turns = 0;
  int draws = 0;
  int passes = 0;
  int fouls = 0;
  /// Fouls that 2, 3 and 5 do not divide. A record cannot tell a guess that stood from a number known.
  int failed_guesses = 0;
  /// See is_all_out_gamble().
  Attempts all_outs;
  std::map<int, Attempts> by_size;
  PlayedNumbers numbers;
  Habits habits;

  void add(const ReplayedGame& game, Seat seat);
};

/// Players go by their names.
class Roll {
 public:
  /// Needs a valid game.
  void add(const ReplayedGame& game);
  /// Those of most games first.
  std::vector<PlayerStats> players() &&;

 private:
  std::vector<PlayerStats> players_;
  std::unordered_map<std::string, std::size_t> places_;
};

}  // namespace sosu
