#include "study/review/moments.hpp"

#include <algorithm>
#include <array>

#include "study/learning/syllabus.hpp"
#include "study/review/forecast.hpp"
#include "study/review/proofs.hpp"

namespace sosu {
namespace {

constexpr int kCertain = 1000;
/// What a second moment has to gain, and what any has to gain to count for more than a good deal.
constexpr int kSecondGain = 250;
constexpr int kGainOverDeal = 150;
constexpr int kGoodDeal = 750;
/// Luck decided a turn if it brought this share of the gain.
constexpr float kLucksShare = 0.4F;

/// The turn at which the winner goes out, or else the last.
int winning_turn(const ReplayedGame& game) {
  int turn = 0;
  while (turn + 1 < game.turns() && game.at({turn + 1}).position().finished.empty()) ++turn;
  return turn;
}

/// The turn from which the winner lays play after play until they are out, with no further draw, while the
/// others only pass. That is one moment, however its gain is spread. Past `last` if they do not go out.
int start_of_run(const ReplayedGame& game, int last) {
  const RecordedGame& record = game.record();
  int start = last + 1;
  if (!record.turns[last].move.went_out && game.at({last + 1}).position().finished.empty()) return start;
  for (int turn = last; turn >= 0; --turn) {
    const RecordedMove& move = record.turns[turn].move;
    if (record.turns[turn].seat != record.winner) {
      if (move.as<Pass>() == nullptr) break;
      continue;
    }
    if (move.as<Play>() == nullptr || move.penalty) break;
    start = turn;
    if (move.drawn || is_all_out_gamble(game, turn)) break;
  }
  return start;
}

const PrimeList& well_known() {
  static const PrimeList kNumbers = study::known_at(study::kGrades);
  return kNumbers;
}

/// A pass that gives up a plain answer, and much of the game with it, is no part of the run around it.
int start_after_slips(const ReplayedGame& game, int run, int last,
                      std::span<const std::optional<int>> chances) {
  for (int turn = last - 1; turn > run; --turn) {
    if (game.record().turns[turn].seat == game.record().winner || !chances[turn] || !chances[turn + 1] ||
        *chances[turn + 1] - *chances[turn] < kGainOverDeal)
      continue;
    const Game& position = game.at({turn, true});
    if (position.field().empty() || !game.sight({turn, true}).knows(position.to_act()) ||
        !Prover(position, &well_known(), {}).answer())
      continue;
    while (game.record().turns[turn].seat != game.record().winner) ++turn;
    return turn;
  }
  return run;
}

Cause winners_cause(const ReplayedGame& game, const DecidingMoment& moment) {
  const int last = winning_turn(game);
  if (moment.after < kCertain || moment.turn < start_of_run(game, last)) return {Cause::Kind::GoodMove};
  Cause run{Cause::Kind::Run};
  for (int turn = moment.turn; turn <= last; ++turn) {
    if (const Play* play = game.record().turns[turn].move.as<Play>()) run.line.push_back(*play);
  }
  return run;
}

/// Nearly every hand holds some longer prime that would have helped, so not knowing it decides nothing.
bool is_short(const Play& play) {
  constexpr int kLongestThatDecides = 6;
  return play.size() <= kLongestThatDecides;
}

float lucks_share_of(const DecidingMoment& moment) {
  return kLucksShare * static_cast<float>(moment.after - moment.before) / kCertain;
}

Cause losers_cause(const ReplayedGame& game, const DecidingMoment& moment, const TurnReview& review,
                   const PlayerKnowledge& loser) {
  using Kind = Remark::Kind;
  const int turn = moment.turn;
  for (const Kind kind : {Kind::UnknownFinish, Kind::UnknownOrder}) {
    if (const Remark* remark = review.remark(kind)) return {Cause::Kind::UnknownNumber, remark->line};
  }
  const Remark* plan = review.remark(Kind::WorthLearning);
  if (plan != nullptr && std::all_of(plan->to_learn.begin(), plan->to_learn.end(), is_short))
    return {Cause::Kind::UnknownNumber, plan->line};
  // A guess that was all but sure to fail explains nothing by failing.
  const Remark* guess = review.remark(Kind::FailedGuess);
  if (guess != nullptr &&
      guess->chance.value_or(0) * static_cast<float>(moment.after) / kCertain >= lucks_share_of(moment))
    return {Cause::Kind::FailedGuess};
  const Game& position = game.at({turn, true});
  if (game.record().turns[turn].move.as<Pass>() != nullptr && !position.field().empty()) {
    const std::optional<PrimeList> expected = loser.expected_at(turn);
    const auto answer = Prover(position, nullptr, {}).answer();
    if (answer && is_short(*answer) && !knows(&well_known(), *answer, position.rules()) && expected &&
        !Prover(position, &*expected, {}).answer())
      return {Cause::Kind::UnknownNumber, {*answer}};
  }
  return {Cause::Kind::SoundMove};
}

}  // namespace

std::vector<DecidingMoment> deciding_moments(const ReplayedGame& game,
                                             std::span<const std::optional<int>> chances) {
  if (!game.record().winner || game.turns() == 0) return {};
  const int last = winning_turn(game);
  const int run = start_after_slips(game, start_of_run(game, last), last, chances);
  struct Swing {
    DecidingMoment moment;
    int gain;
  };
  std::vector<Swing> swings;
  int lowest_later = kCertain;
  for (int turn = std::min(run, last); turn >= 0; --turn) {
    const std::optional<int> after = turn == run ? kCertain : chances[turn + 1];
    if (!after) continue;
    lowest_later = std::min(lowest_later, *after);
    // What is handed back later counts half.
    if (chances[turn])
      swings.push_back({{turn, *chances[turn], *after}, (*after + lowest_later) / 2 - *chances[turn]});
  }
  std::stable_sort(swings.begin(), swings.end(),
                   [](const Swing& a, const Swing& b) { return a.gain > b.gain; });
  if (swings.empty()) return {};
  if (swings[0].gain < kGainOverDeal && chances[0] >= kGoodDeal) return {{0, *chances[0], *chances[0]}};

  std::vector<DecidingMoment> moments = {swings[0].moment};
  if (swings.size() > 1 && swings[1].gain >= kSecondGain) moments.push_back(swings[1].moment);
  if (moments.front().turn > moments.back().turn) std::swap(moments.front(), moments.back());
  return moments;
}

std::string_view code(Cause::Kind kind) {
  constexpr std::array<std::string_view, 11> kCodes = {
      "deal", "draw",      "penalty", "lucky_guess",    "failed_guess", "sound_move",
      "run",  "good_move", "mistake", "unknown_number", "forfeit"};
  return kCodes[static_cast<std::size_t>(kind)];
}

Cause cause_of(const ReplayedGame& game, const DecidingMoment& moment,
               const std::optional<TurnReview>& review, const PlayerKnowledge& player) {
  using Kind = Cause::Kind;
  if (moment.is_the_deal()) return {Kind::Deal};
  const Seat winner = *game.record().winner;
  const RecordedTurn& line = game.record().turns[moment.turn];
  const bool own = line.seat == winner;
  if (!review)
    return {!why_unjudged(game, moment.turn) ? Kind::Forfeit : own ? Kind::GoodMove : Kind::SoundMove};
  if (!own && review->grade >= Grade::Inaccuracy) return {Kind::Mistake};
  if (own && review->remark(Remark::Kind::LuckyGuess) != nullptr) return {Kind::LuckyGuess};

  const float enough = lucks_share_of(moment);
  if (line.move.drawn && luck_of(game, {moment.turn, false}, winner) >= enough) return {Kind::Draw};
  if (line.move.penalty && luck_of(game, {moment.turn, true}, winner) >= enough) return {Kind::Penalty};
  return own ? winners_cause(game, moment) : losers_cause(game, moment, *review, player);
}

}  // namespace sosu
