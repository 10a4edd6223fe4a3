// An event as everyone may see it, in the JSON of docs/event-protocol.md. Nothing here tells of a sealed
// deal.
#pragma once

#include <string>
#include <vector>

#include "events/tables.hpp"
#include "tournament/standings.hpp"

namespace sosu::events {

/// All that is not about one entrant, match or notice.
std::string about_text(const EventState& state);
/// Each listed entrant's id, rank, and rank in their block, in the order to show them.
std::string ranking_text(const tournament::Tournament& tournament);
/// By entrant: the figures that rank them before any knockout, or in one that stands alone.
std::vector<tournament::Placing> shown_figures(const tournament::Tournament& tournament);
std::string entrant_text(const tournament::Tournament& tournament, const tournament::Placing& figures,
                         bool online);
std::string match_text(const tournament::Tournament& tournament, const Tables& tables,
                       tournament::MatchId id);
std::string notice_text(const tournament::Tournament& tournament, int id);

/// The fields of the answers to `event_games` and `event_matches`.
Json games_answer(const tournament::Tournament& tournament, tournament::MatchId id);
Json matches_answer(const tournament::Tournament& tournament, const Tables& tables, int round);

/// An `answer` with these fields.
std::string answer_with(MessageId id, const Json& fields);

}  // namespace sosu::events
