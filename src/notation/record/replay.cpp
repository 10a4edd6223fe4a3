#include "notation/record/replay.hpp"

#include <algorithm>
#include <utility>

namespace sosu {
namespace {

/// The cards that a hand must have held before it took these in, given some that it held afterwards.
Pack before_taking(Pack held, const Cards& taken) {
  const Hand cards(taken);
  return beyond(beyond(held, pack_of(cards)), of_each_rank(cards.count(Card::Hidden)));
}

Pack before_event(Pack held, const Event& event, const RecordedMove& move) {
  if (const auto* played = std::get_if<Played>(&event)) return held + pack_of(played->play.cards());
  if (const auto* discarded = std::get_if<Discarded>(&event)) return held + pack_of(Hand(discarded->cards));
  const auto* foul = std::get_if<Fouled>(&event);
  if (foul == nullptr) return held;
  const Pack kept = move.uncounted ? 0 : before_taking(held, foul->penalty);
  return kept + beyond(pack_of(foul->play.cards()), kept);
}

/// `points` are the start, then for each turn the games after its draw and after its action.
void look_back(std::vector<PartialGame>& points, const RecordedGame& recorded,
               const std::vector<Events>& events) {
  for (std::size_t point = points.size() - 1; point-- > 0;) {
    const RecordedTurn& turn = recorded.turns[point / 2];
    const Events& happened = events[point / 2];
    for (Seat seat = 0; seat < points[point].game().players(); ++seat) {
      Pack held = pack_of(points[point + 1].hand(seat));
      if (seat == turn.seat && point % 2 == 1 && turn.move.action) {
        held = before_event(held, happened[turn.move.drawn ? 1 : 0], turn.move);
      } else if (seat == turn.seat && point % 2 == 0 && turn.move.drawn) {
        held = before_taking(held, {std::get_if<Drew>(&happened.front())->card});
      }
      points[point].learn(seat, held);
    }
  }
}

/// Gives the Hidden places of `cards` to those of `known` that are not among them yet.
void fill_places(Cards& cards, Pack known) {
  Cards more = hand_of(beyond(known, pack_of(Hand(cards)))).cards();
  for (Card& card : cards) {
    if (card != Card::Hidden || more.empty()) continue;
    card = more.front();
    more.erase(more.begin());
  }
}

/// The cards that must have come in between two sights of a hand.
Pack newcomers(const RecordSight& before, const RecordSight& after, Seat seat) {
  if (!before.counts(seat)) return 0;
  const Hand& held = before.hands[seat];
  return beyond(beyond(pack_of(after.hands[seat]), pack_of(held)), of_each_rank(held.count(Card::Hidden)));
}

/// Whether the size of this turn's penalty shows when its player next goes out or has their hand restated.
bool is_counted_later(const RecordedGame& recorded, const std::vector<ReplayedTurn>& replayed,
                      std::size_t index) {
  const Seat seat = recorded.turns[index].seat;
  if (!replayed[index].sights[1].counts(seat)) return false;
  for (std::size_t later = index; later < replayed.size(); ++later) {
    if (later > index && recorded.turns[later].seat == seat && recorded.turns[later].move.uncounted) break;
    if (replayed[later].sights[2].counts(seat)) return true;
  }
  return false;
}

/// False if there was nothing to fill in.
bool fill_once(RecordedGame& recorded, const std::vector<ReplayedTurn>& replayed) {
  const std::vector<Cards> dealt = recorded.dealt;
  for (std::size_t seat = 0; seat < dealt.size(); ++seat) {
    fill_places(recorded.dealt[seat], pack_of(replayed.front().sights[0].hands[seat]));
  }
  recorded.start = replayed.front().before.position();
  bool changed = recorded.dealt != dealt;
  for (std::size_t i = 0; i < replayed.size(); ++i) {
    const Seat seat = recorded.turns[i].seat;
    const auto& [before, after_draw, after] = replayed[i].sights;
    RecordedMove move = recorded.turns[i].move;
    if (move.drawn) {
      Cards drawn{std::get_if<Drew>(&replayed[i].events.front())->card};
      fill_places(drawn, newcomers(before, after_draw, seat));
      move.drawn = drawn[0];
    }
    if (move.penalty && !move.uncounted) {
      move.penalty = std::get_if<Fouled>(&replayed[i].events[move.drawn ? 1 : 0])->penalty;
      fill_places(*move.penalty, newcomers(after_draw, after, seat));
    } else if (move.uncounted && is_counted_later(recorded, replayed, i) && !after.hands[seat].empty()) {
      move.penalty = Cards(after.hands[seat].size() - after_draw.hands[seat].size(), Card::Hidden);
      move.uncounted = false;
    }
    changed = changed || move != recorded.turns[i].move;
    recorded.turns[i].move = std::move(move);
  }
  return changed;
}

}  // namespace

std::vector<ReplayedTurn> replay(const RecordedGame& recorded) {
  if (recorded.turns.empty()) return {};
  std::vector<PartialGame> points;
  points.reserve(2 * recorded.turns.size() + 1);
  std::vector<Events> events;
  PartialGame game(recorded);
  points.push_back(game);
  for (const RecordedTurn& turn : recorded.turns) {
    Events happened;
    if (!game.follow_draw(turn, happened)) break;
    PartialGame after_draw = game;
    if (!game.follow_action(turn, happened)) break;
    points.push_back(std::move(after_draw));
    points.push_back(game);
    events.push_back(std::move(happened));
  }
  if (game.blurred()) look_back(points, recorded, events);

  std::vector<ReplayedTurn> replayed;
  replayed.reserve(events.size());
  for (std::size_t i = 0; i < events.size(); ++i) {
    const PartialGame* at = &points[2 * i];
    replayed.push_back({at[0].game(),
                        at[1].game(),
                        at[2].game(),
                        std::move(events[i]),
                        {at[0].sight(), at[1].sight(), at[2].sight()}});
  }
  return replayed;
}

void fill_in(RecordedGame& recorded) {
  // A size found in one round lets the next find cards, and those may tell of others.
  constexpr int kMostRounds = 8;
  std::vector<ReplayedTurn> replayed = replay(recorded);
  for (int round = 0; round < kMostRounds && !replayed.empty(); ++round) {
    RecordedGame filled = recorded;
    if (!fill_once(filled, replayed)) return;
    // The cards of a penalty may be known and their order not.
    replayed = replay(filled);
    if (replayed.size() != filled.turns.size()) return;
    recorded = std::move(filled);
  }
}

}  // namespace sosu
