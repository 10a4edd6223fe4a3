// A game that is cheap to copy and to play out. It moves cards as Game does (a test holds the two together),
// but it judges nothing: whoever applies a move says whether it stands, so that no playout ever tests a
// number.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "bots/model/outlook.hpp"
#include "rules/seat_view.hpp"
#include "support/random.hpp"

namespace sosu::bots {

class World {
 public:
  /// As far as the view shows it; `view` must outlive the world. The history tells whose foul a discard is
  /// for.
  World(const SeatView& view, std::span<const Event> history);

  /// Gives a seat its real hand, for analysis with open hands. The other seats still do not see it.
  void reveal(Seat seat, Pack hand);
  /// Deals the unknown places at random. Until then, only the viewer's outlook may be used.
  void deal(Random& random);

  Outlook outlook() const { return outlook_of(to_act()); }
  /// As if it were that seat's turn.
  Outlook outlook_of(Seat seat) const;
  /// `stands` is false for a guess that turns out a foul. `book` is the one that the move came from.
  void apply(const Move& move, bool stands, const Book& book, Random& random);

  Seat to_act() const { return shortfall_ > 0 ? discarder_ : turn_; }
  int seats() const { return seats_; }
  Pack hand(Seat seat) const { return hands_[seat]; }
  int cards(Seat seat) const { return cards_[seat]; }
  /// The first seat to go out since the world was made, or -1. A world is played no further than that.
  Seat winner() const { return winner_; }

 private:
  static constexpr int kStockRoom = 2 * kMaxCards;

  void draw(int count);
  void lay(const Move& move, const Book& book);
  void foul(const Move& move, Random& random);
  void discard(Pack cards, Random& random);
  void end_turn_as_pass(Random& random);
  void clear_field(Random& random);
  void begin_turn(Seat seat);
  void put_under(int rank, bool seen);
  void hide_and_shuffle(int from, Random& random);
  Seat playing_from(Seat seat) const;

  const Rules* rules_;
  int seats_;
  std::array<Pack, kMaxPlayers> hands_{};
  /// The part of each hand that everyone knows.
  std::array<Pack, kMaxPlayers> shown_{};
  std::array<int, kMaxPlayers> cards_{};
  /// Every card that is in a hand or the stock without everyone knowing where.
  Pack hidden_ = 0;

  /// The stock is the places from top_ to bottom_. `seen_` has 0 where a card is hidden.
  std::array<std::uint8_t, kStockRoom> stock_{};
  std::array<std::uint8_t, kStockRoom> seen_{};
  int top_ = 0;
  int bottom_ = 0;

  std::array<std::uint8_t, kMaxCards> trick_{};
  int trick_size_ = 0;
  int field_size_ = 0;
  Strength field_strength_ = 0;
  Seat field_owner_ = 0;
  bool reversed_;

  Seat turn_;
  bool can_draw_;
  /// A bit for each seat that has passed since the play on top.
  unsigned passed_ = 0;
  int shortfall_ = 0;
  Seat discarder_ = 0;
  Seat winner_ = -1;
};

}  // namespace sosu::bots
