#include "bots/search/prover.hpp"

#include "bots/policy/gambles.hpp"
#include "bots/search/situation.hpp"

namespace sosu::bots {
namespace {

constexpr int kLongestProof = 12;
constexpr std::size_t kMostRemembered = 100'000;
constexpr std::uint64_t kEffortOfAStep = 8;

/// One of each cost. Which cards a foul shows makes no difference when all are known.
void add_fouls(const Outlook& outlook, std::vector<Move>& moves) {
  int last_owed = 0;
  for (int count = std::max(2, outlook.field_size); count <= size_of(outlook.hand); ++count) {
    const auto foul = foul_of_count(count, outlook);
    if (!foul) continue;
    const FoulCost cost = outlook.cost_of(*foul);
    const int owed = cost.drawn + cost.discards;
    if (owed != last_owed) moves.push_back(*foul);
    last_owed = owed;
  }
  // A card that is not prime, alone.
  for (const int rank : {12, 10, 9, 8, 6, 4, 1}) {
    StrengthReader reader;
    reader.read(rank);
    const Strength strength = reader.strength(outlook.reversed);
    if (copies(outlook.hand, rank) > 0 && outlook.fits(1, strength))
      return moves.push_back({Move::Kind::Foul, 1, one(rank), strength, 0});
  }
}

bool could_guess(const Mind& mind, const Outlook& outlook) {
  const int size = outlook.leading() ? size_of(outlook.hand) : outlook.field_size;
  if (size < mind.faculties().shortest_guess || size > size_of(outlook.hand) ||
      !allows(outlook.rules, PlayKind::Prime, size, size == size_of(outlook.hand)))
    return false;
  return outlook.leading() || foul_of_count(size, outlook);
}

}  // namespace

std::vector<Move> Prover::winning_moves(const State& state, std::uint64_t work) {
  work_left_ = work;
  if (bounds_.size() > kMostRemembered) bounds_.clear();
  const std::vector<Move> moves = *moves_of(state, outlook_of(state, attacker_));
  std::vector<Move> winning;
  for (int length = 1; length <= kLongestProof && winning.empty() && work_left_ > 0; ++length) {
    for (const Move& move : moves) {
      if (wins_after(state, move, length)) winning.push_back(move);
    }
  }
  return winning;
}

void Prover::spend(std::uint64_t steps) {
  work_left_ -= std::min(work_left_, steps);
  surveyor_.exert(kEffortOfAStep * steps);
}

bool Prover::wins_after(const State& state, const Move& move, int moves) {
  if (work_left_ == 0) return false;
  spend(1);
  const bool counts = state.to_act() == attacker_ && move.kind != Move::Kind::Draw;
  State next = state;
  // Cards that are shuffled become unknown, and no proof draws those.
  Random any(0);
  apply(next, move, true, any);
  return wins(next, counts ? moves - 1 : moves);
}

bool Prover::wins(const State& state, int moves) {
  if (const auto first = comes_first(state, attacker_)) return *first;
  if (moves == 0) return false;
  if (state.to_act() == attacker_ && moves == 1 && state.to_discard() == 0) return attack(state, moves);
  const std::uint64_t key = key_of(state);
  const Bounds before = bounds_[key];
  if (moves >= before.wins_in || moves <= before.fails_in) return moves >= before.wins_in;
  const bool won = state.to_act() == attacker_ ? attack(state, moves) : defence_fails(state, moves);
  if (won) {
    bounds_[key].wins_in = moves;
  } else if (work_left_ > 0) {
    bounds_[key].fails_in = moves;
  }
  return won;
}

bool Prover::attack(const State& state, int moves) {
  const Outlook outlook = outlook_of(state, attacker_);
  if (outlook.to_discard == 0) {
    if (surveyor_.plays(attacks_, outlook.reversed).finish(outlook)) return true;
    if (moves == 1)
      return outlook.can_draw && outlook.stock[0] != 0 && wins_after(state, {Move::Kind::Draw}, moves);
  }
  const std::vector<Move> options = *moves_of(state, outlook);
  return std::any_of(options.begin(), options.end(),
                     [&](const Move& move) { return wins_after(state, move, moves); });
}

bool Prover::defence_fails(const State& state, int moves) {
  const Outlook outlook = outlook_of(state, state.to_act());
  if (outlook.to_discard > 0 || surveyor_.plays(defends_, outlook.reversed).finish(outlook)) return false;
  const auto options = moves_of(state, outlook);
  return options && std::all_of(options->begin(), options->end(),
                                [&](const Move& move) { return wins_after(state, move, moves); });
}

std::optional<std::vector<Move>> Prover::moves_of(const State& state, const Outlook& outlook) {
  const bool attacking = state.to_act() == attacker_;
  const Plays& plays = surveyor_.plays(attacking ? attacks_ : defends_, outlook.reversed);
  if (outlook.to_discard > 0) return discards_of(plays, outlook);
  if (!attacking && guesses_ == Guesses::Stand && could_guess(defends_, outlook)) return std::nullopt;

  std::vector<Move> moves;
  plays.for_each_move(outlook, Thrift::None, [&](const Move& move) { moves.push_back(move); });
  spend(1 + moves.size() / kEffortOfAStep);
  std::stable_partition(moves.begin(), moves.end(),
                        [&](const Move& move) { return plays.ready(outlook.hand - move.cards); });
  if (outlook.can_draw) moves.push_back({Move::Kind::Draw});
  moves.push_back({Move::Kind::Pass});
  add_fouls(outlook, moves);

  const auto known = std::find_if(state.stock.begin(), state.stock.end(),
                                  [&](const StockCard& place) { return !place.known_by(attacker_); }) -
                     state.stock.begin();
  const auto unforeseeable = [&](const Move& move) {
    if (move.kind != Move::Kind::Foul) return move.kind == Move::Kind::Draw && known == 0;
    const FoulCost cost = outlook.cost_of(move);
    return cost.drawn > known || (attacking && (cost.discards > 0 || cost.ousts));
  };
  if (!attacking && std::any_of(moves.begin(), moves.end(), unforeseeable)) return std::nullopt;
  std::erase_if(moves, unforeseeable);
  return moves;
}

}  // namespace sosu::bots
