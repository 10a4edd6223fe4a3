// The stored form of a room. Every later version of the program must go on reading version 1.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/json/reader.hpp"
#include "service/host.hpp"
#include "service/room.hpp"

namespace sosu {

inline constexpr int kStoredVersion = 1;

/// The most that a match may be set to.
inline constexpr int kMostWins = 20;
inline constexpr int kMostFixedGames = 40;

std::string store_head(const Room& room);
std::string store_move(const JournalLine& move);
std::string store_replays(const std::vector<std::string>& ids);

/// A room with its game as far as it has got.
struct RoomProgress {
  Room room;
  /// Unset while the room waits for players.
  std::optional<Table> table;
  std::vector<JournalLine> moves;

  bool playing() const { return table && !table->game().over(); }
};

/// Nothing if the journal is damaged, or of a newer version.
std::optional<RoomProgress> restore_room(const Journal& journal, const Host& host);

/// The same in a message and in the store.
RoomOptions decode_room_options(const JsonReader& options);

}  // namespace sosu
