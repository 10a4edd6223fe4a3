#include "notation/record/partial_game.hpp"

#include <algorithm>
#include <utility>

namespace sosu {
namespace {

using StockFit = Game::StockFit;

/// Whether the place holds a stand-in. The deal leaves the whole stock so.
bool is_loose(const StockCard& place) {
  return place.batch == 0 && place.known_to != StockCard::kEveryone;
}

/// Makes stand-ins of the stock's cards: of all, or of those that did not go under in plain sight.
void loosen(Position& position, bool all) {
  for (StockCard& place : position.stock) {
    if (all || place.known_to != StockCard::kEveryone) place = {place.card};
  }
}

Pack shared_cards(Pack a, Pack b) {
  return a - beyond(a, b);
}

int lowest_rank(Pack cards) {
  return __builtin_ctzll(cards) / 4;
}

/// The cards that are not Hidden. A Pack has no room for more copies than two decks have.
Pack seen_part(const Hand& cards) {
  Pack pack = 0;
  for (int rank = 1; rank <= kJokerRank; ++rank) pack += one(rank) * std::min(cards.count(card_of(rank)), 8);
  return pack;
}

}  // namespace

bool RecordSight::knows_all() const {
  for (Seat seat = 0; seat < kMaxPlayers; ++seat) {
    if (!knows(seat)) return false;
  }
  return true;
}

// Any seed will do, since the record overrules every shuffle.
PartialGame::PartialGame(const RecordedGame& recorded)
    : game_(recorded.rules, recorded.start, Random(0)), in_order_(recorded.stock_in_order) {
  for (Seat seat = 0; seat < game_.players(); ++seat) {
    sure_[seat] = seen_part(Hand(recorded.dealt[seat]));
    blurred_ = blurred_ || sure_[seat] != game_.position().players[seat].hand;
  }
  if (blurred_) settle();
}

Result<PartialGame::Step, Reason> PartialGame::draw(Seat seat, Card card) {
  if (card == Card::Hidden) blur();
  Step step;
  Cards drawn{card};
  if (blurred_) {
    Position position = game_.position();
    step.fit = prepare_draw(position, drawn);
    resume(std::move(position));
  } else {
    step.fit = game_.bring_to_top(drawn);
  }
  auto events = game_.apply(seat, Draw{});
  if (!events) return events.error();
  step.events = *std::move(events);
  if (!blurred_ || step.fit == StockFit::Missing) return step;
  std::get_if<Drew>(&step.events.front())->card = drawn[0];
  sure_[seat] += seen_part(Hand(drawn));
  settle();
  return step;
}

Result<PartialGame::Step, Reason> PartialGame::act(Seat seat, const RecordedMove& move) {
  if (move.has_unseen_cards()) blur();
  if (blurred_) {
    PartialGame trial = *this;
    auto step = trial.act_in_the_dark(seat, move);
    if (step) *this = std::move(trial);
    return step;
  }
  const std::optional<Game> before = move.penalty ? std::optional(game_) : std::nullopt;
  const StockFit fit = move.penalty ? game_.bring_to_top(*move.penalty) : StockFit::Possible;
  auto events = game_.apply(seat, *move.action);
  if (!events && before) game_ = *before;
  if (!events) return events.error();
  return Step{*std::move(events), fit};
}

Result<PartialGame::Step, Reason> PartialGame::act_in_the_dark(Seat seat, const RecordedMove& move) {
  Position position = game_.position();
  Action action = *move.action;
  Pack parted = 0;
  bool buries_stand_ins = false;
  if (const auto* play = std::get_if<Play>(&action)) {
    parted = seen_part(play->cards());
    reveal(position, seat, parted);
  } else if (auto* discard = std::get_if<Discard>(&action)) {
    parted = seen_part(Hand(discard->cards));
    buries_stand_ins = size_of(parted) != static_cast<int>(discard->cards.size());
    discard->cards = choose_discards(position, seat, discard->cards);
  }

  Step step;
  Cards penalty = move.penalty.value_or(Cards{});
  if (move.uncounted) {
    int drawn = 0;
    step.counted = count_penalty(seat, move, position, drawn);
    penalty.assign(drawn, Card::Hidden);
  }
  step.fit = prepare_draw(position, penalty);
  resume(std::move(position));

  auto events = move.unseen_foul() ? game_.foul_unseen(seat, move.laid) : game_.apply(seat, action);
  if (!events) return events.error();
  step.events = *std::move(events);
  if (auto* foul = std::get_if<Fouled>(&step.events.front())) {
    if (step.fit == StockFit::Missing || foul->penalty.size() != penalty.size()) return step;
    sure_[seat] += seen_part(Hand(penalty));
    foul->penalty = step.counted ? penalty : Cards{};
    if (!step.counted) foul->shortfall = 0;
  } else {
    sure_[seat] = beyond(sure_[seat], parted);
  }
  if (auto* discarded = std::get_if<Discarded>(&step.events.front())) {
    discarded->cards = std::get_if<Discard>(&*move.action)->cards;
  }
  if (buries_stand_ins) {
    position = game_.position();
    loosen(position, false);
    resume(std::move(position));
  }
  settle();
  return step;
}

/// Sets `drawn` to the size that the penalty is taken to have, and says whether it can have no other.
bool PartialGame::count_penalty(Seat seat, const RecordedMove& move, const Position& position, int& drawn) {
  const Play& play = *std::get_if<Play>(&*move.action);
  const int held = position.players[seat].cards();
  const auto cost = [&](int laid, int stock) {
    const int size = !move.unseen_foul() ? play.size() : position.field_size > 0 ? position.field_size : laid;
    return foul_cost(position.rules, size, laid, held, std::max(stock, 0)).drawn;
  };
  const int stock = position.stock_size();
  const int laid = move.unseen_foul() ? move.laid : play.card_count();
  const int most_held = held + ((uncounted_ >> seat & 1) != 0 ? slack_ : 0);
  const int least = cost(move.unseen_foul() ? std::max(position.field_size, 1) : laid, stock - slack_);
  const int most = cost(move.unseen_foul() ? most_held : laid, stock);
  drawn = cost(laid, stock);
  if (least == most) return true;
  uncounted_ |= 1U << seat;
  slack_ = std::min(slack_ + std::max(most - drawn, 0), kMaxCards);
  return false;
}

/// Any card of the hand may be among those unseen, so it is sure of fewer afterwards.
Cards PartialGame::choose_discards(Position& position, Seat seat, const Cards& written) {
  const Pack seen = seen_part(Hand(written));
  if (!reveal(position, seat, seen)) return written;
  const int unseen = static_cast<int>(written.size()) - size_of(seen);
  sure_[seat] = seen + beyond(sure_[seat] - seen, of_each_rank(unseen));
  Pack spare = position.players[seat].hand - sure_[seat];
  Cards cards = written;
  for (Card& card : cards) {
    if (card != Card::Hidden || spare == 0) continue;
    card = card_of(lowest_rank(spare));
    spare -= one(rank_of(card));
  }
  return cards;
}

bool PartialGame::show(const ShownHand& shown) {
  const auto& [seat, cards] = shown;
  if (cards.size() != game_.position().players[seat].cards()) return false;
  blur();
  Position position = game_.position();
  if (!reveal(position, seat, seen_part(cards))) return false;
  resume(std::move(position));
  uncounted_ &= ~(1U << seat);
  settle();
  return true;
}

bool PartialGame::follow_draw(const RecordedTurn& turn, Events& events) {
  if (!turn.move.drawn) return true;
  auto step = draw(turn.seat, *turn.move.drawn);
  if (!step || step->fit == StockFit::Missing) return false;
  events = std::move(step->events);
  return true;
}

bool PartialGame::follow_action(const RecordedTurn& turn, Events& events) {
  const RecordedMove& move = turn.move;
  if (move.action) {
    const auto step = act(turn.seat, move);
    if (!step || step->fit == StockFit::Missing) return false;
    const auto* foul = std::get_if<Fouled>(&step->events.front());
    if ((foul != nullptr) != move.penalty.has_value()) return false;
    if (foul != nullptr && !move.uncounted && foul->penalty.size() != move.penalty->size()) return false;
    if (move.went_out != (game_.position().players[turn.seat].standing == Standing::WentOut) &&
        *move.action != Action(CallTime{})) {
      return false;
    }
    events.insert(events.end(), step->events.begin(), step->events.end());
  }
  return std::all_of(turn.shown.begin(), turn.shown.end(), [&](const ShownHand& hand) { return show(hand); });
}

Hand PartialGame::hand(Seat seat) const {
  if (!blurred_) return game_.hand(seat);
  Hand cards = hand_of(sure_[seat]);
  cards.add(Card::Hidden, game_.position().players[seat].cards() - cards.size());
  return cards;
}

Hand PartialGame::possible(Seat seat) const {
  const Position& position = game_.position();
  Pack cards = position.players[seat].hand;
  if (!blurred_ || cards == sure_[seat]) return hand_of(cards);
  for (Seat other = 0; other < position.seats(); ++other) {
    if (other != seat) cards += position.players[other].hand - sure_[other];
  }
  for (const StockCard& place : position.stock) {
    if (is_loose(place)) cards += one(rank_of(place.card));
  }
  return hand_of(cards);
}

RecordSight PartialGame::sight() const {
  RecordSight sight{.uncounted = uncounted_};
  for (Seat seat = 0; seat < game_.players(); ++seat) sight.hands[seat] = hand(seat);
  return sight;
}

void PartialGame::learn(Seat seat, Pack cards) {
  if (!blurred_) return;
  Position position = game_.position();
  if (reveal(position, seat, cards)) resume(std::move(position));
}

void PartialGame::blur() {
  if (std::exchange(blurred_, true)) return;
  for (Seat seat = 0; seat < game_.players(); ++seat) sure_[seat] = game_.position().players[seat].hand;
  settle();
}

/// Trades stand-ins until the hand has `cards`, and is then sure of them.
bool PartialGame::reveal(Position& position, Seat seat, Pack cards) {
  Pack& hand = position.players[seat].hand;
  const Pack before = sure_[seat];
  sure_[seat] += beyond(shared_cards(cards, hand), before);
  for (Pack lacking = beyond(cards, hand); lacking != 0;) {
    const int wanted = lowest_rank(lacking);
    const Pack spare = hand - sure_[seat];
    if (spare == 0 || !trade(position, wanted, lowest_rank(spare), {})) {
      sure_[seat] = before;
      return false;
    }
    hand += one(wanted) - one(lowest_rank(spare));
    sure_[seat] += one(wanted);
    lacking -= one(wanted);
  }
  return true;
}

/// Finds a stand-in of the rank `wanted`, and leaves `given` in its place.
bool PartialGame::trade(Position& position, int wanted, int given, const Pins& pins) const {
  for (std::size_t i = 0; i < position.stock.size(); ++i) {
    StockCard& place = position.stock[i];
    if (pins[i] || !is_loose(place) || rank_of(place.card) != wanted) continue;
    place.card = card_of(given);
    return true;
  }
  for (Seat seat = 0; seat < position.seats(); ++seat) {
    Pack& hand = position.players[seat].hand;
    if (copies(hand - sure_[seat], wanted) == 0) continue;
    hand += one(given) - one(wanted);
    return true;
  }
  return false;
}

/// Brings the seen `cards` to their places at the top, and fills in the unseen ones that the order tells.
Game::StockFit PartialGame::prepare_draw(Position& position, Cards& cards) {
  auto& stock = position.stock;
  if (cards.empty()) return StockFit::Possible;
  if (cards.size() > stock.size()) return StockFit::Missing;
  const auto fresh = std::find_if_not(stock.begin(), stock.end(), is_loose) - stock.begin();
  // The draw may reach further down the real stock than it does here.
  if (uncounted_ != 0 && std::ssize(cards) + slack_ > fresh) in_order_ = false;
  if (uncounted_ != 0 && !in_order_) loosen(position, true);

  Pins pins{};
  for (std::size_t i = 0; i < cards.size(); ++i) {
    if (cards[i] == Card::Hidden) continue;
    const auto fetch = [&] {
      if (stock[i].card == cards[i]) return true;
      if (is_loose(stock[i])) return trade(position, rank_of(cards[i]), rank_of(stock[i].card), pins);
      for (std::size_t other = 0; other < stock.size(); ++other) {
        if (pins[other] || stock[other].batch != stock[i].batch || stock[other].card != cards[i]) continue;
        stock[other].card = stock[i].card;
        return true;
      }
      return false;
    };
    if (!fetch()) {
      if (in_order_) return StockFit::Missing;
      loosen(position, true);
      if (!fetch()) return StockFit::Missing;
    }
    stock[i].card = cards[i];
    pins[i] = true;
  }
  for (std::size_t i = 0; i < cards.size(); ++i) {
    if (pins[i]) continue;
    if (in_order_ && stock[i].known_to == StockCard::kEveryone) {
      cards[i] = stock[i].card;
    } else if (!in_order_ || !is_loose(stock[i])) {
      loosen(position, !in_order_);
    }
  }
  return StockFit::Possible;
}

/// After each move: forgets what the game has deduced from stand-ins, and notes what follows without them.
void PartialGame::settle() {
  Position position = game_.position();
  // A leaver's stand-ins have gone under the stock.
  if (std::exchange(leavers_, position.leavers.size()) != position.leavers.size()) loosen(position, false);
  int unsure_hands = 0;
  for (Seat seat = 0; seat < position.seats(); ++seat) {
    Player& player = position.players[seat];
    if (player.standing == Standing::WentOut) uncounted_ &= ~(1U << seat);
    sure_[seat] = shared_cards(sure_[seat], player.hand);
    for (Pack& known : player.known_to) known = shared_cards(known, sure_[seat]);
    unsure_hands += sure_[seat] != player.hand ? 1 : 0;
  }
  if (uncounted_ == 0) slack_ = 0;
  for (StockCard& place : position.stock) {
    if (is_loose(place)) place.known_to = 0;
  }
  if (unsure_hands == 1 && uncounted_ == 0 &&
      std::none_of(position.stock.begin(), position.stock.end(), is_loose)) {
    for (Seat seat = 0; seat < position.seats(); ++seat) sure_[seat] = position.players[seat].hand;
  }
  resume(std::move(position));
}

void PartialGame::resume(Position position) {
  const Rules rules = position.rules;
  game_ = Game(rules, std::move(position), Random(0));
}

}  // namespace sosu
