// A position to analyse, with moves made for any seat. A hand may have cards that nobody has named: such a
// seat may play whatever it could be holding.
#pragma once

#include "notation/record/partial_game.hpp"
#include "solver/situation.hpp"
#include "study/review/replayed_game.hpp"

namespace sosu::study {

class Board {
 public:
  /// Whether seat 0 has seen the cards that are given for its opponent.
  enum class Given { Seen, Unseen };

  /// Seat 0 is to act, on `field` unless that is empty.
  static Result<Board, SetupError> from(const Situation& situation, const Numeral& field,
                                        Given given = Given::Seen);
  Board(const RecordedGame& record, RecordPoint point);

  /// A draw or an action, as a record has it. What a seat with a known hand draws is picked at random where
  /// `move` does not say, and written into it. An unseen foul is of the whole hand. A rejection changes
  /// nothing.
  Result<Events, Reason> make(RecordedMove& move);

  Seat to_act() const { return game_.game().to_act(); }
  bool over() const { return game_.game().over(); }
  RecordSight sight() const { return game_.sight(); }
  /// For a spectator, or a seat whose hand is known.
  SeatView view(Seat viewer) const { return game_.game().view(viewer); }
  Events history(Seat viewer) const;
  /// As if the seat were to act, and with the cards that it saw shuffled under the stock out of the
  /// opponent's reach. Nothing unless its hand is known, and one opponent is left.
  std::optional<Situation> counted_by(Seat seat) const;
  /// The cards that a draw could bring, each once.
  Cards drawable() const;

 private:
  explicit Board(const RecordedGame& record) : game_(record) {}

  const Position& position() const { return game_.game().position(); }
  Result<Events, Reason> draw(Card& card);
  Result<Events, Reason> act(RecordedMove& move);
  Cards next_cards(std::size_t count) const;
  Result<Events, Reason> keep(PartialGame game, const Result<PartialGame::Step, Reason>& step);

  PartialGame game_;
  Events events_;
};

}  // namespace sosu::study
