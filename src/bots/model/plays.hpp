// What one mind can lay under a game's rules in one direction: its book, the numbers that it has seen laid
// at this table, and a lone joker.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "bots/model/outlook.hpp"

namespace sosu::bots {

/// The primes and composites that have stood in a game. Everybody saw them, so everybody knows them.
class LaidNumbers {
 public:
  explicit LaidNumbers(std::span<const Event> history);

  /// Each in the spelling that it was laid in, with its strength outside a revolution.
  std::span<const Row> rows() const { return {rows_.data(), rows_.size()}; }

 private:
  /// Apart, so that the rows still point at it when this is moved.
  std::unique_ptr<std::string> marks_;
  std::vector<Row> rows_;
};

class Plays {
 public:
  /// Keeps references to the book and to the marks of `laid`.
  Plays(const Book& book, const Rules& rules, bool reversed, std::span<const Row> laid = {});

  /// Calls `visit(row, cards)` for each play in the scope's sizes that would be legal with cards left over:
  /// the joker and the laid numbers first, and then in the order of the shelf.
  template <class Visit>
  void for_each(Pack hand, Scope scope, Visit visit) const;
  /// The same, for those that the seat can make now.
  template <class Visit>
  void for_each_move(const Outlook& outlook, Thrift thrift, Visit visit) const;

  /// A play of the whole hand, as a lead or onto that field.
  std::optional<Move> finish(Pack hand, int field_size = 0, Strength field_strength = 0) const;
  std::optional<Move> finish(const Outlook& outlook) const {
    return finish(outlook.hand, outlook.field_size, outlook.field_strength);
  }
  /// Whether the hand can go out as soon as it leads, perhaps after 57 or a lone joker.
  bool ready(Pack hand) const {
    const int cards = size_of(hand);
    return cards <= longest_ready_ && runs_out(hand, cards, restricted_);
  }
  /// The same, without the rare false alarm of the book's filter.
  bool surely_ready(Pack hand) const { return runs_out(hand, size_of(hand), true); }

  const Book& book() const { return book_; }
  const Shelf& shelf() const { return shelf_; }
  /// Those that may leave cards in the hand.
  unsigned kinds() const { return kinds_; }

 private:
  static constexpr Row kLoneJoker{kJoker, ~Strength{0}, nullptr, 1, 1, PlayKind::Joker, kJokerRank};

  bool may_lay(PlayKind kind) const { return (kinds_ & bit_of(kind)) != 0; }
  static bool can_lay(const Row& row, Pack hand) {
    return size_of(beyond(row.faces, hand)) <= jokers_in(hand) &&
           (row.size > 1 || copies(hand, row.head) > 0);
  }
  static constexpr std::uint64_t bit_for(int cards) { return std::uint64_t{1} << (cards & 63); }
  /// By a play that the book's filter does not hold.
  bool finishes_otherwise(Pack hand, int cards) const;
  bool runs_out(Pack hand, int cards, bool confirms) const;

  const Book& book_;
  const Shelf& shelf_;
  Rules rules_;
  unsigned kinds_;
  /// Whether the rules forbid some of the plays that Book::may_finish() counts on.
  bool restricted_;
  bool may_cut_;
  std::vector<Row> laid_;
  /// The counts of cards in those, and in a lone joker, 57 and 1729.
  std::uint64_t other_counts_ = bit_for(1) | bit_for(2) | bit_for(4);
  int longest_ready_;
};

template <class Visit>
void Plays::for_each(Pack hand, Scope scope, Visit visit) const {
  scope.most = std::min({scope.most, most_cards(rules_), size_of(hand)});
  scope.kinds &= kinds_;
  if (scope.least > scope.most) return;
  if (scope.least == 1 && jokers_in(hand) > 0 && may_lay(PlayKind::Joker)) visit(kLoneJoker, kJoker);
  for (const Row& row : laid_) {
    if (row.size >= scope.least && row.size <= scope.most && may_lay(row.kind) && can_lay(row, hand))
      visit(row, laid_for(row.faces, hand));
  }
  shelf_.scan(hand, scope, [&](const Row& row, Pack cards) {
    visit(row, cards);
    return true;
  });
}

template <class Visit>
void Plays::for_each_move(const Outlook& outlook, Thrift thrift, Visit visit) const {
  const Scope scope =
      outlook.leading() ? Scope{.thrift = thrift} : Scope{outlook.field_size, outlook.field_size};
  for_each(outlook.hand, scope, [&](const Row& row, Pack cards) {
    if (!outlook.leading() && row.strength <= outlook.field_strength) return;
    const Move move = Move::of(row, cards);
    if (cards != outlook.hand || outlook.allows(move, cards)) visit(move);
  });
}

}  // namespace sosu::bots
