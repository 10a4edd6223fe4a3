// A change to a room, and what has to be stored before it is made.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "service/stored_room.hpp"

namespace sosu {

/// Either or both. A `room` with another deal begins a new journal.
struct RoomUpdate {
  std::optional<Room> room;
  std::optional<JournalLine> move;
  /// Whether `move` ends the game.
  bool ends = false;

  bool begins_journal(const Room& before) const { return room && (room->game != before.game || !room->deal); }
};

JournalChange journal_change(const std::string& key, const RoomProgress& before, const RoomUpdate& update);

/// Keeps a room's game for good, as it stands after `last`, and adds it to the room's list.
std::vector<JournalChange> replay_changes(Host& host, const std::string& code, const RoomProgress& game,
                                          const std::optional<JournalLine>& last);

/// The ids of a room's latest games, oldest first. The list outlives the room.
Result<std::vector<std::string>, LoadFailure> load_replays(Host& host, const std::string& code);

}  // namespace sosu
