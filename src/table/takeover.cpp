#include "table/takeover.hpp"

#include "notation/record/reader.hpp"

namespace sosu {

Table take_over(const Takeover& takeover, TableSettings settings, Random random, std::uint64_t bot_seed) {
  const ReplayedGame game(std::move(read_records(takeover.record).front()));
  return {std::move(settings), game.play_on(takeover.point, std::move(random)), bot_seed, game.record().start,
          game.events_before(takeover.point)};
}

}  // namespace sosu
