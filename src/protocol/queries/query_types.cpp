// Every type of query. Each is documented in docs/protocol.md.
#include "protocol/queries/board_queries.hpp"
#include "protocol/queries/guide_queries.hpp"
#include "protocol/queries/learning_queries.hpp"
#include "protocol/queries/query.hpp"
#include "protocol/queries/record_queries.hpp"
#include "protocol/queries/table_queries.hpp"

namespace sosu {

std::span<const QueryType> query_types() {
  static constexpr QueryType kTypes[] = {
      {"ping", QueryAccess::Anyone, QueryPace::Instant, answer_ping},
      {"options", QueryAccess::Anyone, QueryPace::Instant, answer_options},
      {"judge", QueryAccess::Study, QueryPace::Instant, answer_judge},
      {"rehearse", QueryAccess::Study, QueryPace::Instant, answer_rehearse},
      {"tips", QueryAccess::Study, QueryPace::Instant, answer_tips},
      {"explore", QueryAccess::Study, QueryPace::Job, answer_explore},
      {"number", QueryAccess::Study, QueryPace::Job, answer_number},
      {"tables", QueryAccess::Study, QueryPace::Job, answer_tables},
      {"board", QueryAccess::Study, QueryPace::Job, answer_board},
      {"plan", QueryAccess::Study, QueryPace::Job, answer_plan},
      {"odds", QueryAccess::Study, QueryPace::Job, answer_odds},
      {"read", QueryAccess::Seated, QueryPace::Instant, answer_read},
      {"preview", QueryAccess::Assist, QueryPace::Instant, answer_preview},
      {"hint", QueryAccess::Assist, QueryPace::Job, answer_hint},
      {"read_records", QueryAccess::Study, QueryPace::Job, answer_read_records},
      {"positions", QueryAccess::Study, QueryPace::Job, answer_positions},
      {"chances", QueryAccess::Study, QueryPace::Job, answer_chances},
      {"moments", QueryAccess::Study, QueryPace::Job, answer_moments},
      {"review", QueryAccess::Study, QueryPace::Job, answer_review},
      {"record_stats", QueryAccess::Study, QueryPace::Job, answer_record_stats},
      {"read_for", QueryAccess::Anyone, QueryPace::Instant, answer_read_for},
      {"puzzle", QueryAccess::Study, QueryPace::Job, answer_puzzle},
      {"puzzle_check", QueryAccess::Study, QueryPace::Job, answer_puzzle_check},
      {"drill_items", QueryAccess::Study, QueryPace::Job, answer_drill_items},
      {"drill", QueryAccess::Study, QueryPace::Job, answer_drill},
      {"drill_mark", QueryAccess::Study, QueryPace::Job, answer_drill_mark},
      {"split", QueryAccess::Study, QueryPace::Instant, answer_split},
      {"split_mark", QueryAccess::Study, QueryPace::Job, answer_split_mark},
      {"list_read", QueryAccess::Study, QueryPace::Job, answer_list_read},
      {"list_next", QueryAccess::Study, QueryPace::Job, answer_list_next},
  };
  return kTypes;
}

}  // namespace sosu
