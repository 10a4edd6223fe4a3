#include "solver/sure/opponent.hpp"

#include <algorithm>

#include "rules/pack.hpp"

namespace sosu {

Opponent::Opponent(const Situation& situation)
    : rules_(&situation.rules),
      held_(situation.opponent),
      lot_(situation.unseen),
      drawn_from_lot_(situation.opponent.count(Card::Hidden)) {
  held_.remove(Card::Hidden, drawn_from_lot_);
  put_under(situation.stock, false);
  for (const Card card : situation.field_cards) field_.push_back({card});
  finish_lots();
}

Hand Opponent::from_lot(const Hand& cards) const {
  return shown_ + (cards - certain());
}

bool Opponent::could_hold(const Hand& cards) const {
  const Hand needed = from_lot(cards);
  return needed.size() <= drawn_from_lot_ && lot_.contains(needed) &&
         std::all_of(earlier_.begin(), earlier_.end(), [&](const EarlierLot& then) {
           return (needed - then.cards).size() <= drawn_from_lot_ - then.drawn;
         });
}

std::vector<std::uint64_t> Opponent::fingerprint() const {
  std::vector<std::uint64_t> words{pack_of(certain()), pack_of(possible()),
                                   static_cast<std::uint64_t>(size())};
  for (const EarlierLot& then : earlier_) {
    words.insert(words.end(),
                 {pack_of(then.cards + held_), static_cast<std::uint64_t>(then.drawn + held_.size())});
  }
  return words;
}

void Opponent::draw(int cards) {
  const auto end = stock_.begin() + std::min(cards, stock());
  for (auto place = stock_.begin(); place != end; ++place) {
    drew_returned_card_ = drew_returned_card_ || place->from_line;
    if (place->card == Card::Hidden) {
      ++drawn_from_lot_;
      finish_lots();
    } else {
      held_.add(place->card);
    }
  }
  stock_.erase(stock_.begin(), end);
}

void Opponent::show(const Hand& cards) {
  shown_ = from_lot(cards);
}

void Opponent::see_played(const Play& play) {
  const Spread spread = spread_of(play, *rules_);
  for (const Card card : spread.field) field_.push_back({card, true});
  put_under(spread.stock, true);
}

void Opponent::see_cleared() {
  if (rules_->returns == Returns::Ordered) {
    stock_.insert(stock_.end(), field_.begin(), field_.end());
  } else {
    Hand& lot = next_lots_.emplace_back();
    for (const Place& place : field_) lot.add(place.card);
    stock_.insert(stock_.end(), field_.size(), {Card::Hidden});
    if (rules_->returns == Returns::Reshuffle) reshuffle();
    finish_lots();
  }
  field_.clear();
}

void Opponent::put_under(const Cards& cards, bool from_line) {
  for (const Card card : cards) stock_.push_back({card, from_line});
}

void Opponent::reshuffle() {
  if (drawn_from_lot_ > 0) earlier_.push_back({lot_, drawn_from_lot_});
  for (const Hand& lot : next_lots_) lot_ += lot;
  next_lots_.clear();
  for (Place& place : stock_) {
    if (place.card != Card::Hidden) lot_.add(place.card);
    place = {Card::Hidden};
  }
}

/// Whoever has drawn the whole of a lot holds it for certain.
void Opponent::finish_lots() {
  if (drawn_from_lot_ < lot_.size()) return;
  held_ += lot_;
  lot_ = shown_ = {};
  drawn_from_lot_ = 0;
  earlier_.clear();
  if (next_lots_.empty()) return;
  lot_ = next_lots_.front();
  next_lots_.erase(next_lots_.begin());
}

}  // namespace sosu
