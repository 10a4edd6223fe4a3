#include "rules/game.hpp"

#include <algorithm>

#include "rules/turn_flow.hpp"
#include "support/overloaded.hpp"

namespace sosu {

Game::Game(const Rules& rules, Position start, Random random)
    : rules_(rules), position_(std::move(start)), random_(std::move(random)) {
  assert(holds_whole_deck(position_, rules_));
}

Game Game::dealt(const Rules& rules, int players, Random random, std::optional<Seat> first) {
  Position start = deal(rules, players, random, first);
  return {rules, std::move(start), std::move(random)};
}

Result<Events, Reason> Game::apply(Seat seat, const Action& action) {
  if (const auto reason = refusal(seat, action)) return *reason;
  Verdict verdict;
  if (const auto* play = std::get_if<Play>(&action)) {
    verdict = judge(*play, field(), rules_, hand(seat));
    if (verdict.ruling == Ruling::Rejected) return verdict.reason;
  }

  TurnFlow flow(position_, rules_, random_);
  std::visit(Overloaded{
                 [&](const Draw&) { flow.draw(); },
                 [&](const Pass& pass) { flow.pass(pass.timed_out); },
                 [&](const Play& play) {
                   verdict.legal() ? flow.play(play, verdict.kind) : flow.foul(play, verdict);
                 },
                 [&](const Discard& discard) { flow.discard(discard.cards); },
                 [&](const Leave& leave) { flow.leave(seat, leave.reason); },
                 [&](const CallTime&) { flow.end_game(EndReason::Time); },
             },
             action);
  assert(holds_whole_deck(position_, rules_));
  return flow.take_events();
}

std::optional<Reason> Game::refusal(Seat seat, const Action& action) const {
  if (over()) return Reason::GameOver;
  if (std::holds_alternative<CallTime>(action)) return std::nullopt;
  if (seat < 0 || seat >= players() || !position_.players[seat].playing()) return Reason::NotInGame;
  if (std::holds_alternative<Leave>(action)) return std::nullopt;
  if (seat != to_act()) return Reason::NotYourTurn;

  if (const auto* discard = std::get_if<Discard>(&action)) {
    if (to_discard() == 0) return Reason::NothingToDiscard;
    if (static_cast<int>(discard->cards.size()) != to_discard()) return Reason::WrongDiscardCount;
    if (!hand(seat).contains(Hand(discard->cards))) return Reason::NotInHand;
  } else if (to_discard() > 0) {
    return Reason::MustDiscard;
  } else if (std::holds_alternative<Draw>(action)) {
    if (position_.drew) return Reason::AlreadyDrew;
    if (position_.stock.empty()) return Reason::StockEmpty;
  }
  return std::nullopt;
}

SeatView Game::view(Seat viewer) const {
  SeatView view{rules_, viewer};
  if (viewer != kSpectator) view.hand = hand(viewer);
  for (Seat seat = 0; seat < players(); ++seat) {
    const Player& player = position_.players[seat];
    const Hand& known = player.known_by(seat == viewer ? kSpectator : viewer);
    view.players.push_back({player.standing, player.hand.size(), known, player.passed});
  }
  view.stock.reserve(position_.stock.size());
  for (const StockCard& place : position_.stock) {
    view.stock.push_back(place.known_by(viewer) ? place.card : Card::Hidden);
  }
  view.trick = position_.trick;
  view.field = field();
  view.first = position_.first;
  view.to_act = to_act();
  view.to_discard = to_discard();
  view.can_draw = !refusal(to_act(), Draw{});
  view.turns = position_.turns;
  view.finished = position_.finished;
  view.end = position_.end;
  return view;
}

Field Game::field() const {
  if (position_.trick.empty()) return {0, 0, position_.reversed};
  const Play& top = position_.trick.back().play;
  // A lone joker, which has no value, stays only as the last play of a game.
  return {top.size(), top.lone_joker() ? Natural{} : value_of(top.number), position_.reversed};
}

Seat Game::to_act() const {
  return position_.discarders.empty() ? position_.turn : position_.discarders.front();
}

int Game::to_discard() const {
  return position_.discarders.empty() ? 0 : std::min(position_.shortfall, hand(to_act()).size());
}

Action Game::timeout_action() const {
  if (to_discard() == 0) return Pass{true};
  Cards lowest = hand(to_act()).cards();
  lowest.resize(to_discard());
  return Discard{std::move(lowest)};
}

Game::StockFit Game::bring_to_top(std::span<const Card> cards) {
  auto& stock = position_.stock;
  Hand held;
  for (const StockCard& place : stock) held.add(place.card);
  if (cards.size() > stock.size() || !held.contains(Hand(cards))) return StockFit::Missing;

  StockFit fit = StockFit::Possible;
  auto top = stock.begin();
  for (const Card card : cards) {
    const auto found =
        std::find_if(top, stock.end(), [&](const StockCard& place) { return place.card == card; });
    if (found->batch != top->batch) fit = StockFit::OutOfOrder;
    std::rotate(top++, found, found + 1);
  }
  return fit;
}

}  // namespace sosu
