// The queries of the screens that need no table: the judge for real cards, the tutorial's scenes and tips,
// and the explorer. Each is given its whole position in the message.
#pragma once

#include "protocol/queries/query.hpp"

namespace sosu {

/// From the message's `field` and `reversed`, which have the form that a view gives them.
Field decode_field(const JsonReader& message, const Rules& rules);

Json answer_judge(const Query& query);
Json answer_rehearse(const Query& query);
Json answer_tips(const Query& query);

Json answer_explore(const Query& query);
Json answer_number(const Query& query);
Json answer_tables(const Query& query);

}  // namespace sosu
