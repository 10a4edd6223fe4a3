// The rooms in which an event's matches are played. The event's journal says what should be so, and tend()
// makes the rooms follow it a step at a time. Each step can be made again, so a crash between any two loses
// nothing.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "events/stored_event.hpp"
#include "service/live_room.hpp"

namespace sosu::events {

/// What holds an entrant's seat, whichever token they came in with.
std::string seat_holder(tournament::EntrantId entrant);

/// One of something that an account may have only so many of, for as long as this lives.
std::shared_ptr<void> take_share(const std::shared_ptr<Account>& account, std::size_t Account::*count);

class Tables {
 public:
  /// `changed` is called from inside the rooms, so it must only ask for tend() to be called later.
  Tables(ServiceContext& context, const std::string& code, const EventState& state,
         std::shared_ptr<Account> sponsor, std::function<void()> changed)
      : context_(context),
        code_(code),
        state_(state),
        sponsor_(std::move(sponsor)),
        changed_(std::move(changed)) {}

  /// Erases the rooms that a crash left behind after their matches were decided.
  void clear_leftovers();
  /// After the state has changed: has a room for each open match.
  void open();
  /// Deals the games that are due, and retires the rooms of matches that are over. Gives when to do so again,
  /// if not only after a change.
  std::optional<Millis> tend();
  /// Games that are over and stored in their rooms, and not yet in the event's journal.
  std::vector<tournament::Entry> results() const;

  /// Null if the match is over, or its room is damaged.
  std::shared_ptr<LiveRoom> room(tournament::MatchId match) const;
  /// Closes the entrant's connections to any table.
  void unseat(tournament::EntrantId entrant);
  /// Nobody is at a table, and nothing will happen by itself.
  bool idle() const;
  std::size_t size() const { return tables_.size(); }

 private:
  struct MatchTable {
    std::shared_ptr<LiveRoom> live;
    /// Since when both players have been waiting for the next game.
    std::optional<Millis> waiting_since;
    /// The game whose deal was last tried, or 0 for retiring; and when to try that again if the disk fails.
    int tried = -1;
    Millis retry_at = 0;
    std::shared_ptr<void> bot_share;
  };

  Room room_for(const tournament::Match& match) const;
  /// When the table's next step may be taken. Unset while it waits for a person or a game.
  std::optional<Millis> deal_due(MatchTable& table, const tournament::Match& match);
  void deal(LiveRoom& live, const tournament::Match& match);

  ServiceContext& context_;
  const std::string& code_;
  const EventState& state_;
  std::shared_ptr<Account> sponsor_;
  std::function<void()> changed_;
  std::map<tournament::MatchId, MatchTable> tables_;
};

}  // namespace sosu::events
