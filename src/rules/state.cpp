// What a viewer knows is only ever updated from what that viewer saw or can count, so it cannot leak a card.
#include "rules/state.hpp"

namespace sosu {

void State::draw(Random& random) {
  drew = true;
  take_from_stock(1);
  if (reaches_hand_limit(rules, players[turn].cards())) leave(turn, random);
}

void State::pass(Random& random) {
  end_turn_as_pass(random);
}

void State::lay(std::span<const Card> cards, int size, Strength strength, PlayKind kind, Random& random) {
  const Pack laid = pack_of(cards);
  Player& player = players[turn];
  player.hand -= laid;
  for (Seat viewer = 0; viewer < seats(); ++viewer)
    player.known_to[viewer] = beyond(player.known_to[viewer], laid);
  const int kept = kept_on_field(rules, size, static_cast<int>(cards.size()));
  for (const Card card : cards.first(kept)) field_cards.push_back(card);
  put_under(cards.subspan(kept), StockCard::kEveryone);
  field_size = size;
  field_strength = reverses(kind) ? ~strength : strength;
  field_owner = turn;
  reversed = reversed != reverses(kind);
  for (Player& other : players) other.passed = false;
  if (ends_after_change(turn)) return;
  clears_field(kind) ? clear_field(random) : begin_turn(playing_from(turn + 1));
}

void State::foul(Pack cards, int size, Random& random) {
  Player& player = players[turn];
  for (Seat viewer = 0; viewer < seats(); ++viewer)
    player.known_to[viewer] += beyond(cards, player.known_to[viewer]);
  foul_unseen(size_of(cards), size, random);
}

void State::foul_unseen(int laid, int size, Random& random) {
  const FoulCost cost = foul_cost(rules, size, laid, players[turn].cards(), stock_size());
  cost.drawn > 0 ? take_from_stock(cost.drawn) : deduce();
  if (cost.ousts) return leave(turn, random);
  if (cost.discards == 0) return end_turn_as_pass(random);
  shortfall = cost.discards;
  for (Seat other = playing_from(turn + 1); other != turn; other = playing_from(other + 1))
    discarders |= 1U << other;
}

void State::discard(std::span<const Card> cards, Random& random) {
  const Seat seat = to_act();
  discarders &= ~(1U << seat);
  players[seat].hand -= pack_of(cards);
  // The others see only how many cards went, and any of those that they knew could be among them.
  for (Pack& part : players[seat].known_to) part = beyond(part, of_each_rank(static_cast<int>(cards.size())));
  put_under(cards, StockCard::bit_of(seat));
  if (!ends_after_change(seat) && discarders == 0) end_turn_as_pass(random);
}

void State::leave(Seat seat, Random& random) {
  const bool discarding = discarders != 0;
  discarders &= ~(1U << seat);
  FixedList<Card, kMaxCards> cards;
  for_each_card(players[seat].hand, [&](int rank) { cards.push_back(card_of(rank)); });
  put_under_shuffled(cards, random);
  players[seat] = {.standing = Standing::Left, .passed = players[seat].passed};
  leavers.push_back(seat);
  if (!ends_after_change(seat) && (discarding ? discarders == 0 : seat == turn)) end_turn_as_pass(random);
}

void State::stop(EndReason reason) {
  discarders = 0;
  shortfall = 0;
  end_reason = reason;
}

void State::deduce() {
  Pack buried = 0;
  int places = 0;
  bool private_places = false;
  for (const StockCard& place : stock) {
    if (place.known_to == StockCard::kEveryone) continue;
    private_places = private_places || place.known_to != 0;
    if (place.known_to != 0) continue;
    buried += one(rank_of(place.card));
    // With room in the stock for every copy of a rank, and to spare, nothing follows.
    if (++places > 4 * rules.decks) return;
  }
  for (Seat viewer = kSpectator; viewer < seats(); ++viewer) {
    Pack own = buried;
    for (const StockCard& place : stock.first(private_places ? stock.size() : 0)) {
      if (place.known_to != 0 && !place.known_by(viewer)) own += one(rank_of(place.card));
    }
    deduce_for(viewer, own);
  }
}

/// `buried` are the stock's cards that the viewer cannot place. Only the sum of those and of the hidden cards
/// in the hands is looked into, and the viewer can count that.
void State::deduce_for(Seat viewer, Pack buried) {
  const auto hidden = [&](Seat owner) {
    return owner == viewer ? 0 : players[owner].hand - known(owner, viewer);
  };
  Pack unseen = buried;
  for (Seat owner = 0; owner < seats(); ++owner) unseen += hidden(owner);
  for (Pack before = 0; unseen != before;) {
    before = unseen;
    for (Seat owner = 0; owner < seats(); ++owner) {
      // A hand holds the copies of a rank that all the other unknown places could not.
      const Pack sure = beyond(unseen, of_each_rank(size_of(unseen - hidden(owner))));
      players[owner].known_to[viewer == kSpectator ? owner : viewer] += sure;
      unseen -= sure;
    }
  }
  if (buried == 0 || copies(unseen, __builtin_ctzll(unseen) / 4) != size_of(unseen)) return;
  for (StockCard& place : stock) place.known_to |= StockCard::bit_of(viewer);
}

Seat State::playing_from(Seat seat) const {
  for (;; ++seat) {
    if (seat == seats()) seat = 0;
    if (players[seat].playing()) return seat;
  }
}

Seat State::to_act() const {
  Seat seat = turn;
  while (discarders != 0 && (discarders >> seat & 1) == 0) seat = playing_from(seat + 1);
  return seat;
}

FixedList<Seat, kMaxPlayers> State::ranking() const {
  FixedList<Seat, kMaxPlayers> ranked = finished;
  for (int i = 0; i < seats(); ++i) {
    const Seat seat = (first + i) % seats();
    if (!players[seat].playing()) continue;
    ranked.push_back(seat);
    const auto fewer = [&](Seat a, Seat b) { return players[a].cards() < players[b].cards(); };
    Seat* last = ranked.end() - 1;
    std::rotate(std::upper_bound(ranked.begin() + finished.size(), last, seat, fewer), last, ranked.end());
  }
  for (std::size_t i = leavers.size(); i-- > 0;) ranked.push_back(leavers[i]);
  return ranked;
}

void State::take_from_stock(int count) {
  Player& player = players[turn];
  for (const StockCard& place : stock.first(count)) {
    const Pack card = one(rank_of(place.card));
    player.hand += card;
    for (Seat viewer = 0; viewer < seats() && place.known_to != 0; ++viewer) {
      if (place.known_by(viewer == turn ? kSpectator : viewer)) player.known_to[viewer] += card;
    }
  }
  stock.drop_first(count);
  note_hand_changed();
}

void State::put_under(std::span<const Card> cards, std::uint8_t known_to) {
  std::uint8_t batch = stock.empty() ? 0 : stock[stock.size() - 1].batch;
  for (const Card card : cards) stock.push_back({card, known_to, ++batch});
}

void State::put_under_shuffled(std::span<Card> cards, Random& random) {
  random.shuffle(cards);
  const std::uint8_t batch = stock.empty() ? 0 : stock[stock.size() - 1].batch + 1;
  for (const Card card : cards) stock.push_back({card, 0, batch});
}

void State::note_hand_changed() {
  for (Player& player : players) player.idle_turns = 0;
  deduce();
}

/// The seat has parted with cards, and goes out if they were its last.
bool State::ends_after_change(Seat seat) {
  note_hand_changed();
  if (players[seat].hand != 0) return false;
  if (players[seat].playing()) {
    players[seat].standing = Standing::WentOut;
    finished.push_back(seat);
  }
  const Seat next = playing_from(seat);
  if (playing_from(next + 1) != next) return false;
  stop(EndReason::LastPlayer);
  return true;
}

void State::end_turn_as_pass(Random& random) {
  shortfall = 0;
  if (field_size == 0) return begin_turn(playing_from(turn + 1));
  players[turn].passed = true;
  for (Seat seat = 0; seat < seats(); ++seat) {
    const bool may_answer = players[seat].playing() && !players[seat].passed && seat != field_owner;
    if (may_answer) return begin_turn(playing_from(turn + 1));
  }
  clear_field(random);
}

void State::clear_field(Random& random) {
  if (rules.returns == Returns::Reshuffle) {
    for (const StockCard& place : stock) field_cards.push_back(place.card);
    stock.resize(0);
  }
  if (rules.returns == Returns::Ordered) {
    put_under(field_cards, StockCard::kEveryone);
  } else {
    put_under_shuffled(field_cards, random);
    deduce();
  }
  field_cards.resize(0);
  field_size = 0;
  field_strength = 0;
  for (Player& player : players) player.passed = false;
  begin_turn(playing_from(field_owner));
}

void State::begin_turn(Seat seat) {
  turn = seat;
  drew = false;
  if (++turns >= kTurnLimit) return stop(EndReason::TurnLimit);
  if (rules.stalemate && field_size == 0 && ++players[seat].idle_turns >= kStalemateTurns)
    stop(EndReason::Stalemate);
}

}  // namespace sosu
