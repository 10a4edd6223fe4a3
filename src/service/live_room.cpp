// Saving, and coming and going. What happens by itself as time passes is in live_room_timing.cpp.
#include "service/live_room.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "service/refusals.hpp"

namespace sosu {
namespace {

constexpr Millis kSaveRetry = 2 * kSecond;

}  // namespace

LiveRoom::LiveRoom(ServiceContext& context, std::string key, RoomProgress progress,
                   std::function<void()> unload)
    : context_(context),
      key_(std::move(key)),
      progress_(std::move(progress)),
      unload_(std::move(unload)),
      audience_(context, key_, progress_),
      alarm_(context.alarms),
      stored_(!progress_.room.seats.empty()),
      grace_until_(stored_ ? context.host.now() + context.limits.restart_grace : 0) {
  rewind_clocks();
}

LiveRoom::~LiveRoom() {
  stop_bot();
}

std::shared_ptr<LiveRoom> LiveRoom::of(const Client& client) {
  auto room = client.room.lock();
  return room && room->audience_.find(client.id) != nullptr ? room : nullptr;
}

Result<RoomUpdate, Reason> LiveRoom::plan(Seat seat, const Action& action) const {
  Game trial = table()->game();
  if (const auto events = trial.apply(seat, action); !events) return events.error();
  return RoomUpdate{.move = JournalLine{time(), seat, action}, .ends = trial.over()};
}

std::vector<JournalChange> LiveRoom::changes_for(const RoomUpdate& update) const {
  std::vector<JournalChange> changes;
  if (update.ends) changes = replay_changes(context_.host, key_, progress_, update.move);
  changes.push_back(journal_change(key_, progress_, update));
  return changes;
}

void LiveRoom::save(std::vector<JournalChange> changes, std::vector<Caller> callers,
                    std::function<void()> then) {
  assert(!saving_);
  saving_ = true;
  alarm_.cancel();
  if (room().fixture) {
    for (JournalChange& change : changes) change.billed_with = room().fixture->event;
  } else if (const auto payer = sponsor_ || entrants_.empty() ? sponsor_ : entrants_.front().account) {
    for (JournalChange& change : changes) change.payer = payer->address;
  }
  context_.host.save(std::move(changes), [this, alive = shared_from_this(), callers = std::move(callers),
                                          then = std::move(then)](bool saved) {
    saving_ = false;
    if (saved) {
      stored_ = true;
      retry_at_ = 0;
      then();
    } else {
      report_failure(callers);
    }
    entrants_.clear();
    settle();
    for (const auto& resume : std::exchange(after_save_, {})) resume();
  });
}

void LiveRoom::report_failure(const std::vector<Caller>& callers) {
  const ProtocolError error = storage_failed();
  for (const Caller& caller : callers) context_.refuse(caller, error);
  // A bot's move or a timeout is tried again and again, and the table is told why it waits just once.
  if (callers.empty() && retry_at_ == 0) audience_.send_to_all(error_message(std::nullopt, error));
  retry_at_ = context_.host.now() + kSaveRetry;
  gone_ = !stored_;
  // The delay is nobody's fault, so the turn begins again.
  const Millis lost = time();
  rewind_clocks();
  if (playing() && table()->next_deadline(lost)) publish(std::nullopt, false);
}

void LiveRoom::commit(RoomUpdate update, std::optional<Caller> caller, std::vector<Entrant> entrants) {
  entrants_ = std::move(entrants);
  std::vector<Caller> callers;
  if (caller) callers.push_back(*caller);
  for (const Entrant& entrant : entrants_) callers.push_back(entrant.caller);

  std::vector<JournalChange> changes = changes_for(update);
  save(std::move(changes), std::move(callers), [this, caller, update = std::move(update)]() mutable {
    const bool room_changed = update.room || update.ends;
    apply(std::move(update));
    for (const Entrant& entrant : entrants_) admit(entrant);
    publish(caller, room_changed);
  });
}

void LiveRoom::commit_leaving(RoomUpdate update, const Caller& caller) {
  std::vector<JournalChange> changes = changes_for(update);
  save(std::move(changes), {caller}, [this, caller, update = std::move(update)]() mutable {
    apply(std::move(update));
    audience_.remove(caller.client);
    context_.host.send(caller.client, answer_message(caller.id));
    publish(std::nullopt, true);
  });
}

void LiveRoom::erase(std::optional<Caller> caller, const std::optional<JournalLine>& last) {
  std::vector<Caller> callers;
  if (caller) callers.push_back(*caller);
  std::vector<JournalChange> changes;
  if (caller && playing()) changes = replay_changes(context_.host, key_, progress_, last);
  changes.push_back({.key = key_, .erase = true});
  save(std::move(changes), std::move(callers), [this, caller] {
    if (caller) {
      audience_.remove(caller->client);
      context_.host.send(caller->client, answer_message(caller->id));
    }
    while (!audience_.all().empty()) audience_.dismiss(audience_.all().back().client, "abandoned");
    gone_ = true;
  });
}

void LiveRoom::oversee(std::shared_ptr<Account> sponsor, std::function<void()> changed) {
  sponsor_ = std::move(sponsor);
  changed_ = std::move(changed);
  settle();
}

void LiveRoom::retire() {
  save({{.key = key_, .erase = true}}, {}, [this] {
    retired_ = gone_ = true;
    if (table() != nullptr && !playing()) return;
    while (!audience_.all().empty()) audience_.dismiss(audience_.all().back().client, "match_over");
  });
}

void LiveRoom::apply(RoomUpdate update) {
  const bool fresh = update.begins_journal(room());
  if (update.room) progress_.room = std::move(*update.room);
  if (fresh) {
    progress_.moves.clear();
    skipping_ = false;
    progress_.table = room().deal ? deal_table(room(), context_.host) : std::nullopt;
    rewind_clocks();
  }
  if (update.move) {
    [[maybe_unused]] const bool accepted = make_move(*progress_.table, *update.move);
    assert(accepted);
    progress_.moves.push_back(std::move(*update.move));
    ++context_.figures.moves;
  }
  if (update.ends) ++context_.figures.games_finished;
  if (fresh || update.move) stop_bot();
}

void LiveRoom::publish(const std::optional<Caller>& caller, bool room_changed) {
  audience_.update_seating(time());
  update_clocks();
  study_announced_ = playing() && table()->studying(time()) ? table()->next_deadline(time()) : std::nullopt;
  if (room_changed) audience_.send_room(table() != nullptr ? std::nullopt : caller);
  audience_.send_states(caller, room_time());
}

void LiveRoom::admit(const Entrant& entrant) {
  const std::string holder = entrant.token.empty() ? entrant.holder : context_.host.digest(entrant.token);
  if (!holder.empty() || !sponsor_) sponsor_ = entrant.account;
  audience_.add(entrant.caller.client, holder);
  context_.host.send(
      entrant.caller.client,
      joined_message(entrant.caller.id, entrant.token, room().held_by(holder), room().shared() ? key_ : ""));
}

void LiveRoom::enter(const Entrant& entrant) {
  admit(entrant);
  audience_.update_seating(time());
  audience_.send_room(std::nullopt);
  if (update_clocks()) {
    publish(std::nullopt, false);
  } else {
    send_state(*audience_.find(entrant.caller.client), std::nullopt);
  }
  settle();
}

void LiveRoom::exit(ClientId client) {
  std::erase_if(entrants_, [client](const Entrant& entrant) { return entrant.caller.client == client; });
  if (audience_.find(client) == nullptr) return;
  audience_.remove(client);
  audience_.update_seating(time());
  audience_.send_room(std::nullopt);
  settle();
}

void LiveRoom::reveal(const Caller& caller) {
  audience_.reveal(caller.client);
  publish(caller, false);
  settle();
}

void LiveRoom::send_state(Attendee& attendee, MessageId id) {
  audience_.send_state(attendee, id, room_time());
}

}  // namespace sosu
