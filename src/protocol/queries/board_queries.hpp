// The queries of the analysis board. Each is given its whole position in the message.
#pragma once

#include "protocol/queries/query.hpp"
#include "solver/situation.hpp"

namespace sosu {

struct EnteredPosition {
  Situation situation;
  /// The play to beat; empty if the player leads.
  Numeral field;
};

/// From `hand`, `field`, `reversed`, `rules`, `seen`, `opponent` and `opponent_cards`.
EnteredPosition decode_entered_position(const JsonReader& message);

Json answer_board(const Query& query);
Json answer_plan(const Query& query);
Json answer_odds(const Query& query);

}  // namespace sosu
