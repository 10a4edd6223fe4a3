// What happens in a room by itself: clocks run out, bots move, absent players leave, and empty rooms unload.
#include <algorithm>
#include <cassert>

#include "bots/bot_config.hpp"
#include "protocol/json/repertoire.hpp"
#include "service/live_room.hpp"

namespace sosu {
namespace {

/// What a bot's move costs besides the thinking, in storing it and telling everyone. With the pause below,
/// this keeps tables of instant bots from taking over the server.
constexpr Millis kBotMoveCost = 5;
constexpr Millis kHurriedBotPause = kSecond;

}  // namespace

Millis LiveRoom::time() const {
  return time_run_ + (running_since_ ? context_.host.now() - *running_since_ : 0);
}

void LiveRoom::rewind_clocks() {
  time_run_ = progress_.moves.empty() ? 0 : progress_.moves.back().at;
  if (running_since_) running_since_ = context_.host.now();
}

bool LiveRoom::clocks_should_run() const {
  if (!playing() || audience_.covered()) return false;
  const Seat seat = table()->game().to_act();
  const bool awaited = room().settings.seats[seat].human() && !audience_.connected(seat);
  return !awaited || context_.host.now() >= grace_until_;
}

bool LiveRoom::update_clocks() {
  const bool run = clocks_should_run();
  if (run == running_since_.has_value()) return false;
  time_run_ = time();
  running_since_ = run ? std::optional(context_.host.now()) : std::nullopt;
  return true;
}

std::optional<Millis> LiveRoom::absence_deadline() const {
  const auto away = audience_.away(table()->game().to_act());
  const bool others_wait = audience_.spectators() < audience_.all().size();
  if (!away || !others_wait) return std::nullopt;
  return time() + context_.limits.absence - *away;
}

std::optional<Millis> LiveRoom::idle_deadline() const {
  const TableSettings& settings = room().settings;

  if (!room().shared() || settings.people() < 2 || settings.clock.turn > 0 || settings.clock.bank > 0)
    return std::nullopt;
  return table()->turn_started() + context_.limits.idle_turn;
}

std::optional<SeatAction> LiveRoom::action_due() const {
  const Millis now = time();
  const Seat seat = table()->game().to_act();
  const auto passed = [now](std::optional<Millis> deadline) { return deadline && now >= *deadline; };
  if (passed(absence_deadline())) return SeatAction{seat, Leave{LeaveReason::Disconnected}};
  if (auto forced = table()->overdue(now)) return forced;
  if (bot_choice_ && now >= bot_due_) return SeatAction{seat, *bot_choice_};
  if (passed(idle_deadline())) return SeatAction{seat, Leave{LeaveReason::Timeout}};
  return std::nullopt;
}

void LiveRoom::settle() {
  if (saving_) return;
  const Millis now = context_.host.now();
  if (!audience_.all().empty()) {
    empty_since_.reset();
  } else if (!empty_since_) {
    empty_since_ = now;
  }
  if (gone_ || (empty_since_ && now >= *empty_since_ + context_.limits.linger)) {
    alarm_.cancel();
    stop_bot();
    if (unload_) std::exchange(unload_, nullptr)();
    return;
  }

  const bool study_ended = study_announced_ && !table()->studying(time());
  if (update_clocks() || study_ended) publish(std::nullopt, false);
  if (playing() && table()->studying(time())) study_announced_ = true;
  if (running_since_) start_bot();
  set_alarm();
}

void LiveRoom::set_alarm() {
  const Millis now = context_.host.now();
  std::optional<Millis> next;
  const auto consider = [&next](Millis when) { next = std::min(next.value_or(when), when); };
  if (empty_since_) consider(*empty_since_ + context_.limits.linger);
  if (grace_until_ > now) consider(grace_until_);
  if (running_since_) {
    const Millis dealt = *running_since_ - time_run_;
    const auto bot_due = bot_choice_ ? std::optional(bot_due_) : std::nullopt;
    // Asked as of the start while the end of study is still to be announced, so that it cannot slip by.
    const auto clock_due = table()->next_deadline(study_announced_ ? 0 : time());
    for (const auto& deadline : {clock_due, absence_deadline(), idle_deadline(), bot_due}) {
      if (deadline) consider(std::max(dealt + *deadline, retry_at_));
    }
  }
  if (!next) return alarm_.cancel();
  alarm_.set(*next, [this] { ring(); });
}

void LiveRoom::ring() {
  const auto alive = shared_from_this();
  const auto due = running_since_ && context_.host.now() >= retry_at_ ? action_due() : std::nullopt;
  if (!due) return settle();
  auto update = plan(due->seat, due->action);
  assert(update && "a bot chose an action that the game rejects");
  if (!update) update = plan(due->seat, table()->game().timeout_action());
  commit(*std::move(update), std::nullopt);
}

void LiveRoom::start_bot() {
  if (cancel_bot_ || bot_choice_) return;
  auto turn = table()->bot_turn();
  if (!turn) return;

  Host& host = context_.host;
  const bool hurried = sponsor_->bot_time.wait(host.now()) > 0;
  auto finish = [&host, hurried, weak = weak_from_this(), task = bot_task_, sponsor = sponsor_](Action action,
                                                                                                Millis took) {
    sponsor->bot_time.spend(took + kBotMoveCost, host.now());
    const auto self = weak.lock();
    if (!self || self->bot_task_ != task) return;
    self->cancel_bot_ = nullptr;
    const Table& table = *self->table();
    self->bot_due_ = std::max(table.bot_due(action), hurried ? table.turn_started() + kHurriedBotPause : 0);
    self->bot_choice_ = std::move(action);
    self->settle();
  };
  cancel_bot_ =
      host.run({.lane = Lane::BotMove,
                .time_limit = hurried ? context_.limits.hurried_thinking : context_.limits.bot_thinking,
                .work =
                    [&host, finish, turn = std::move(*turn)](const JobContext& job) {
                      const Millis began = host.now();
                      const auto bot = turn.repertoire.empty()
                                           ? host.bot(turn.bot)
                                           : make_bot({turn.bot, read_repertoire(turn.repertoire)});
                      Action action = bot->choose(turn.view, turn.history, turn.seed, job.stop);
                      job.post([finish, action, took = host.now() - began] { finish(action, took); });
                    },
                .asker = sponsor_.get()});
}

void LiveRoom::stop_bot() {
  ++bot_task_;
  bot_choice_.reset();
  if (cancel_bot_) std::exchange(cancel_bot_, nullptr)();
}

}  // namespace sosu
