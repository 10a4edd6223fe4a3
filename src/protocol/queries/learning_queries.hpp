// The queries behind puzzles, drills and the player's own list. docs/study.md describes the features.
#pragma once

#include "protocol/queries/query.hpp"

namespace sosu {

// puzzle_queries.cpp
Json answer_puzzle(const Query& query);
Json answer_puzzle_check(const Query& query);
Json answer_read_for(const Query& query);

// drill_queries.cpp
Json answer_drill_items(const Query& query);
Json answer_drill(const Query& query);
Json answer_drill_mark(const Query& query);
Json answer_split(const Query& query);
Json answer_split_mark(const Query& query);

// list_queries.cpp
Json answer_list_read(const Query& query);
Json answer_list_next(const Query& query);

}  // namespace sosu
