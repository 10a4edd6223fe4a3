// The queries that setting up and playing a game need.
#pragma once

#include "protocol/queries/query.hpp"

namespace sosu {

Json answer_ping(const Query& query);
Json answer_options(const Query& query);
Json answer_read(const Query& query);
Json answer_preview(const Query& query);
Json answer_hint(const Query& query);

}  // namespace sosu
