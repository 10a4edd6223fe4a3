#include "cli/arena/match.hpp"

#include <algorithm>
#include <atomic>
#include <ctime>
#include <utility>

#include "cli/arena/outside_bot.hpp"
#include "cli/interruption.hpp"
#include "native/parallel.hpp"

namespace sosu::cli {
namespace {

class TimedContestant final : public Contestant {
 public:
  TimedContestant(std::unique_ptr<Contestant> timed, clockid_t clock)
      : timed_(std::move(timed)), clock_(clock) {}

  Result<Action, Forfeit> choose(const SeatView& view, std::span<const Event> history,
                                 std::uint32_t seed) override {
    // The quickest way to end a game that will not be counted.
    if (interrupted()) return Action(Leave{});
    const double before = now();
    auto choice = timed_->choose(view, history, seed);
    this_move_ += now() - before;
    if (choice && std::holds_alternative<Draw>(*choice)) return choice;
    ++times_.moves;
    times_.total += this_move_;
    times_.worst = std::max(times_.worst, std::exchange(this_move_, 0));
    return choice;
  }

  void game_over(const SeatView& view, std::span<const Event> history) override {
    timed_->game_over(view, history);
  }

  MoveTimes take_times() { return std::exchange(times_, {}); }

 private:
  double now() const {
    timespec time{};
    clock_gettime(clock_, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
  }

  std::unique_ptr<Contestant> timed_;
  clockid_t clock_;
  MoveTimes times_;
  double this_move_ = 0;
};

/// One thread's copy of every entrant.
using ThreadLineup = std::vector<std::unique_ptr<TimedContestant>>;

ThreadLineup make_lineup(const Match& match, const StopCheck& stop) {
  ThreadLineup lineup;
  for (const Entrant& entrant : match.entrants) {
    lineup.push_back(
        entrant.bot ? std::make_unique<TimedContestant>(std::make_unique<BotContestant>(entrant.bot, stop),
                                                        CLOCK_THREAD_CPUTIME_ID)
                    : std::make_unique<TimedContestant>(
                          std::make_unique<OutsideBot>(entrant.command, match.patience), CLOCK_MONOTONIC));
  }
  return lineup;
}

void add_to_score(MatchScore& score, const ArenaGame& game, const std::vector<MoveTimes>& times) {
  score.standings.add_game(game.winner);
  for (const auto& [entrant, forfeit] : game.forfeits) {
    ++score.forfeits[entrant];
    if (forfeit.kind == Forfeit::Kind::Rejected) ++score.rejected;
  }
  for (std::size_t entrant = 0; entrant < times.size(); ++entrant) {
    MoveTimes& sum = score.times[entrant];
    sum.moves += times[entrant].moves;
    sum.total += times[entrant].total;
    sum.worst = std::max(sum.worst, times[entrant].worst);
  }
}

}  // namespace

MatchScore run_match(const Match& match,
                     const std::function<void(const ArenaGame&, const MatchScore&)>& on_game) {
  const std::size_t entrants = match.entrants.size();
  MatchScore score{Standings(static_cast<int>(entrants)), std::vector<std::int64_t>(entrants),
                   std::vector<MoveTimes>(entrants)};
  // Games that are under way by then are cut short, and never counted.
  std::atomic<bool> decided = false;
  const StopCheck stop = [&] { return decided || interrupted(); };
  std::vector<ThreadLineup> lineups(match.threads);

  parallel_in_order(match.games, match.threads, [&](std::size_t index, int worker) -> Delivery {
    ThreadLineup& lineup = lineups[worker];
    if (lineup.empty()) lineup = make_lineup(match, stop);
    std::vector<Contestant*> contestants;
    for (const auto& contestant : lineup) contestants.push_back(contestant.get());
    ArenaGame game = play_arena_game(match.rules, contestants, match.seed, index);
    std::vector<MoveTimes> times;
    for (const auto& contestant : lineup) times.push_back(contestant->take_times());

    return [&, game = std::move(game), times = std::move(times)] {
      if (stop()) return false;
      add_to_score(score, game, times);
      on_game(game, score);
      decided = match.margin && score.standings.test_gain(*match.margin).result != TestResult::Undecided;
      return !decided;
    };
  });
  return score;
}

}  // namespace sosu::cli
