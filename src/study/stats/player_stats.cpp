#include "study/stats/player_stats.hpp"

#include <algorithm>
#include <utility>

#include "study/learning/syllabus.hpp"
#include "study/review/player_knowledge.hpp"
#include "study/review/turn_events.hpp"

namespace sosu {
namespace {

Opening opening_at(const ReplayedGame& game, int turn) {
  const RecordedMove& move = game.record().turns[turn].move;
  const Play* play = move.as<Play>();
  if (play == nullptr) return Opening::Pass;
  if (is_all_out_gamble(game, turn)) return Opening::AllOut;
  if (move.penalty) return Opening::Foul;
  constexpr std::array kByKind{Opening::Prime, Opening::Composite, Opening::Cut, Opening::Revolution,
                               Opening::Joker};
  return kByKind[static_cast<std::size_t>(kind_of(*play, game.record().rules))];
}

void count_play(const ReplayedGame& game, int turn, PlayerStats& stats) {
  const RecordedMove& move = game.record().turns[turn].move;
  const Play& play = *move.as<Play>();
  const auto count = [&](Attempts& attempts) { ++(move.penalty ? attempts.fouls : attempts.stood); };
  if (move.penalty) ++stats.fouls;
  if (move.unseen_foul()) return;
  count(stats.by_size[play.size()]);
  if (is_all_out_gamble(game, turn)) count(stats.all_outs);
  const auto* foul = event_in<Fouled>(game.turn(turn));
  if (foul != nullptr && foul->verdict.reason == Reason::NotPrime && *foul->verdict.value > 1 &&
      !study::has_plain_divisor(*foul->verdict.value))
    ++stats.failed_guesses;
}

}  // namespace

std::string_view code(Opening opening) {
  constexpr std::array<std::string_view, 8> kCodes = {"all_out", "foul",       "prime", "composite",
                                                      "cut",     "revolution", "joker", "pass"};
  return kCodes[static_cast<std::size_t>(opening)];
}

void PlayerStats::add(const ReplayedGame& game, Seat seat) {
  const RecordedGame& record = game.record();
  const bool won = record.winner == seat;
  results.add(won);
  by_seat[seat].add(won);
  if (!record.winner) ++unfinished;
  numbers.add(record, seat);
  habits.add(game, seat);

  bool opened = false;
  for (int turn = 0; turn < game.turns(); ++turn) {
    const RecordedMove& move = record.turns[turn].move;
    const bool passed = move.as<Pass>() != nullptr;
    if (record.turns[turn].seat != seat || (!passed && move.as<Play>() == nullptr)) continue;
    if (!std::exchange(opened, true)) openings[seat == 0 ? 0 : 1][opening_at(game, turn)].add(won);
    ++turns;
    if (move.drawn) ++draws;
    if (passed) {
      ++passes;
    } else {
      count_play(game, turn, *this);
    }
  }
}

void Roll::add(const ReplayedGame& game) {
  for (Seat seat = 0; seat < game.players(); ++seat) {
    const std::string& name = game.record().names[seat];
    const auto [place, is_new] = places_.try_emplace(name, players_.size());
    if (is_new) players_.push_back({name});
    players_[place->second].add(game, seat);
  }
}

std::vector<PlayerStats> Roll::players() && {
  std::stable_sort(players_.begin(), players_.end(), [](const PlayerStats& a, const PlayerStats& b) {
    return a.results.games > b.results.games;
  });
  return std::move(players_);
}

}  // namespace sosu
