#include "bots/search/clue.hpp"

namespace sosu::bots {
namespace {

/// People bluff, slip, and know other primes, so no hand is ever ruled out.
constexpr float kLeastLikelihood = 0.03F;
/// A move that gives up this much chance of winning is half as likely as the best.
constexpr float kTolerance = 0.06F;
/// For a hand with which the planner would have drawn first.
constexpr float kOddNotToDraw = 0.25F;

template <class Kind>
const Kind* by_seat(const Event& event, Seat seat) {
  const auto* kind = std::get_if<Kind>(&event);
  return kind != nullptr && kind->seat == seat ? kind : nullptr;
}

/// Where the telling event is, and whose it is.
std::optional<std::pair<int, Seat>> last_telling(const SeatView& view, std::span<const Event> history) {
  std::optional<std::pair<int, Seat>> pass;
  bool this_trick = true;
  for (int i = static_cast<int>(history.size()) - 1; i >= 0; --i) {
    const Event& event = history[i];
    if (std::holds_alternative<Cleared>(event)) this_trick = false;
    if (const auto* passed = std::get_if<Passed>(&event); passed != nullptr && !pass) {
      if (passed->seat != view.seat && !passed->timed_out) pass = {i, passed->seat};
    }
    if (const auto* played = std::get_if<Played>(&event); played != nullptr && played->seat != view.seat) {
      return this_trick && !played->play.lone_joker() ? std::pair(i, played->seat) : pass;
    }
  }
  return pass;
}

}  // namespace

std::optional<Clue> Clue::find(const SeatView& view, std::span<const Event> history) {
  const auto telling = last_telling(view, history);
  if (!telling || view.players[telling->second].cards == 0) return std::nullopt;
  const auto [at, seat] = *telling;
  Clue clue;
  clue.seat_ = seat;
  clue.reversed_ = view.field.reversed;
  clue.drew_ = at > 0 && by_seat<Drew>(history[at - 1], seat) != nullptr;
  for (const Event& event : history.subspan(at)) {
    if (by_seat<Drew>(event, seat) != nullptr || by_seat<Fouled>(event, seat) != nullptr ||
        std::holds_alternative<Discarded>(event))
      return std::nullopt;
    if (by_seat<Drew>(event, view.seat) != nullptr) --clue.viewer_shed_;
    if (const auto* fouled = by_seat<Fouled>(event, view.seat))
      clue.viewer_shed_ -= static_cast<int>(fouled->penalty.size());
    const auto* played = std::get_if<Played>(&event);
    if (played == nullptr) continue;
    if (reverses(played->kind)) return std::nullopt;
    if (played->seat == view.seat) clue.viewer_shed_ += played->play.card_count();
  }
  if (const auto* played = std::get_if<Played>(&history[at])) {
    const Play& play = played->play;
    clue.move_ = {Move::Kind::Number, play.size(), pack_of(play.cards()),
                  strength_of(value_of(play.number), clue.reversed_)};
  }
  for (int i = at - 1; i >= 0 && !std::holds_alternative<Cleared>(history[i]); --i) {
    const auto* under = std::get_if<Played>(&history[i]);
    if (under == nullptr || under->play.lone_joker()) continue;
    clue.field_size_ = under->play.size();
    clue.field_strength_ = strength_of(value_of(under->play.number), clue.reversed_);
    break;
  }
  return clue;
}

float Clue::likelihood(const State& state, const Cast& cast) const {
  // The table as it was, near enough: only the hands and the field are put back.
  Outlook then = outlook_of(state, seat_);
  then.hand += move_.cards;
  const int factors = size_of(move_.cards) - kept_on_field(then.rules, move_.size, size_of(move_.cards));
  then.stock.resize(std::max(0, then.stock_size() - factors));
  then.field_size = field_size_;
  then.field_strength = field_strength_;
  then.can_draw = !drew_ && !then.stock.empty();
  then.to_discard = 0;
  if (then.rival_count == 1) {
    Rival& viewer = then.rivals[0];
    viewer.cards = std::max(1, viewer.cards + viewer_shed_);
    if (size_of(viewer.known) > viewer.cards) viewer.known = 0;
  }

  Planner planner(*cast[seat_].mind, *cast[seat_].style, then);
  const Choice choice = planner.choose();
  const float regret = std::max(0.0F, choice.value - planner.value_of(move_)) / kTolerance;
  const float fit = (choice.move.kind == Move::Kind::Draw ? kOddNotToDraw : 1) / (1 + regret * regret);
  return std::max(kLeastLikelihood, fit);
}

}  // namespace sosu::bots
