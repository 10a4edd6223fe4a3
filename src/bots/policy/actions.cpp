#include "bots/policy/actions.hpp"

#include <algorithm>

#include "bots/knowledge/orders.hpp"
#include "bots/policy/gambles.hpp"

namespace sosu::bots {
namespace {

bool seen_to_fail(const Natural& value, std::span<const Event> history) {
  return std::any_of(history.begin(), history.end(), [&](const Event& event) {
    const auto* fouled = std::get_if<Fouled>(&event);
    return fouled != nullptr && fouled->verdict.reason == Reason::NotPrime && fouled->verdict.value == value;
  });
}

std::optional<Play> spell_guess(const Move& move, const Mind& mind, const Field& field,
                                std::span<const Event> history) {
  auto order = find_order(move.cards, field, [&](const Natural& value) {
    return mind.chance_prime(value) > 0 && !seen_to_fail(value, history);
  });
  return order ? std::optional(Play{std::move(*order)}) : std::nullopt;
}

Play spell_foul(const Move& move, const Field& field) {
  const Pack number =
      strongest_cards(move.size == 1 ? move.cards % kJoker : move.cards, move.size, field.reversed);
  Play play{strongest_order(number, field.reversed)};
  if (number == move.cards) {
    const auto spoils = [](Face face) { return copies(kEnders, face.value) == 0; };
    const auto last = std::find_if(play.number.rbegin(), play.number.rend(), spoils);
    if (last != play.number.rend()) std::rotate(last.base() - 1, last.base(), play.number.end());
    return play;
  }
  // The highest card is a factor by itself, unless it is an ace.
  Numeral rest = strongest_order(move.cards - number, false);
  const auto highest =
      std::max_element(rest.begin(), rest.end(), [](Face a, Face b) { return a.value < b.value; });
  std::iter_swap(rest.begin(), highest);
  const auto split = rest.begin() + (rest.front().value == 1 ? 2 : 1);
  play.factors = {{Numeral(rest.begin(), split)}, {Numeral(split, rest.end())}};
  return play;
}

bool seen_to_stand(const Natural& value, std::span<const Event> history) {
  return std::any_of(history.begin(), history.end(), [&](const Event& event) {
    const auto* played = std::get_if<Played>(&event);
    return played != nullptr && played->kind == PlayKind::Prime && value_of(played->play.number) == value;
  });
}

Move move_for_play(const Play& play, const Mind& mind, const SeatView& view, std::span<const Event> history) {
  const PlayKind kind = kind_of(play, view.rules);
  Move move = Move::of(kind, play.size(), pack_of(play.cards()),
                       kind == PlayKind::Joker ? 0 : strength_of(play.number, view.field.reversed));
  if (!allows(view.rules, kind, play.size(), play.cards() == view.hand)) {
    move.chance = 0;
  } else if (kind == PlayKind::Prime) {
    const Natural value = value_of(play.number);
    move.chance = seen_to_stand(value, history) ? 1 : mind.chance_prime(value);
  } else if (kind == PlayKind::Composite) {
    if (product_of(play.factors) != value_of(play.number)) move.chance = 0;
    for (const Power& power : play.factors) {
      // Someone who has the product right has learned the factorisation.
      if (move.chance > 0 && mind.chance_prime(value_of(power.front())) == 0) move.chance = 0;
    }
  }
  if (move.chance == 0) move.kind = Move::Kind::Foul;
  return move;
}

}  // namespace

Play spell_move(const Move& move) {
  if (move.kind == Move::Kind::Joker) return {{Face::of(Card::Joker)}};
  Play play;
  Numeral* numeral = &play.number;
  Pack left = move.cards;
  for (const char* mark = move.row->marks; *mark != kEndOfMarks; ++mark) {
    if (*mark == kTimes) play.factors.emplace_back();
    if (*mark == kTimes || *mark == kToThe) {
      numeral = &play.factors.back().emplace_back();
    } else if (copies(left, *mark) > 0) {
      left -= one(*mark);
      numeral->push_back(Face::of(card_of(*mark)));
    } else {
      numeral->push_back(Face::joker(*mark));
    }
  }
  return play;
}

std::optional<Action> action_for(const Move& move, const Mind& mind, const SeatView& view,
                                 std::span<const Event> history) {
  std::optional<Play> play;
  switch (move.kind) {
    case Move::Kind::Pass: return Pass{};
    case Move::Kind::Draw: return Draw{};
    case Move::Kind::Discard: return Discard{hand_of(move.cards).cards()};
    case Move::Kind::Foul: play = spell_foul(move, view.field); break;
    default:
      play = move.row != nullptr || move.kind == Move::Kind::Joker
                 ? spell_move(move)
                 : spell_guess(move, mind, view.field, history);
  }
  if (!play || rejection(*play, view.field, view.rules)) return std::nullopt;
  return std::move(*play);
}

Move move_for(const Action& action, const Mind& mind, const SeatView& view, std::span<const Event> history) {
  if (const auto* play = std::get_if<Play>(&action)) return move_for_play(*play, mind, view, history);
  if (const auto* discard = std::get_if<Discard>(&action))
    return {Move::Kind::Discard, 0, pack_of(discard->cards)};
  return {std::holds_alternative<Draw>(action) ? Move::Kind::Draw : Move::Kind::Pass};
}

}  // namespace sosu::bots
