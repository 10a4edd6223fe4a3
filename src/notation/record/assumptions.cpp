#include "notation/record/assumptions.hpp"

#include <utility>

#include "notation/record/turn_check.hpp"

namespace sosu {
namespace {

/// Bounds the search for the sizes of unseen fouls. A real game needs a few hundred.
constexpr std::size_t kMostTurnsReplayed = 20'000;

}  // namespace

void Assumptions::open_with(const WrittenMove& first, Rules& rules) {
  if (!first.marked_reversed) return;
  const Play* play = first.move.as<Play>();
  may_start_reversed_ = play != nullptr && !first.move.unseen_foul() && !rejection(*play, {}, rules) &&
                        reverses(kind_of(*play, rules));
  rules.start_reversed = !may_start_reversed_;
}

std::optional<RecordProblem> Assumptions::check(const GameSoFar& so_far, Seat seat, WrittenMove& written) {
  const auto attempt = [&](WrittenMove& move) {
    return so_far.partial.blurred() ? check_in_the_dark(so_far, seat, move) : check_turn(so_far, seat, move);
  };
  if (!std::exchange(may_start_reversed_, false)) return attempt(written);
  WrittenMove again = written;
  auto problem = attempt(written);
  may_start_reversed_ = !problem;
  if (!problem) return problem;
  const auto start_reversed = [&](bool reversed) {
    so_far.recorded.rules.start_reversed = so_far.recorded.start.rules.start_reversed =
        so_far.recorded.start.reversed = reversed;
  };
  start_reversed(true);
  if (so_far.replay() && !attempt(again)) {
    written = std::move(again);
    return std::nullopt;
  }
  start_reversed(false);
  return problem;
}

/// As check_turn(), which may fail only for what has been assumed so far.
std::optional<RecordProblem> Assumptions::check_in_the_dark(const GameSoFar& so_far, Seat seat,
                                                            WrittenMove& written) {
  const WrittenMove as_written = written;
  const PartialGame before = so_far.partial;
  const bool in_order = so_far.recorded.stock_in_order;
  const std::size_t warnings = so_far.recorded.warnings.size();
  const auto attempt = [&] {
    written = as_written;
    so_far.recorded.warnings.resize(warnings);
    return check_turn(so_far, seat, written);
  };
  // A hand of unknown size is not taken to be empty unless the record says so, or it must be.
  const auto runs_dry = [&] {
    return !before.sight().counts(seat) && written.move.went_out && !as_written.move.went_out;
  };
  if (!attempt() && !runs_dry()) return std::nullopt;
  if (!mend(so_far, seat, [&] { return !attempt() && !runs_dry(); })) {
    so_far.partial = before;
    return attempt();
  }
  if (in_order && !so_far.recorded.stock_in_order) {
    const RecordedMove& move = written.move;
    Cards cards = move.penalty.value_or(Cards{});
    if (move.drawn) cards.insert(cards.begin(), *move.drawn);
    std::erase(cards, Card::Hidden);
    if (cards.empty() && move.as<Play>() != nullptr) cards = move.as<Play>()->cards_in_order();
    so_far.warn({.kind = RecordProblem::Kind::StockOrder, .cards = std::move(cards)});
  }
  return std::nullopt;
}

bool Assumptions::mend(const GameSoFar& so_far, Seat seat, const std::function<bool()>& fits) {
  const std::vector<RecordedTurn> turns = so_far.recorded.turns;
  if (enlarge_fouls(so_far, seat, fits)) return true;
  so_far.recorded.turns = turns;
  if (!std::exchange(so_far.recorded.stock_in_order, false)) return false;
  if ((so_far.replay() && fits()) || enlarge_fouls(so_far, seat, fits)) return true;
  so_far.recorded.turns = turns;
  so_far.recorded.stock_in_order = true;
  return false;
}

/// A card at a time: the seat's own fouls first, and the latest first.
bool Assumptions::enlarge_fouls(const GameSoFar& so_far, Seat seat, const std::function<bool()>& fits) {
  const auto enlarge = [&](bool own) {
    for (std::size_t i = so_far.recorded.turns.size(); i-- > 0;) {
      auto& turn = so_far.recorded.turns[i];
      if (!turn.move.unseen_foul() || (turn.seat == seat) != own || effort_ > kMostTurnsReplayed) continue;
      ++turn.move.laid;
      effort_ += so_far.recorded.turns.size();
      if (so_far.replay()) return true;
      --turn.move.laid;
    }
    return false;
  };
  while (enlarge(true) || enlarge(false)) {
    if (fits()) return true;
  }
  return false;
}

}  // namespace sosu
