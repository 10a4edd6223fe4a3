#include "tournament/standings.hpp"

#include <algorithm>
#include <array>

namespace sosu::tournament {
namespace {

enum class Stage { Group, Whole };

/// Compared in order; greater is better.
using RankKey = std::array<int, 5>;

int half_points_of(const Tally& tally) {
  return 2 * tally.won + tally.drawn;
}

void add(Tally& sum, const Tally& more) {
  sum.won += more.won;
  sum.drawn += more.drawn;
  sum.lost += more.lost;
}

/// For one side of a match that is decided.
Tally match_tally(const Match& match, Side side) {
  if (const auto winner = match.winner()) return *winner == side ? Tally{.won = 1} : Tally{.lost = 1};
  return match.ruling && match.ruling->absent[side] ? Tally{.lost = 1} : Tally{.drawn = 1};
}

Tally game_tally(const Match& match, Side side) {
  if (match.bye()) return {.won = match.length.walkover()};
  if (match.ruling && match.ruling->absent[side]) return {.lost = match.length.walkover()};
  const Score score = match.score();
  return {score.wins[side], score.draws, score.wins[1 - side]};
}

int half_points_from(const Format& format, const Match& match, Side side) {
  return half_points_of(format.scoring == Scoring::Games ? game_tally(match, side)
                                                         : match_tally(match, side));
}

bool counts(const Tournament& tournament, const Match& match, Stage stage) {
  if (match.annulled || !match.decided() || tournament.score_sealed(match)) return false;
  return !tournament.in_knockout(match) || (stage == Stage::Whole && !match.bye());
}

Tally result_for_first(const GameResult& game) {
  if (!game.winner) return {.drawn = 1};
  return *game.winner == game.first ? Tally{.won = 1} : Tally{.lost = 1};
}

void compare_with_field(const Tournament& tournament, Stage stage, std::vector<Placing>& rows) {
  for (const Sitting& sitting : tournament.sittings) {
    const std::vector<Tally> deals = first_player_results(tournament, sitting);
    for (MatchId id = sitting.begin; id < sitting.end; ++id) {
      const Match& match = tournament.matches[id];
      if (!match.as_played() || !counts(tournament, match, stage)) continue;
      for (std::size_t i = 0; i < std::min(deals.size(), match.games.size()); ++i) {
        const int others = deals[i].won + deals[i].drawn + deals[i].lost - 1;
        if (others == 0) continue;
        const GameResult& game = match.games[i];
        const int own = half_points_of(result_for_first(game));
        const int lead = 500 * (own * others - (half_points_of(deals[i]) - own)) / others;
        rows[match.sides[game.first]].versus_field += lead;
        rows[match.sides[1 - game.first]].versus_field -= lead;
      }
    }
  }
}

/// By entrant.
std::vector<Placing> tally_up(const Tournament& tournament, Stage stage) {
  std::vector<Placing> rows(tournament.entrants.size());
  for (std::size_t id = 0; id < rows.size(); ++id) rows[id].entrant = static_cast<EntrantId>(id);
  const Format& format = tournament.format;
  for (const Match& match : tournament.matches) {
    if (!counts(tournament, match, stage)) continue;
    for (const Side side : {0, 1}) {
      if (match.sides[side] == kNoEntrant) continue;
      Placing& row = rows[match.sides[side]];
      add(row.matches, match_tally(match, side));
      add(row.games, game_tally(match, side));
      row.half_points += half_points_from(format, match, side);
    }
  }
  for (const Match& match : tournament.matches) {
    if (format.system != System::Swiss || match.bye() || !counts(tournament, match, stage)) continue;
    for (const Side side : {0, 1}) {
      rows[match.sides[side]].opponents_half_points += rows[match.sides[1 - side]].half_points;
    }
  }
  if (format.duplicate) compare_with_field(tournament, stage, rows);
  return rows;
}

/// By entrant: the points from matches against those who are level with them.
std::vector<int> head_to_head(const Tournament& tournament, const std::vector<Placing>& rows) {
  std::vector<int> points(rows.size());
  for (const Match& match : tournament.matches) {
    if (match.bye() || !counts(tournament, match, Stage::Group)) continue;
    const Placing& a = rows[match.sides[0]];
    const Placing& b = rows[match.sides[1]];
    if (a.half_points != b.half_points || a.versus_field != b.versus_field) continue;
    for (const Side side : {0, 1})
      points[match.sides[side]] += half_points_from(tournament.format, match, side);
  }
  return points;
}

/// `rows` and `keys` are by entrant.
std::vector<Placing> ranked(std::vector<EntrantId> players, const std::vector<Placing>& rows,
                            const std::vector<RankKey>& keys) {
  std::stable_sort(players.begin(), players.end(),
                   [&](EntrantId a, EntrantId b) { return keys[a] > keys[b]; });
  std::vector<Placing> table;
  table.reserve(players.size());
  for (const EntrantId id : players) {
    const bool level = !table.empty() && keys[table.back().entrant] == keys[id];
    const int rank = level ? table.back().rank : static_cast<int>(table.size()) + 1;
    table.emplace_back(rows[id]).rank = rank;
  }
  return table;
}

/// By entrant: 0 outside the knockout, 1 in its first round, and one more for each round passed.
std::vector<int> knockout_progress(const Tournament& tournament) {
  std::vector<int> progress(tournament.entrants.size());
  for (const EntrantId id : tournament.bracket) {
    if (id != kNoEntrant) progress[id] = 1;
  }
  for (const Match& match : tournament.matches) {
    if (match.annulled || !tournament.in_knockout(match) || !match.decided()) continue;
    if (tournament.score_sealed(match)) continue;
    if (const auto winner = match.winner()) ++progress[match.sides[*winner]];
  }
  return progress;
}

}  // namespace

std::vector<Tally> first_player_results(const Tournament& tournament, const Sitting& sitting) {
  std::vector<Tally> deals;
  for (MatchId id = sitting.begin; id < sitting.end; ++id) {
    const Match& match = tournament.matches[id];
    if (match.annulled || !match.as_played()) continue;
    const auto games = static_cast<std::size_t>(tournament.unsealed_games(match));
    deals.resize(std::max(deals.size(), games));
    for (std::size_t i = 0; i < games; ++i) add(deals[i], result_for_first(match.games[i]));
  }
  return deals;
}

std::vector<Placing> group_standings(const Tournament& tournament) {
  const std::vector<Placing> rows = tally_up(tournament, Stage::Group);
  const bool swiss = tournament.format.system == System::Swiss;
  const std::vector<int> mutual = head_to_head(tournament, rows);
  std::vector<RankKey> keys;
  keys.reserve(rows.size());
  for (const Placing& row : rows) {
    keys.push_back({row.half_points, row.versus_field,
                    swiss ? row.opponents_half_points : mutual[row.entrant], row.games.won - row.games.lost,
                    row.games.won});
  }

  std::vector<std::vector<EntrantId>> blocks(tournament.block_count());
  for (const EntrantId id : tournament.field()) blocks[tournament.entrants[id].block].push_back(id);
  std::vector<Placing> table;
  for (const auto& members : blocks) {
    const std::vector<Placing> block = ranked(members, rows, keys);
    table.insert(table.end(), block.begin(), block.end());
  }
  return table;
}

std::vector<int> block_ranks(const Tournament& tournament) {
  std::vector<int> ranks(tournament.entrants.size());
  for (const Placing& row : group_standings(tournament)) ranks[row.entrant] = row.rank;
  return ranks;
}

std::vector<Placing> standings(const Tournament& tournament) {
  const System system = tournament.format.system;
  if (system == System::RoundRobin || system == System::Swiss) return group_standings(tournament);
  const std::vector<int> progress = knockout_progress(tournament);
  std::vector<RankKey> keys(tournament.entrants.size());
  for (const Placing& row : group_standings(tournament)) {
    keys[row.entrant] = {progress[row.entrant], progress[row.entrant] > 0 ? 0 : -row.rank};
  }
  const Stage stage = system == System::Knockout ? Stage::Whole : Stage::Group;
  return ranked(tournament.field(), tally_up(tournament, stage), keys);
}

}  // namespace sosu::tournament
