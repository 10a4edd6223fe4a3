// The game is played again on a State, with stand-ins for the cards that the viewer never saw.
#include "bots/search/recollection.hpp"

#include "rules/position.hpp"
#include "support/overloaded.hpp"

namespace sosu::bots {
namespace {

/// Undoes the history. The viewer gets its own hand back, and the others get any cards.
std::optional<Position> first_position(const SeatView& view, std::span<const Event> history) {
  Hand gained;
  Hand lost;
  std::vector<int> counts;
  counts.reserve(view.players.size());
  for (const PlayerView& player : view.players) counts.push_back(player.cards);
  std::optional<Seat> first;
  bool reversed = view.field.reversed;
  const auto moved = [&](Seat seat, const Hand& in, const Hand& out) {
    first = first.value_or(seat);
    counts[seat] += out.size() - in.size();
    if (seat != view.seat) return;
    gained += in;
    lost += out;
  };
  for (const Event& event : history) {
    if (std::holds_alternative<Left>(event)) return std::nullopt;
    std::visit(Overloaded{[&](const Drew& drew) { moved(drew.seat, Hand(Cards{drew.card}), {}); },
                          [&](const Passed& passed) { moved(passed.seat, {}, {}); },
                          [&](const Fouled& foul) { moved(foul.seat, Hand(foul.penalty), {}); },
                          [&](const Discarded& gone) { moved(gone.seat, {}, Hand(gone.cards)); },
                          [&](const Played& played) {
                            moved(played.seat, {}, played.play.cards());
                            reversed = reversed != reverses(played.kind);
                          },
                          [](const auto&) {}},
               event);
  }
  lost += view.hand;
  if (!first || !lost.contains(gained) || !view.rules.deck().contains(lost - gained)) return std::nullopt;

  Setup setup{.hands = std::vector<Hand>(counts.size()), .reversed = reversed, .turn = *first};
  setup.hands[view.seat] = lost - gained;
  Cards spare = (view.rules.deck() - setup.hands[view.seat]).cards();
  Random any(0);
  any.shuffle(spare);
  for (std::size_t seat = 0; seat < counts.size(); ++seat) {
    for (; setup.hands[seat].size() < counts[seat] && !spare.empty(); spare.pop_back())
      setup.hands[seat].add(spare.back());
  }
  auto position = set_up(view.rules, setup, any);
  return position ? std::optional(std::move(*position)) : std::nullopt;
}

class Reenactment {
 public:
  Reenactment(const State& start, Seat viewer) : state_(start), viewer_(viewer) {}

  /// False if the event cannot have happened.
  bool operator()(const Drew& drew) {
    if (!begin(drew.seat, {Move::Kind::Draw}) || !state_.can_draw() || !line_up({&drew.card, 1}))
      return false;
    state_.draw(any_);
    return true;
  }
  bool operator()(const Passed& passed) {
    if (!begin(passed.seat, {Move::Kind::Pass})) return false;
    if (passed.timed_out && passed.seat != viewer_) recalled_.pop_back();
    state_.pass(any_);
    return true;
  }
  bool operator()(const Played& played) {
    const Play& play = played.play;
    const Move move = Move::of(played.kind, play.size(), pack_of(play.cards()), 0);
    if (!begin(played.seat, move)) return false;
    state_.lay(play.cards_in_order(), move.size, strength_of(play.number, state_.reversed), played.kind,
               any_);
    return true;
  }
  bool operator()(const Fouled& fouled) {
    const Move move{Move::Kind::Foul, fouled.play.size(), pack_of(fouled.play.cards())};
    if (move.cards == 0 || !begin(fouled.seat, move) || !line_up(fouled.penalty)) return false;
    state_.foul(move.cards, move.size, any_);
    return true;
  }
  bool operator()(const Discarded& discarded) {
    if (state_.over() || state_.to_act() != discarded.seat ||
        state_.to_discard() != static_cast<int>(discarded.cards.size()))
      return false;
    Cards cards = discarded.cards;
    const Hand hand = hand_of(state_.players[discarded.seat].hand);
    if (discarded.seat != viewer_) {
      std::copy_n(hand.cards().begin(), cards.size(), cards.begin());
      std::erase_if(recalled_, [&](const Recalled& choice) { return choice.seat == discarded.seat; });
    }
    if (!hand.contains(Hand(cards))) return false;
    state_.discard(cards, any_);
    return true;
  }
  bool operator()(const auto& /*consequence*/) { return true; }

  std::vector<Recalled> recalled() && { return std::move(recalled_); }

 private:
  /// Gives the seat the cards of its move, and notes the choice.
  bool begin(Seat seat, const Move& move) {
    if (state_.over() || state_.to_act() != seat || state_.to_discard() > 0) return false;
    Pack& hand = state_.players[seat].hand;
    if (seat == viewer_) return holds(hand, move.cards);
    const Pack held = move.cards + beyond(state_.known(seat, viewer_), move.cards);
    while (const Pack lacking = beyond(held, hand)) {
      const Pack spare = beyond(hand, held);
      if (spare == 0) return false;
      const int wanted = __builtin_ctzll(lacking) / 4;
      const int given = __builtin_ctzll(spare) / 4;
      if (!exchange(wanted, given, 0, seat)) return false;
      replace(seat, given, wanted);
    }
    Outlook outlook = outlook_of(state_, seat);
    outlook.unseen += hand;
    recalled_.push_back({seat, outlook, move, held});
    return true;
  }

  /// Before a draw of these cards: puts the viewer's on top of the stock, or notes what a rival is getting.
  bool line_up(std::span<const Card> cards) {
    if (cards.size() > state_.stock.size()) return false;
    for (std::size_t i = 0; i < cards.size(); ++i) {
      StockCard& place = state_.stock[i];
      if (state_.turn != viewer_) {
        if (place.known_by(viewer_)) recalled_.back().drew_known += one(rank_of(place.card));
        if (!place.known_by(viewer_)) ++recalled_.back().drew_unknown;
      } else if (place.card != cards[i]) {
        if (place.known_by(viewer_) || !exchange(rank_of(cards[i]), rank_of(place.card), i + 1, viewer_))
          return false;
        place.card = cards[i];
      }
    }
    return true;
  }

  /// Takes a card from some place that the viewer cannot see, and leaves another there.
  bool exchange(int wanted, int given, std::size_t from_place, Seat taker) {
    for (std::size_t i = from_place; i < state_.stock.size(); ++i) {
      StockCard& place = state_.stock[i];
      if (place.known_by(viewer_) || rank_of(place.card) != wanted) continue;
      place.card = card_of(given);
      return true;
    }
    for (Seat seat = 0; seat < state_.seats(); ++seat) {
      if (seat == taker || seat == viewer_) continue;
      if (copies(state_.players[seat].hand - state_.known(seat, viewer_), wanted) == 0) continue;
      replace(seat, wanted, given);
      return true;
    }
    return false;
  }

  void replace(Seat seat, int out, int in) {
    Player& player = state_.players[seat];
    player.hand += one(in) - one(out);
    for (Pack& known : player.known_to) known -= beyond(known, player.hand);
  }

  State state_;
  Seat viewer_;
  Random any_{0};
  std::vector<Recalled> recalled_;
};

}  // namespace

std::vector<Recalled> recall(const SeatView& view, std::span<const Event> history) {
  const auto start = first_position(view, history);
  if (!start) return {};
  Reenactment reenactment(*start, view.seat);
  for (const Event& event : history) {
    if (!std::visit(reenactment, event)) return {};
  }
  return std::move(reenactment).recalled();
}

}  // namespace sosu::bots
