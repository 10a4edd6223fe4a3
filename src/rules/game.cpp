#include "rules/game.hpp"

#include <algorithm>

#include "support/overloaded.hpp"

namespace sosu {

Game::Game(const Rules& rules, Position start, Random random)
    : position_(std::move(start)), random_(std::move(random)) {
  position_.rules = rules;
  assert(holds_whole_deck(position_));
}

Game Game::dealt(const Rules& rules, int players, Random random, std::optional<Seat> first) {
  Position start = deal(rules, players, random, first);
  return {rules, std::move(start), std::move(random)};
}

Result<Events, Reason> Game::apply(Seat seat, const Action& action) {
  if (const auto reason = refusal(seat, action)) return *reason;
  Verdict verdict;
  if (const auto* play = std::get_if<Play>(&action)) {
    verdict = judge(*play, field(), rules(), hand(seat));
    if (verdict.ruling == Ruling::Rejected) return verdict.reason;
  }

  Events events;
  const std::size_t leavers = position_.leavers.size();
  const std::size_t finished = position_.finished.size();
  std::visit(Overloaded{
                 [&](const Draw&) {
                   events.emplace_back(Drew{seat, position_.stock[0].card});
                   position_.draw(random_);
                 },
                 [&](const Pass& pass) {
                   events.emplace_back(Passed{seat, pass.timed_out});
                   position_.pass(random_);
                 },
                 [&](const Play& play) { events.push_back(carry_out(play, verdict)); },
                 [&](const Discard& discard) {
                   events.emplace_back(Discarded{seat, discard.cards});
                   position_.discard(discard.cards, random_);
                 },
                 [&](const Leave& leave) {
                   events.emplace_back(Left{seat, leave.reason});
                   position_.leave(seat, random_);
                 },
                 [&](const CallTime&) { position_.stop(EndReason::Time); },
             },
             action);
  conclude(seat, leavers, finished, events);
  return events;
}

Result<Events, Reason> Game::foul_unseen(Seat seat, int laid) {
  if (const auto reason = refusal(seat, Pass{})) return *reason;
  if (laid < position_.field_size || laid > position_.players[seat].cards()) return Reason::WrongCardCount;
  const int size = position_.field_size > 0 ? position_.field_size : laid;
  Events events{charge({}, {Ruling::Foul}, size, laid)};
  const std::size_t leavers = position_.leavers.size();
  const std::size_t finished = position_.finished.size();
  position_.foul_unseen(laid, size, random_);
  conclude(seat, leavers, finished, events);
  return events;
}

void Game::conclude(Seat seat, std::size_t leavers, std::size_t finished, Events& events) {
  if (position_.leavers.size() > leavers && !std::holds_alternative<Left>(events.front()))
    events.emplace_back(Left{seat, LeaveReason::HandLimit});
  if (position_.finished.size() > finished)
    events.emplace_back(WentOut{seat, static_cast<int>(finished) + 1});
  if (position_.field_size == 0 && !position_.trick.empty()) {
    position_.trick.clear();
    events.emplace_back(Cleared{position_.turn});
  }
  if (over()) {
    const auto ranking = position_.ranking();
    events.emplace_back(
        position_.end.emplace(Ended{*position_.end_reason, {ranking.begin(), ranking.end()}}));
  }
  assert(holds_whole_deck(position_));
}

Event Game::carry_out(const Play& play, const Verdict& verdict) {
  const Seat seat = position_.turn;
  if (verdict.legal()) {
    position_.trick.push_back({seat, play});
    position_.lay(play.cards_in_order(), play.size(), strength_of(play.number, position_.reversed),
                  verdict.kind, random_);
    return Played{seat, play, verdict.kind};
  }
  Fouled foul = charge(play, verdict, play.size(), play.card_count());
  position_.foul(pack_of(play.cards()), play.size(), random_);
  return foul;
}

Fouled Game::charge(const Play& play, const Verdict& verdict, int size, int laid) const {
  const Seat seat = position_.turn;
  const FoulCost cost =
      foul_cost(rules(), size, laid, position_.players[seat].cards(), position_.stock_size());
  Fouled foul{seat, play, verdict, {}, cost.owed - cost.drawn};
  for (const StockCard& place : position_.stock.first(cost.drawn)) foul.penalty.push_back(place.card);
  return foul;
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
  SeatView view{rules(), viewer};
  if (viewer != kSpectator) view.hand = hand(viewer);
  for (Seat seat = 0; seat < players(); ++seat) {
    const Player& player = position_.players[seat];
    view.players.push_back({player.standing, player.cards(), hand_of(position_.known(seat, viewer)),
                            player.passed, player.idle_turns});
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
  view.can_draw = position_.can_draw();
  view.turns = position_.turns;
  view.finished.assign(position_.finished.begin(), position_.finished.end());
  view.end = position_.end;
  return view;
}

Field Game::field() const {
  if (position_.trick.empty()) return {0, 0, position_.reversed};
  const Play& top = position_.trick.back().play;
  // A lone joker, which has no value, stays only as the last play of a game.
  return {top.size(), top.lone_joker() ? Natural{} : value_of(top.number), position_.reversed};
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
  StockCard* top = stock.begin();
  for (const Card card : cards) {
    StockCard* found =
        std::find_if(top, stock.end(), [&](const StockCard& place) { return place.card == card; });
    if (found->batch != top->batch) fit = StockFit::OutOfOrder;
    std::rotate(top++, found, found + 1);
  }
  return fit;
}

}  // namespace sosu
