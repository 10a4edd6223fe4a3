// What happens in a room by itself: clocks run out, bots move, absent players leave, and empty rooms unload.
#include <algorithm>
#include <cassert>

#include "bots/bot_config.hpp"
#include "protocol/json/repertoire.hpp"
#include "service/live_room.hpp"
#include "study/lists/within_reach.hpp"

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
  absences_ = {};
}

bool LiveRoom::clocks_should_run() const {
  if (plays_unattended()) return true;
  if (!playing() || audience_.all().empty() || audience_.covered()) return false;
  if (!audience_.has_player()) return table()->left_to_bots();
  const Seat seat = table()->game().to_act();
  const bool awaited = room().settings.seats[seat].human() && !audience_.connected(seat);
  return !awaited || context_.host.now() >= grace_until_;
}

bool LiveRoom::update_clocks() {
  const bool run = clocks_should_run();
  const bool switched = run != running_since_.has_value();
  if (switched) {
    time_run_ = time();
    running_since_ = run ? std::optional(context_.host.now()) : std::nullopt;
  }

  std::optional<Seat> awaited;
  if (run && !table()->studying(time()) && audience_.away(table()->game().to_act())) {
    awaited = table()->game().to_act();
  }
  const bool wait_changed = absences_.update(awaited, time());
  for (Seat seat = 0; seat < room().settings.players(); ++seat) {
    if (audience_.connected(seat) || !audience_.has_player()) absences_.forgive(seat);
  }
  return switched || wait_changed;
}

std::optional<Patience> LiveRoom::patience() const {
  const TableSettings& settings = room().settings;
  if (!playing() || !room().shared() || settings.people() < 2 || table()->studying(time()))
    return std::nullopt;
  if (!settings.seats[table()->game().to_act()].human()) return std::nullopt;

  const auto left = [this](Millis began, Millis limit) {
    return std::max<Millis>(0, began + limit - time());
  };
  const bool timed = settings.clock.limits_turns();
  const Millis turn = left(table()->turn_started(), context_.limits.idle_turn);
  if (const auto began = absences_.began()) {
    const Millis absence = left(*began, context_.limits.absence);
    return Patience{timed ? absence : std::min(absence, turn), true, timed};
  }
  return timed ? std::nullopt : std::optional(Patience{turn, false, false});
}

std::optional<SeatAction> LiveRoom::action_due() const {
  const Millis now = time();
  const Seat seat = table()->game().to_act();
  if (const auto wait = patience(); wait && wait->forfeits && wait->left == 0) {
    return SeatAction{seat, Leave{LeaveReason::Disconnected}};
  }
  if (auto forced = table()->overdue(now)) return forced;
  if (bot_choice_ && now >= bot_due_) return SeatAction{seat, *bot_choice_};
  return std::nullopt;
}

void LiveRoom::settle() {
  if (saving_) return;
  if (changed_) changed_();
  const Millis now = context_.host.now();
  if (!audience_.all().empty() || plays_unattended()) {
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

  const bool study_ended = study_announced_ && time() >= *study_announced_;
  if (update_clocks() || study_ended) publish(std::nullopt, false);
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
    const auto wait = patience();
    const auto forfeit_due = wait && wait->forfeits ? std::optional(time() + wait->left) : std::nullopt;
    for (const auto& deadline : {study_announced_, table()->next_deadline(time()), forfeit_due, bot_due}) {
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
    // Bots pause for the sake of those who look on, and a whole round may be waiting for them.
    const bool unpaced = self->skipping_ || self->audience_.all().empty();
    self->bot_due_ =
        std::max(unpaced ? 0 : table.bot_due(action), hurried ? table.turn_started() + kHurriedBotPause : 0);
    self->bot_choice_ = std::move(action);
    self->settle();
  };
  cancel_bot_ = host.run(
      {.lane = Lane::BotMove,
       .time_limit = hurried || skipping_ ? context_.limits.hurried_thinking : context_.limits.bot_thinking,
       .work =
           [&host, finish, turn = std::move(*turn)](const JobContext& job) {
             const Millis began = host.now();
             const auto bot = turn.repertoire.empty()
                                  ? host.bot(turn.bot)
                                  : make_bot({turn.bot, study::within_reach(read_repertoire(turn.repertoire),
                                                                            turn.view.hand)});
             Action action = bot->choose(turn.view, turn.history, turn.seed, job.stop);
             job.post([finish, action, took = host.now() - began] { finish(action, took); });
           },
       .asker = sponsor_.get()});
}

void LiveRoom::skip() {
  if (std::exchange(skipping_, true)) return;
  stop_bot();
  settle();
}

void LiveRoom::stop_bot() {
  ++bot_task_;
  bot_choice_.reset();
  if (cancel_bot_) std::exchange(cancel_bot_, nullptr)();
}

}  // namespace sosu
