// What one client, one address and everyone together may ask of the Service. docs/hosting.md states these.
// The limits on an address allow for a classroom of 40 behind it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "table/settings.hpp"

namespace sosu {

inline constexpr std::size_t kMaxMessageBytes = 64 * 1024;

/// Up to `burst` at once, earned back at `per_minute`.
struct Rate {
  std::int64_t burst;
  std::int64_t per_minute;
};

struct Limits {
  /// For a connection. Faster messages wait their turn, and the connection is dropped if too many wait.
  Rate messages{200, 3000};
  std::size_t waiting_messages = 256;
  std::size_t waiting_bytes = 4 * kMaxMessageBytes;
  std::size_t queries_per_client = 4;
  std::size_t uploads_per_client = 2;

  /// For an address. Milliseconds spent on its messages; past this, they wait too.
  Rate handling_time{2000, 12'000};
  /// Milliseconds that bots and analysis may think for it. Past this, bots hurry and analysis is refused.
  Rate bot_time{120'000, 60'000};
  Rate analysis_time{120'000, 60'000};
  Rate deals{200, 120};
  Rate wrong_codes{60, 30};
  std::size_t queries_per_address = 48;
  std::size_t upload_bytes_per_address = std::size_t{32} << 20;

  std::size_t rooms = 20'000;
  std::size_t queries = 256;
  std::size_t upload_bytes = std::size_t{128} << 20;
  std::size_t spectators_per_room = 100;
  /// Events in memory; and of those, the unfinished ones that an address made or woke.
  std::size_t events = 2000;
  std::size_t events_per_address = 50;
  std::size_t followers_per_event = 4000;
  /// Games between two bots that the events of an address play at once. The rest wait their turn.
  std::size_t bot_games_per_address = 16;
  /// Files of an event's records being put together for an address.
  std::size_t exports_per_address = 4;
  /// A newer connection replaces the oldest.
  std::size_t connections_per_token = 3;

  Millis bot_thinking = 3 * kSecond;
  Millis hurried_thinking = 50;
  Millis query_time = 30 * kSecond;

  /// How long others have to wait for a seat that has no connection, counting only its own turns...
  Millis absence = 120 * kSecond;
  /// ...or over one turn without a clock.
  Millis idle_turn = 600 * kSecond;
  /// After a restart, the clocks wait this long for the player to act to come back.
  Millis restart_grace = 30 * kSecond;
  /// Between the games of an event's match, unless both players ask for the next sooner.
  Millis game_break = 30 * kSecond;
  /// A room with nobody in it leaves memory after this long. It stays in the store.
  Millis linger = 120 * kSecond;
};

}  // namespace sosu
