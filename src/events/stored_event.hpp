// The stored form of an event: a head, and a line for each entry. Every later version of the program must go
// on reading version 1.
#pragma once

#include <optional>
#include <string>

#include "events/setup.hpp"
#include "service/host.hpp"
#include "tournament/entry.hpp"

namespace sosu::events {

inline constexpr int kStoredEventVersion = 1;

struct EventState {
  EventSetup setup;
  /// The digests of their tokens.
  std::string organiser;
  std::string commentator;
  tournament::Tournament tournament;
};

std::string store_event_head(const EventState& state);
std::string store_entry(const tournament::Entry& entry);

/// Nothing if the journal is damaged, or of a newer version.
std::optional<EventState> restore_event(const Journal& journal);

/// Where the table of a match is stored. No room's code or token can name it, so the only way in is through
/// the event; and erasing the event erases it.
std::string table_key(const std::string& code, tournament::MatchId match);

}  // namespace sosu::events
