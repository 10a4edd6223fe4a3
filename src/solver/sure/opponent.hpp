// Every hand that the opponent could hold, and every stock that they could draw from, as a line unfolds.
#pragma once

#include <cstdint>
#include <vector>

#include "rules/permits.hpp"
#include "solver/situation.hpp"

namespace sosu {

/// They hold some cards for certain, and a known number of others from a lot of cards in unknown order.
/// The first lot is the unseen cards; each shuffled return makes another, which is drawn on in its turn.
class Opponent {
 public:
  /// Keeps a reference to its rules.
  explicit Opponent(const Situation& situation);

  int size() const { return held_.size() + drawn_from_lot_; }
  int stock() const { return static_cast<int>(stock_.size()); }

  /// Whether they can draw a card and stay in the game.
  bool may_draw() const { return stock() > 0 && !reaches_hand_limit(*rules_, size() + 1); }
  FoulCost cost_of_foul(const Field& field, int laid) const {
    return foul_cost(*rules_, field.cards, laid, size(), stock());
  }
  /// Every hand that they could hold has the first, and is made up from the second.
  Hand certain() const { return held_ + shown_; }
  Hand possible() const { return certain().size() < size() ? lot_ - shown_ : Hand{}; }
  bool could_hold(const Hand& cards) const;
  /// Equal for two opponents only if they could hold the same hands.
  std::vector<std::uint64_t> fingerprint() const;

  /// Whether they have drawn a card that the line put under the stock in an order of the player's choosing.
  bool drew_returned_card() const { return drew_returned_card_; }

  /// As many as the stock has.
  void draw(int cards);
  /// Rules out the hands without these cards. Needs could_hold().
  void show(const Hand& cards);
  /// The player lays a play, and later the field clears.
  void see_played(const Play& play);
  void see_cleared();

 private:
  struct Place {
    /// Card::Hidden for the next card of a lot.
    Card card;
    bool from_line = false;
  };

  /// The lot just before the stock was reshuffled: cards drawn by then cannot be the ones added later.
  struct EarlierLot {
    Hand cards;
    int drawn;
  };

  Hand from_lot(const Hand& cards) const;
  void put_under(const Cards& cards, bool from_line);
  void reshuffle();
  void finish_lots();

  const Rules* rules_;

  Hand held_;
  Hand lot_;
  int drawn_from_lot_ = 0;
  /// Cards of the lot that they are known to have drawn.
  Hand shown_;
  std::vector<EarlierLot> earlier_;
  std::vector<Hand> next_lots_;

  std::vector<Place> stock_;
  std::vector<Place> field_;
  bool drew_returned_card_ = false;
};

}  // namespace sosu
