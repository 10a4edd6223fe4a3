#include "table/table.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "notation/record/writer.hpp"

namespace sosu {

Table::Table(TableSettings settings, Game game, std::uint64_t bot_seed)
    : settings_(std::move(settings)),
      game_(std::move(game)),
      start_(game_.position()),
      bot_seed_(bot_seed),
      banks_(settings_.seats.size(), settings_.clock.bank * kSecond),
      play_starts_(settings_.clock.study * kSecond),
      turn_started_(play_starts_) {
  assert(settings_.players() == game_.players());
  for (const SeatSettings& seat : settings_.seats) ready_.push_back(!seat.human());
}

Table::Table(TableSettings settings, Game game, std::uint64_t bot_seed, Position start, Events past)
    : Table(std::move(settings), std::move(game), bot_seed) {
  start_ = std::move(start);
  events_ = std::move(past);
}

Result<Events, Reason> Table::act(Seat seat, const Action& action, Millis now) {
  const Seat mover = game_.to_act();
  auto events = game_.apply(seat, action);
  if (!events) return events;
  actions_.push_back({seat, action});
  events_.insert(events_.end(), events->begin(), events->end());
  last_action_ = now;

  const bool leaves = std::holds_alternative<Leave>(action);
  if (leaves) {
    ready(seat, now);
  } else {
    begin_play(now);
  }
  // Neither a draw nor another player's leaving gives the mover a fresh clock.
  const bool same_turn = std::holds_alternative<Draw>(action) || (leaves && game_.to_act() == mover);
  if ((!same_turn || game_.over()) && now > turn_started_) {
    banks_[mover] = std::max<Millis>(0, banks_[mover] - (now - turn_started_));
    turn_started_ = now;
  }
  return events;
}

void Table::study_in_turn() {
  for (int i = 0; i < game_.players(); ++i) {
    const Seat seat = (game_.to_act() + game_.players() - i) % game_.players();
    if (settings_.seats[seat].human()) studiers_.push_back(seat);
  }
  play_starts_ = turn_started_ = play_starts_ * settings_.people();
}

Millis Table::studiers_to_come(Millis now) const {
  return (play_starts_ - now - 1) / (settings_.clock.study * kSecond);
}

Millis Table::study_ends(Millis now) const {
  return play_starts_ - studiers_to_come(now) * settings_.clock.study * kSecond;
}

std::optional<Seat> Table::studier(Millis now) const {
  if (studiers_.empty() || !studying(now)) return std::nullopt;
  return studiers_[studiers_to_come(now)];
}

bool Table::is_ready(Seat seat, Millis now) const {
  if (!studier(now)) return ready_[seat];
  const auto done = studiers_.begin() + studiers_to_come(now) + 1;
  return std::find(studiers_.begin(), done, seat) == done;
}

void Table::ready(Seat seat, Millis now) {
  if (seat == studier(now)) play_starts_ = turn_started_ = play_starts_ - (study_ends(now) - now);
  ready_[seat] = true;
  if (std::find(ready_.begin(), ready_.end(), false) == ready_.end()) begin_play(now);
}

bool Table::left_to_bots() const {
  const SeatView view = game_.view(kSpectator);
  for (Seat seat = 0; seat < game_.players(); ++seat) {
    if (settings_.seats[seat].human() && view.players[seat].standing == Standing::Playing) return false;
  }
  return true;
}

void Table::begin_play(Millis now) {
  if (now < play_starts_) play_starts_ = turn_started_ = now;
}

ClockReading Table::clock(Millis now) const {
  if (game_.over()) now = last_action_;
  const ClockSettings& clock = settings_.clock;
  const Millis spent = std::max<Millis>(0, now - turn_started_);
  const Millis from_bank = std::min(spent, banks_[game_.to_act()]);

  ClockReading reading;
  if (studying(now)) reading.study = study_ends(now) - now;
  if (clock.turn > 0) reading.turn = std::max<Millis>(0, clock.turn * kSecond - (spent - from_bank));
  if (clock.bank > 0) {
    reading.banks = banks_;
    reading.banks[game_.to_act()] -= from_bank;
  }
  if (const auto end = game_deadline())
    reading.game = std::clamp<Millis>(*end - now, 0, clock.game * kSecond);
  return reading;
}

std::optional<Millis> Table::turn_deadline() const {
  const ClockSettings& clock = settings_.clock;
  const Seat seat = game_.to_act();
  if (!clock.limits_turns() || !settings_.seats[seat].human()) return std::nullopt;
  return turn_started_ + banks_[seat] + clock.turn * kSecond;
}

std::optional<Millis> Table::game_deadline() const {
  if (settings_.clock.game == 0) return std::nullopt;
  return play_starts_ + settings_.clock.game * kSecond;
}

std::optional<Millis> Table::next_deadline(Millis now) const {
  if (game_.over()) return std::nullopt;
  if (studying(now)) return study_ends(now);
  const auto turn = turn_deadline();
  const auto game = game_deadline();
  if (turn && game) return std::min(*turn, *game);
  return turn ? turn : game;
}

std::optional<SeatAction> Table::overdue(Millis now) const {
  const auto deadline = next_deadline(now);
  if (!deadline || now < *deadline) return std::nullopt;
  const Seat seat = game_.to_act();
  if (deadline == game_deadline()) return SeatAction{seat, CallTime{}};
  const bool loses = settings_.clock.timeout == Timeout::Loss || settings_.clock.turn == 0;
  if (loses && game_.to_discard() == 0) return SeatAction{seat, Leave{LeaveReason::Timeout}};
  return SeatAction{seat, game_.timeout_action()};
}

std::optional<BotTurn> Table::bot_turn() const {
  if (game_.over()) return std::nullopt;
  const Seat seat = game_.to_act();
  if (settings_.seats[seat].human()) return std::nullopt;
  return BotTurn{settings_.seats[seat].bot, game_.view(seat), history(seat), mix(bot_seed_ + actions_.size()),
                 settings_.seats[seat].repertoire};
}

Millis Table::bot_due(const Action& action) const {
  const bool draws = std::holds_alternative<Draw>(action);
  return turn_started_ + (draws ? settings_.pace / 2 : settings_.pace);
}

Events Table::history(Seat viewer) const {
  Events seen;
  seen.reserve(events_.size());
  for (const Event& event : events_) seen.push_back(seen_by(viewer, event));
  return seen;
}

std::string Table::record() const {
  std::vector<std::string> names;
  names.reserve(settings_.seats.size());
  for (const SeatSettings& seat : settings_.seats) {
    // A record lists the first player first, so it cannot tell the seats' numbers otherwise.
    const bool numbered = seat.human() && settings_.people() > 1;
    const std::string usual = numbered ? "P" + std::to_string(names.size() + 1) : seat.bot;
    names.push_back(seat.name.empty() ? usual : seat.name);
  }
  return write_record(settings_.rules, names, start_, events_);
}

}  // namespace sosu
