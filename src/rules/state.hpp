// A position and its flow: where the cards are, who has seen which, whose turn it is and when the game ends.
// It is told whether a play stands, so it tests no number, and it is plain bytes, so search can copy it.
#pragma once

#include "rules/pack.hpp"
#include "rules/permits.hpp"
#include "rules/seat_view.hpp"
#include "rules/strength.hpp"
#include "support/fixed_list.hpp"
#include "support/random.hpp"

namespace sosu {

inline constexpr int kTurnLimit = 1000;
/// Under `stalemate`, the game ends when a player gets this many turns on an empty field with no hand having
/// changed.
inline constexpr int kStalemateTurns = 4;

struct StockCard {
  static constexpr std::uint8_t kEveryone = 0xff;

  Card card;
  /// A bit for each seat that knows this card to be in this place, and the top one for a spectator.
  std::uint8_t known_to = 0;
  /// Neighbours that were shuffled together share a number: any of them could have come first.
  std::uint8_t batch = 0;

  static constexpr std::uint8_t bit_of(Seat viewer) { return 1U << (viewer & 7); }
  bool known_by(Seat viewer) const { return (known_to & bit_of(viewer)) != 0; }
  friend bool operator==(const StockCard&, const StockCard&) = default;
};

struct Player {
  Pack hand = 0;
  /// The part of the hand that each other seat knows. In the player's own place, what a spectator knows.
  std::array<Pack, kMaxPlayers> known_to{};
  Standing standing = Standing::Playing;
  /// Has passed or fouled since the play on top.
  bool passed = false;
  /// Turns begun on an empty field since any hand changed.
  std::int16_t idle_turns = 0;

  int cards() const { return size_of(hand); }
  bool playing() const { return standing == Standing::Playing; }
  friend bool operator==(const Player&, const Player&) = default;
};

struct State {
  // The moves of to_act(), which the caller has found acceptable. `random` serves the shuffles.
  void draw(Random& random);
  void pass(Random& random);
  /// A legal play. `cards` are as they lie, the `size` of the number first.
  void lay(std::span<const Card> cards, int size, Strength strength, PlayKind kind, Random& random);
  void foul(Pack cards, int size, Random& random);
  /// A foul of `laid` cards that shows none of them.
  void foul_unseen(int laid, int size, Random& random);
  void discard(std::span<const Card> cards, Random& random);
  /// May come out of turn.
  void leave(Seat seat, Random& random);
  void stop(EndReason reason);
  /// Adds to each viewer's knowledge what follows by elimination. The moves call this themselves.
  void deduce();

  int seats() const { return static_cast<int>(players.size()); }
  int stock_size() const { return static_cast<int>(stock.size()); }
  bool over() const { return end_reason.has_value(); }
  /// `seat`, counted round the table, if it is still playing, or else the next one that is.
  Seat playing_from(Seat seat) const;
  /// The seat that has to act, whether by playing or by discarding.
  Seat to_act() const;
  /// Cards that to_act() has to discard; 0 on an ordinary turn.
  int to_discard() const { return discarders == 0 ? 0 : std::min(shortfall, players[to_act()].cards()); }
  bool can_draw() const { return !over() && !drew && discarders == 0 && !stock.empty(); }
  /// What `viewer` knows of a hand; of its own, what everyone knows.
  Pack known(Seat owner, Seat viewer) const {
    return players[owner].known_to[viewer == kSpectator ? owner : viewer];
  }
  /// Best first, if the game were to end here.
  FixedList<Seat, kMaxPlayers> ranking() const;

  friend bool operator==(const State&, const State&) = default;

  Rules rules;
  FixedList<Player, kMaxPlayers> players;
  /// Top first.
  FixedList<StockCard, kMaxCards> stock;
  /// In the order that they will go under the stock.
  FixedList<Card, kMaxCards> field_cards;
  /// Of the play on top; the size is 0 when the field is empty.
  int field_size = 0;
  Strength field_strength = 0;
  Seat field_owner = 0;
  bool reversed = false;

  Seat first = 0;
  /// Stays with a fouler until the others have discarded.
  Seat turn = 0;
  bool drew = false;
  int turns = 0;
  /// A bit for each seat that still has to discard for a short stock, and how short it was.
  unsigned discarders = 0;
  int shortfall = 0;

  /// Each in the order that it happened.
  FixedList<Seat, kMaxPlayers> finished;
  FixedList<Seat, kMaxPlayers> leavers;
  std::optional<EndReason> end_reason;

 private:
  void take_from_stock(int count);
  void put_under(std::span<const Card> cards, std::uint8_t known_to);
  void put_under_shuffled(std::span<Card> cards, Random& random);
  void note_hand_changed();
  void deduce_for(Seat viewer, Pack buried);
  bool ends_after_change(Seat seat);
  void end_turn_as_pass(Random& random);
  void clear_field(Random& random);
  void begin_turn(Seat seat);
};

static_assert(std::is_trivially_copyable_v<State> && sizeof(State) <= 1024);

}  // namespace sosu
