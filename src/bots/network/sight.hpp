// One seat's position as the network is told it, with the moves that it may choose among.
#pragma once

#include <array>
#include <vector>

#include "bots/network/inputs.hpp"
#include "bots/network/trumps.hpp"
#include "bots/policy/gambles.hpp"
#include "bots/policy/risks.hpp"

namespace sosu::bots {

/// The mind in each seat.
using Cast = std::array<const Mind*, kMaxPlayers>;

/// 0 with no card that can end a prime, 1 if the cards add up to a multiple of 3, and otherwise 2.
inline int shape_of(Pack cards) {
  return (cards & kEnders) == 0 ? 0 : passes_screen(cards) ? 2 : 1;
}

/// Made from an outlook alone, so nothing that it says can depend on a hidden card.
class Sight {
 public:
  /// Keeps references to all three.
  Sight(Surveyor& surveyor, const Mind& mind, const Outlook& outlook);

  Inputs inputs();
  Inputs inputs_of(const Move& move);
  /// Every known play, the pass, the draw, and a spread of guesses and fouls; or only a play that goes out.
  void list_moves(Thrift thrift, std::vector<Move>& moves) const;

 private:
  float risk_of(const Row& row) { return risks_.of(Move::of(row, 0)); }
  void describe_table(Inputs& inputs) const;
  void describe_stock(Inputs& inputs) const;
  void describe_book(Inputs& inputs);
  void describe_kind(const Move& move, Inputs& inputs) const;
  void describe_rest(const Move& move, Inputs& inputs);
  void describe_drawing(int count, Inputs& inputs) const;
  void list_gambles(std::vector<Move>& moves) const;

  const Mind& mind_;
  const Outlook& outlook_;
  const Plays& plays_;
  Survey survey_;
  Risks risks_;
  Trumps trumps_;
};

// Told alike of the seat's own hand and of a hidden one.
void describe_hand(Pack hand, bool reversed, InputRun cards, InputRun shape, Inputs& inputs);
void describe_mind(const Mind& mind, InputRun learning, InputRun guessing, Inputs& inputs);
void describe_spent(const Trumps::Spent& spent, InputRun run, Inputs& inputs);

/// The inputs that the value has beside those of the seat to act.
Inputs hidden_inputs(Surveyor& surveyor, const State& state, const Cast& cast);

}  // namespace sosu::bots
