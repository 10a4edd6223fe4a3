#include "tournament/tournament.hpp"

#include <algorithm>

namespace sosu::tournament {

Score Match::score() const {
  return ruling ? ruling->score : score_after(static_cast<int>(games.size()));
}

Score Match::score_after(int count) const {
  Score score;
  for (int i = 0; i < count; ++i) ++(games[i].winner ? score.wins[*games[i].winner] : score.draws);
  return score;
}

bool Match::as_played() const {
  return !ruling || *ruling == MatchRuling{score_after(static_cast<int>(games.size()))};
}

bool Match::decided() const {
  const int played = static_cast<int>(games.size());
  if (bye() || ruling || played >= kLongestMatch) return true;
  const auto [a, b] = score().wins;
  if (length.games == 0) return std::max(a, b) >= length.wins;
  return played >= length.games && (a != b || !length.needs_winner);
}

std::optional<Side> Match::winner() const {
  std::array<bool, 2> absent{sides[0] == kNoEntrant, sides[1] == kNoEntrant};
  if (ruling) absent = ruling->absent;
  if (absent[0] && absent[1]) return std::nullopt;
  if (absent[0] || absent[1]) return absent[0] ? 1 : 0;
  const auto [a, b] = score().wins;
  if (a != b) return a > b ? 0 : 1;
  // Still level after the longest match: whoever had to begin second goes on.
  return length.needs_winner ? std::optional(1 - first) : std::nullopt;
}

Side Match::next_first(const Format& format) const {
  if (games.empty()) return first;
  const GameResult& last = games.back();
  return 1 - (format.loser_starts ? last.winner.value_or(last.first) : last.first);
}

std::optional<Side> Match::side_of(EntrantId entrant) const {
  if (entrant == kNoEntrant || (sides[0] != entrant && sides[1] != entrant)) return std::nullopt;
  return sides[0] == entrant ? 0 : 1;
}

std::vector<EntrantId> Tournament::field() const {
  std::vector<EntrantId> drawn = seeds;
  std::erase_if(drawn, [this](EntrantId id) { return !entrants[id].drawn; });
  return drawn;
}

int Tournament::block_count() const {
  if (format.system != System::Blocks) return 1;
  const auto starters = std::count_if(entrants.begin(), entrants.end(),
                                      [](const Entrant& entrant) { return entrant.drawn && !entrant.late; });
  return std::clamp(static_cast<int>(starters / 2), 1, format.blocks);
}

int Tournament::group_rounds() const {
  return static_cast<int>(
      std::count_if(rounds.begin(), rounds.end(), [](const Round& round) { return round.among == 0; }));
}

bool Tournament::has_open_match() const {
  return std::any_of(matches.rbegin(), matches.rend(), [](const Match& match) { return match.open(); });
}

const Match* Tournament::open_match_of(EntrantId entrant) const {
  const auto found = std::find_if(matches.rbegin(), matches.rend(), [entrant](const Match& match) {
    return match.side_of(entrant) && match.open();
  });
  return found == matches.rend() ? nullptr : &*found;
}

int Tournament::unsealed_games(const Match& match) const {
  return std::min(sittings[match.sitting].unsealed, static_cast<int>(match.games.size()));
}

bool Tournament::score_sealed(const Match& match) const {
  return !match.ruling && unsealed_games(match) < static_cast<int>(match.games.size());
}

}  // namespace sosu::tournament
