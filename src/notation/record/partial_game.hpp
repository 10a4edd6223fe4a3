// A Game that follows a record with cards unseen. Stand-ins fill the places that the record leaves open, and
// are traded among those places as turns show what was really there. Only game() ever shows one.
#pragma once

#include <array>

#include "notation/record/recorded_game.hpp"

namespace sosu {

/// What a record tells of the hands at one point.
struct RecordSight {
  /// By seat, with Card::Hidden for each card not known.
  std::array<Hand, kMaxPlayers> hands{};
  /// A bit for each seat that took a penalty of unknown size. Its Hidden cards, and so the stock's size, are
  /// then only a number that fits.
  unsigned uncounted = 0;

  bool counts(Seat seat) const { return (uncounted >> seat & 1) == 0; }
  bool knows(Seat seat) const { return counts(seat) && hands[seat].count(Card::Hidden) == 0; }
  bool knows_all() const;
};

class PartialGame {
 public:
  /// Before the first turn. Needs the record's start to have players.
  explicit PartialGame(const RecordedGame& recorded);

  struct Step {
    /// With Card::Hidden for each stand-in, and no penalty if its size is not known.
    Events events;
    Game::StockFit fit = Game::StockFit::Possible;
    bool counted = true;
  };

  Result<Step, Reason> draw(Seat seat, Card card);
  /// The move's action, and its penalty as far as the game draws one. A rejection changes nothing.
  Result<Step, Reason> act(Seat seat, const RecordedMove& move);
  /// False if the seat cannot be holding just these cards.
  bool show(const ShownHand& shown);
  /// A turn that has been checked, in two halves. False if it does not fit.
  bool follow_draw(const RecordedTurn& turn, Events& events);
  bool follow_action(const RecordedTurn& turn, Events& events);
  void doubt_order() { in_order_ = false; }

  /// With its stand-ins.
  const Game& game() const { return game_; }
  /// Whether any card has gone unseen so far.
  bool blurred() const { return blurred_; }
  /// With Card::Hidden for each stand-in.
  Hand hand(Seat seat) const;
  /// Every card that the seat may be holding.
  Hand possible(Seat seat) const;
  RecordSight sight() const;
  /// Puts these cards in the seat's hand, if they can be there. No other seat comes to know of them.
  void learn(Seat seat, Pack cards);

 private:
  /// Places of the stock whose card is settled for the draw under way.
  using Pins = std::array<bool, kMaxCards>;

  void blur();
  Result<Step, Reason> act_in_the_dark(Seat seat, const RecordedMove& move);
  bool count_penalty(Seat seat, const RecordedMove& move, const Position& position, int& drawn);
  Cards choose_discards(Position& position, Seat seat, const Cards& written);
  bool reveal(Position& position, Seat seat, Pack cards);
  bool trade(Position& position, int wanted, int given, const Pins& pins) const;
  Game::StockFit prepare_draw(Position& position, Cards& cards);
  void settle();
  void resume(Position position);

  Game game_;
  bool in_order_;
  bool blurred_ = false;
  /// Once blurred: the part of each hand that is no stand-in.
  std::array<Pack, kMaxPlayers> sure_{};
  unsigned uncounted_ = 0;
  /// How many more cards the uncounted penalties may have taken.
  int slack_ = 0;
  std::size_t leavers_ = 0;
};

}  // namespace sosu
