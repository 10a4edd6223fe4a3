// Sure wins settled by playing the real Game: every deal of the unseen cards, every shuffle, and every
// draw, pass, answer and size of foul. Only for positions of a few cards.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "rules/game.hpp"
#include "solver/sure_win.hpp"

namespace sosu::brute {

class PlayOut {
 public:
  /// Every game that the player to move could be in.
  using Worlds = std::vector<Game>;

  explicit PlayOut(const SureWinOptions& options) : options_(options) {}

  /// The hidden places of the stock are its top. Cards outside the situation are kept out of play.
  static Worlds worlds_of(const Situation& situation);

  /// The games at the player's next turn, or nothing if the opponent stops the play in one of them.
  std::optional<Worlds> after(const Worlds& worlds, const Play& play);
  bool is_sure(Worlds worlds, const std::vector<Play>& line);
  /// The plays in the shortest sure line of at most `most`.
  std::optional<int> shortest_line(const Worlds& worlds, int most);

 private:
  struct Choices {
    bool has_answer = false;
    std::vector<Action> passes_and_fouls;
  };

  const Choices& choices(const Game& game);
  bool take_turn(const Game& game, std::map<std::string, Game>& next);
  bool knows(const Play& play, const Rules& rules) const;

  SureWinOptions options_;
  std::map<std::string, Choices> choices_;
};

}  // namespace sosu::brute
