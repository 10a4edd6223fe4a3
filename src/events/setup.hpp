// What an organiser chooses, in the one form that messages and the store share.
#pragma once

#include <string>

#include "protocol/json/encode.hpp"
#include "protocol/json/reader.hpp"
#include "tournament/tournament.hpp"

namespace sosu::events {

struct EventSetup {
  std::string title;
  tournament::Format format;
  /// For every table. It has no seats.
  TableSettings terms;
  bool timed_draws = false;
  /// No table is opened, and the organiser enters each result.
  bool real_cards = false;
};

EventSetup decode_setup(const JsonReader& event);
Json encode_setup(const EventSetup& setup);

/// `wins`, `draws` and `absent`, as the fields of `object`.
tournament::MatchRuling decode_ruling(const JsonReader& object);
Json encode_ruling(const tournament::MatchRuling& ruling);

/// Null for nobody.
Json encode_entrant(tournament::EntrantId id);

}  // namespace sosu::events
