#include "cli/arena/view_decoding.hpp"

#include <algorithm>

#include "protocol/json/decode.hpp"
#include "rules/game.hpp"

namespace sosu::cli {
namespace {

Card decode_one_card(const JsonReader& letter, HiddenCards hidden) {
  const Cards cards = decode_cards(letter, hidden);
  if (cards.size() == 1) return cards[0];
  letter.fail("must be one card");
  return Card::Ace;
}

Cards decode_card_array(const JsonReader& array, HiddenCards hidden) {
  Cards cards;
  for (const JsonReader& letter : array.items(kMaxCards)) cards.push_back(decode_one_card(letter, hidden));
  return cards;
}

Seat decode_seat_of(const JsonReader& seat, const SeatView& view) {
  return seat.integer(0, std::max(static_cast<int>(view.players.size()) - 1, 0));
}

Play decode_laid_play(const JsonReader& json, const Rules& rules) {
  Play play = decode_play(json["text"]);
  if (!rejection(play, {}, rules)) return play;
  json.fail("is not a play that can be made");
  return {{Face::of(card_of(2))}};
}

void decode_players(const JsonReader& players, SeatView& view) {
  std::vector<std::pair<int, Seat>> places;
  for (const JsonReader& json : players.items(kMaxPlayers)) {
    const auto standing = static_cast<Standing>(json["standing"].choice({"playing", "went_out", "left"}));
    if (standing == Standing::WentOut) {
      places.emplace_back(json["place"].integer(1, kMaxPlayers), static_cast<Seat>(view.players.size()));
    }
    const PlayerView player{standing, json["cards"].integer(0, kMaxCards),
                            Hand(decode_card_array(json["known"], HiddenCards::Refuse)),
                            json["passed"].flag_or(false),
                            json["idle_turns"].integer_or(0, kStalemateTurns, 0)};
    if (player.known.size() > player.cards || (player.cards > 0) != (standing == Standing::Playing)) {
      json["cards"].fail("does not fit the standing or the known cards");
    }
    view.players.push_back(player);
  }
  std::sort(places.begin(), places.end());
  for (const auto& [place, seat] : places) view.finished.push_back(seat);
  const auto playing = [](const PlayerView& player) { return player.standing == Standing::Playing; };
  if (std::count_if(view.players.begin(), view.players.end(), playing) < kMinPlayers) {
    players.fail("must have two who are still playing");
  }
}

bool cards_make_the_deck(const SeatView& view) {
  Cards placed = view.hand.cards();
  int hidden = 0;
  const auto place = [&](const Cards& cards) { placed.insert(placed.end(), cards.begin(), cards.end()); };
  for (const FieldPlay& laid : view.trick) {
    place(laid.play.number_cards());
    if (view.rules.factors == FactorReturn::WithField) place(laid.play.factor_cards());
  }
  for (Seat seat = 0; seat < static_cast<Seat>(view.players.size()); ++seat) {
    if (seat == view.seat) continue;
    place(view.players[seat].known.cards());
    hidden += view.players[seat].cards - view.players[seat].known.size();
  }
  place(view.stock);
  hidden += static_cast<int>(std::erase(placed, Card::Hidden));
  const Hand deck = view.rules.deck();
  return static_cast<int>(placed.size()) + hidden == deck.size() && deck.contains(Hand(placed));
}

Event decode_seen_foul(const JsonReader& json, Seat seat, const Rules& rules) {
  Fouled foul{seat, decode_laid_play(json["play"], rules)};
  // The event does not say whether the play was the whole hand, but its reason tells.
  foul.verdict = judge(foul.play, {}, rules);
  if (code(foul.verdict.reason) != json["reason"].text_or("")) {
    foul.verdict = judge(foul.play, {}, rules, Hearing{.goes_out = true});
  }
  if (foul.verdict.ruling != Ruling::Foul) json["play"].fail("is not a foul");
  foul.penalty = decode_card_array(json["penalty"], HiddenCards::Allow);
  foul.shortfall = json["shortfall"].integer(0, kMaxCards);
  return foul;
}

}  // namespace

SeatView decode_bot_view(const JsonReader& json, const Rules& rules) {
  SeatView view{rules};
  decode_players(json["players"], view);
  view.seat = decode_seat_of(json["seat"], view);
  view.hand = Hand(decode_card_array(json["hand"], HiddenCards::Refuse));
  view.stock = decode_cards(json["stock_order"], HiddenCards::Allow);
  for (const JsonReader& laid : json["trick"].items(kMaxCards)) {
    view.trick.push_back({decode_seat_of(laid["seat"], view), decode_laid_play(laid["play"], rules)});
    if (view.trick.back().play.lone_joker()) laid.fail("cannot be a lone joker");
  }
  view.field.reversed = json["reversed"].flag_or(false);
  view.first = decode_seat_of(json["first"], view);
  view.to_act = decode_seat_of(json["to_act"], view);
  view.to_discard = json["to_discard"].integer(0, view.hand.size());
  view.can_draw = json["can_draw"].flag_or(false);
  view.turns = json["turns"].integer(0, kTurnLimit);
  if (json.error()) return view;

  if (!view.trick.empty()) {
    view.field.cards = view.trick.back().play.size();
    view.field.value = value_of(view.trick.back().play.number);
  }
  if (view.to_act != view.seat || view.hand.empty())
    json["to_act"].fail("must be the viewer, with cards in hand");
  if (view.can_draw && view.stock.empty()) json["can_draw"].fail("needs a stock");
  if (view.players[view.seat].cards != view.hand.size() || !cards_make_the_deck(view)) {
    json.fail("must account for every card in the deck");
  }
  return view;
}

Event decode_seen_event(const JsonReader& json, const SeatView& view) {
  const int type =
      json["type"].choice({"cleared", "drew", "passed", "played", "fouled", "discarded", "went_out", "left"});
  const Seat seat = decode_seat_of(json[type == 0 ? "leader" : "seat"], view);
  switch (type) {
    case 0: return Cleared{seat};
    case 1: return Drew{seat, decode_one_card(json["card"], HiddenCards::Allow)};
    case 2: return Passed{seat, json["timed_out"].flag_or(false)};
    case 3:
      return Played{
          seat, decode_laid_play(json["play"], view.rules),
          static_cast<PlayKind>(json["kind"].choice({"prime", "composite", "cut", "revolution", "joker"}))};
    case 4: return decode_seen_foul(json, seat, view.rules);
    case 5: return Discarded{seat, decode_card_array(json["cards"], HiddenCards::Allow)};
    case 6: return WentOut{seat, json["place"].integer(1, kMaxPlayers)};
    default:
      return Left{seat, static_cast<LeaveReason>(
                            json["reason"].choice({"resigned", "disconnected", "timeout", "hand_limit"}))};
  }
}

}  // namespace sosu::cli
