// What a player under review is taken to know about numbers. Blame keeps to what they surely know; the value
// of their hand goes by what they may well know.
#pragma once

#include <mutex>
#include <optional>

#include "study/review/knowledge.hpp"
#include "study/review/replayed_game.hpp"

namespace sosu {

/// Null for `numbers` is every number.
bool knows(const PrimeList* numbers, const Play& play, const Rules& rules);

/// Whether the turn stakes a long hand, as it came, on one number. So few of those stand that even one that
/// does is taken for a guess.
bool is_all_out_gamble(const ReplayedGame& game, int turn);

/// One player in one game. Threads may share it.
class PlayerKnowledge {
 public:
  /// Keeps a reference to the game. `elsewhere` is what they have played in other games.
  PlayerKnowledge(const Knowledge& knowledge, const ReplayedGame& game, Seat seat,
                  const PrimeList& elsewhere = {});

  /// A level only resembles the player, who may know more. Their own list is taken at its word.
  bool own_list() const { return own_list_; }
  /// What everyone at the level knows, or the list has, and what they have played before this turn. Nothing
  /// if that is every number.
  std::optional<PrimeList> known_before(int turn) const;
  /// The same and, for a level, what they go on to play: all that they can be blamed for missing.
  std::optional<PrimeList> expected_at(int turn) const {
    return known_before(own_list_ ? turn : game_.turns());
  }

  /// Knows the level's whole list, the expected numbers, and the finishes that the player's moves kept.
  const Analyst& generous() const { return *generous_; }
  /// Knows only the expected numbers.
  const Analyst& strict() const;

 private:
  const ReplayedGame& game_;
  Seat seat_;
  std::string level_;
  bool own_list_;
  std::optional<PrimeList> brought_;
  std::optional<Analyst> generous_;
  mutable std::once_flag made_;
  mutable std::optional<Analyst> strict_;
};

}  // namespace sosu
