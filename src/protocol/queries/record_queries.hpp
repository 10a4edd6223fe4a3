// The queries behind replay and review. Each carries its record, and is short, so a client asks in steps.
#pragma once

#include "protocol/queries/query.hpp"

namespace sosu {

Json answer_read_records(const Query& query);
Json answer_positions(const Query& query);
Json answer_chances(const Query& query);
Json answer_moments(const Query& query);
Json answer_review(const Query& query);
Json answer_record_stats(const Query& query);

}  // namespace sosu
