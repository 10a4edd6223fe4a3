// Keeps those who follow an event up to date. Each is sent only the rows that have changed, and a crowd is
// served a few at a time, so that a thousand watchers never hold up a move.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "events/views.hpp"

namespace sosu::events {

class Feed {
 public:
  Feed(ServiceContext& context, const std::string& code, const EventState& state, const Tables& tables)
      : context_(context), code_(code), state_(state), tables_(tables), alarm_(context.alarms) {}

  std::size_t size() const { return followers_.size(); }
  /// Sends it the whole event. `entrant` is who it is, if it is a player.
  void add(ClientId client, tournament::EntrantId entrant);
  void remove(ClientId client);
  /// Those who followed as this entrant are only watchers now.
  void disown(tournament::EntrantId entrant);

  /// Something may have changed. Everyone hears of it soon, and of new pairings at once.
  void touch();
  /// The state has been replaced.
  void touch_state();
  /// If the client follows, it hears now.
  void catch_up(ClientId client);

 private:
  using Revision = std::uint64_t;

  struct Row {
    std::string text;
    Revision changed = 0;
  };

  struct Follower {
    tournament::EntrantId entrant;
    Revision has = 0;
  };

  void refresh();
  void refresh_matches();
  void put(Row& row, std::string text);
  const std::string& message_since(Revision revision);
  void send(ClientId client, Follower& follower);
  void begin_sweep();
  void sweep();

  ServiceContext& context_;
  const std::string& code_;
  const EventState& state_;
  const Tables& tables_;
  std::map<ClientId, Follower> followers_;

  Revision revision_ = 0;
  bool rows_changed_ = false;
  Row about_;
  Row ranking_;
  std::vector<Row> entrants_;
  std::vector<Row> matches_;
  std::vector<Row> notices_;
  std::vector<tournament::Placing> figures_;
  /// By the revision that they follow on from.
  std::map<Revision, std::string> messages_;

  /// Whether the rows may be behind the state; and behind anything, such as who is at a table.
  bool state_touched_ = true;
  bool touched_ = false;
  int entries_seen_ = -1;
  std::size_t sittings_swept_ = 0;

  Alarm alarm_;
  /// While a sweep is under way: the revision that it brings everyone to, at least.
  std::optional<Revision> sweeping_to_;
  Millis next_sweep_ = 0;
};

}  // namespace sosu::events
