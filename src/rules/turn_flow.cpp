#include "rules/turn_flow.hpp"

#include <algorithm>

#include "rules/card_moves.hpp"

namespace sosu {

void TurnFlow::draw() {
  position_.drew = true;
  events_.emplace_back(Drew{position_.turn, draw_cards(position_, position_.turn, 1).front()});
}

void TurnFlow::pass(bool timed_out) {
  events_.emplace_back(Passed{position_.turn, timed_out});
  end_turn_as_pass();
}

void TurnFlow::play(const Play& play, PlayKind kind) {
  const Seat seat = position_.turn;
  lay_cards(position_, seat, play, rules_);
  events_.emplace_back(Played{seat, play, kind});
  for (Player& player : position_.players) player.passed = false;
  if (kind == PlayKind::Revolution) position_.reversed = !position_.reversed;
  go_out_if_empty(seat);
  if (end_if_one_left()) return;
  if (clears_field(kind)) {
    clear_field();
  } else {
    begin_turn(playing_from(seat + 1));
  }
}

void TurnFlow::foul(const Play& play, const Verdict& verdict) {
  const Seat seat = position_.turn;
  show_cards(position_, seat, play.cards());
  const int owed = penalty_for(play, rules_);
  Cards penalty = draw_cards(position_, seat, owed);
  const int shortfall = owed - static_cast<int>(penalty.size());
  events_.emplace_back(Fouled{seat, play, verdict, std::move(penalty), shortfall});
  if (shortfall == 0 || rules_.short_stock == ShortStock::None) return end_turn_as_pass();

  position_.shortfall = shortfall;
  for (Seat other = playing_from(seat + 1); other != seat; other = playing_from(other + 1)) {
    position_.discarders.push_back(other);
  }
}

void TurnFlow::discard(const Cards& cards) {
  const Seat seat = position_.discarders.front();
  position_.discarders.erase(position_.discarders.begin());
  discard_cards(position_, seat, cards);
  events_.emplace_back(Discarded{seat, cards});
  go_out_if_empty(seat);
  if (!end_if_one_left() && position_.discarders.empty()) end_turn_as_pass();
}

void TurnFlow::leave(Seat seat, LeaveReason reason) {
  const bool discarding = !position_.discarders.empty();
  std::erase(position_.discarders, seat);
  give_up_hand(position_, seat, random_);
  position_.players[seat].standing = Standing::Left;
  position_.leavers.push_back(seat);
  events_.emplace_back(Left{seat, reason});
  if (end_if_one_left()) return;
  if (discarding ? position_.discarders.empty() : seat == position_.turn) end_turn_as_pass();
}

void TurnFlow::end_game(EndReason reason) {
  std::vector<Seat> still_in;
  for (int i = 0; i < seats(); ++i) {
    const Seat seat = (position_.first + i) % seats();
    if (position_.players[seat].playing()) still_in.push_back(seat);
  }
  std::stable_sort(still_in.begin(), still_in.end(), [&](Seat a, Seat b) {
    return position_.players[a].hand.size() < position_.players[b].hand.size();
  });

  std::vector<Seat> ranking = position_.finished;
  ranking.insert(ranking.end(), still_in.begin(), still_in.end());
  ranking.insert(ranking.end(), position_.leavers.rbegin(), position_.leavers.rend());
  position_.discarders.clear();
  position_.shortfall = 0;
  position_.end = Ended{reason, std::move(ranking)};
  events_.emplace_back(*position_.end);
}

Seat TurnFlow::playing_from(Seat seat) const {
  while (!position_.players[seat % seats()].playing()) ++seat;
  return seat % seats();
}

void TurnFlow::go_out_if_empty(Seat seat) {
  if (!position_.players[seat].hand.empty()) return;
  position_.players[seat].standing = Standing::WentOut;
  position_.finished.push_back(seat);
  events_.emplace_back(WentOut{seat, static_cast<int>(position_.finished.size())});
}

bool TurnFlow::end_if_one_left() {
  if (static_cast<int>(position_.finished.size() + position_.leavers.size()) < seats() - 1) return false;
  end_game(EndReason::LastPlayer);
  return true;
}

void TurnFlow::end_turn_as_pass() {
  position_.shortfall = 0;
  if (position_.trick.empty()) return begin_turn(playing_from(position_.turn + 1));

  position_.players[position_.turn].passed = true;
  for (Seat seat = 0; seat < seats(); ++seat) {
    const Player& player = position_.players[seat];
    if (player.playing() && !player.passed && seat != position_.trick.back().seat) {
      return begin_turn(playing_from(position_.turn + 1));
    }
  }
  clear_field();
}

void TurnFlow::clear_field() {
  const Seat leader = playing_from(position_.trick.back().seat);
  return_trick(position_, rules_, random_);
  for (Player& player : position_.players) player.passed = false;
  events_.emplace_back(Cleared{leader});
  begin_turn(leader);
}

void TurnFlow::begin_turn(Seat seat) {
  position_.turn = seat;
  position_.drew = false;
  if (++position_.turns >= kTurnLimit) return end_game(EndReason::TurnLimit);
  if (position_.trick.empty() && ++position_.players[seat].idle_turns >= kStalemateTurns) {
    end_game(EndReason::Stalemate);
  }
}

}  // namespace sosu
