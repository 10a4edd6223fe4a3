// A room in memory. Nothing in it changes until the change is in the store, and then everyone is told; so no
// client ever sees what a crash could take back, and a failed save leaves nothing to undo.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "service/absences.hpp"
#include "service/audience.hpp"
#include "service/context.hpp"
#include "service/room_update.hpp"

namespace sosu {

/// A client on its way in.
struct Entrant {
  Caller caller;
  /// Empty for a spectator.
  std::string token;
  std::shared_ptr<Account> account;
  /// At a fixture, whose seats have no tokens, the holder of its seat.
  std::string holder;
};

/// The caller of anything that changes the room must wait while saving() is true.
class LiveRoom : public std::enable_shared_from_this<LiveRoom> {
 public:
  /// `unload` is called when the room has no more need to be in memory.
  LiveRoom(ServiceContext& context, std::string key, RoomProgress progress, std::function<void()> unload);
  ~LiveRoom();

  /// Null unless the client is in a room.
  static std::shared_ptr<LiveRoom> of(const Client& client);

  const std::string& key() const { return key_; }
  const Room& room() const { return progress_.room; }
  const Table* table() const { return progress_.table ? &*progress_.table : nullptr; }
  bool playing() const { return progress_.playing(); }
  Audience& audience() { return audience_; }
  /// Since the deal, not counting the time that the clocks stood still.
  Millis time() const;
  /// Unset where nobody can be kept waiting.
  std::optional<Patience> patience() const;

  bool saving() const { return saving_; }
  void when_saved(std::function<void()> resume) { after_save_.push_back(std::move(resume)); }

  /// The update for an action, or why the game rejects it.
  Result<RoomUpdate, Reason> plan(Seat seat, const Action& action) const;
  /// The caller, if any, gets its id back in the result, or an error. The entrants come in once it is saved.
  void commit(RoomUpdate update, std::optional<Caller> caller, std::vector<Entrant> entrants = {});
  /// As commit(), but the caller then leaves, with an `answer`.
  void commit_leaving(RoomUpdate update, const Caller& caller);
  /// Takes the room out of the store, and dismisses everyone. The caller gets an `answer`, and
  /// the game that it leaves is kept as a replay, with `last` as its last move.
  void erase(std::optional<Caller> caller, const std::optional<JournalLine>& last = {});

  /// For a fixture. `sponsor` pays for its bots until a player comes in, and `changed` hears of anything that
  /// happens here, from inside whatever caused it.
  void oversee(std::shared_ptr<Account> sponsor, std::function<void()> changed);
  /// Takes a fixture out of the store. Those who are here may stay to look at a game that is over.
  void retire();
  bool retired() const { return retired_; }

  void enter(const Entrant& entrant);
  /// Keeps the client's seat for it.
  void exit(ClientId client);
  void reveal(const Caller& caller);
  /// The bots play the rest of this game without pausing.
  void skip();
  void send_state(Attendee& attendee, MessageId id);

  /// Starts, stops and sets whatever follows from the present state: clocks, alarms and bots.
  void settle();

 private:
  void save(std::vector<JournalChange> changes, std::vector<Caller> callers, std::function<void()> then);
  std::vector<JournalChange> changes_for(const RoomUpdate& update) const;
  void apply(RoomUpdate update);
  void admit(const Entrant& entrant);
  void publish(const std::optional<Caller>& caller, bool room_changed);
  void report_failure(const std::vector<Caller>& callers);

  /// Bots play each other at a fixture whether or not anyone looks on.
  bool plays_unattended() const { return playing() && room().settings.people() == 0; }
  bool clocks_should_run() const;
  /// Starts or stops the clocks and the count of an absence. True if the players have to be told.
  bool update_clocks();
  void rewind_clocks();
  RoomTime room_time() const { return {time(), !running_since_, patience()}; }
  std::optional<SeatAction> action_due() const;
  void set_alarm();
  void ring();
  void start_bot();
  void stop_bot();

  ServiceContext& context_;
  const std::string key_;
  RoomProgress progress_;
  std::function<void()> unload_;
  std::function<void()> changed_;
  Audience audience_;
  Alarm alarm_;

  bool saving_ = false;
  bool stored_ = true;
  bool gone_ = false;
  bool retired_ = false;
  std::vector<std::function<void()>> after_save_;
  /// Those who will come in when the save is done, unless they disconnect first.
  std::vector<Entrant> entrants_;
  /// After a failed save, nothing is forced before this.
  Millis retry_at_ = 0;

  Millis time_run_ = 0;
  std::optional<Millis> running_since_;
  Millis grace_until_;
  std::optional<Millis> empty_since_;
  /// When the time to study that everyone was last told of ends, on the room's clock.
  std::optional<Millis> study_announced_;
  Absences absences_;

  /// Pays for the bots' thinking: the last player to come in.
  std::shared_ptr<Account> sponsor_;
  /// Counts the bot's tasks, so that the result of an outdated one is known.
  std::uint64_t bot_task_ = 0;
  CancelJob cancel_bot_;
  std::optional<Action> bot_choice_;
  /// When to make that choice, on the room's clock.
  Millis bot_due_ = 0;
  bool skipping_ = false;
};

}  // namespace sosu
