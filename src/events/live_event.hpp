// An event in memory. As with a room, nothing in it changes until the change is in the store. An entry and
// all that follows from it, such as the next round's pairings, are stored together or not at all.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "events/feed.hpp"
#include "tournament/director.hpp"

namespace sosu::events {

struct Change {
  std::vector<tournament::Entry> entries;
  std::optional<EventSetup> setup;
  /// Gets `reply` once the change is stored, or else an error.
  std::optional<Caller> caller;
  std::string reply;
};

/// The caller of commit() must wait while saving() is true.
class LiveEvent : public std::enable_shared_from_this<LiveEvent> {
 public:
  /// `sponsor` pays for its bots, and for its storage if it is new. `unload` is called when it has no more
  /// need to be in memory.
  LiveEvent(ServiceContext& context, std::string code, EventState state, std::shared_ptr<Account> sponsor,
            std::function<void()> unload);

  /// For one that was read from the store: goes on from where it was.
  void wake();

  const std::string& code() const { return code_; }
  const EventState& state() const { return state_; }
  const tournament::Tournament& tournament() const { return state_.tournament; }
  const Account& sponsor() const { return *sponsor_; }
  Tables& tables() { return tables_; }
  Feed& feed() { return feed_; }
  tournament::Chance chance() const;

  bool saving() const { return saving_; }
  void when_saved(std::function<void()> resume) { after_save_.push_back(std::move(resume)); }
  /// Nothing is stored if there is an objection to any of the entries.
  Refusal propose(Change change);
  /// As propose(), for entries that need no asking.
  void commit(Change change);

  /// The store chooses what makes way from what it last read, and someone may have entered since.
  bool may_expire() const;
  /// Soon, starts whatever follows from the present state.
  void stir();

 private:
  /// Nobody is here, and nothing is under way.
  bool idle() const { return !saving_ && feed_.size() == 0 && tables_.idle(); }
  void save(EventState next, Change change);
  void take_effect(EventState next, const Change& change);
  void tend();

  ServiceContext& context_;
  const std::string code_;
  EventState state_;
  std::shared_ptr<Account> sponsor_;
  std::function<void()> unload_;
  Alarm alarm_;
  /// A room that is being saved can outlive the event, and calls this only while it is there.
  std::shared_ptr<LiveEvent*> self_ = std::make_shared<LiveEvent*>(this);
  Tables tables_;
  Feed feed_;

  bool stored_ = false;
  bool saving_ = false;
  std::vector<std::function<void()>> after_save_;
  /// After a failed save, results wait until this.
  Millis retry_at_ = 0;
  Millis stirred_ = 0;
};

ProtocolError refusal_for(tournament::Objection objection);

}  // namespace sosu::events
