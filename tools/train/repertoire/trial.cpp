#include "trial.hpp"

#include "bots/search/situation.hpp"
#include "rules/game.hpp"

namespace sosu::train {
namespace {

using bots::Move;

constexpr int kLongestTrial = 30;
constexpr std::uint64_t kSurveysKept = 1 << 12;

enum class Role { Laid, Finish, Held };

Use use_of(const bots::Row& row, bool reversed, Role role) {
  constexpr std::array<int, 7> kSizeBounds{3, 4, 5, 6, 8, 11, 14};
  const auto size =
      std::upper_bound(kSizeBounds.begin(), kSizeBounds.end(), row.count - 1) - kSizeBounds.begin();
  const int risk = row.risk[bots::kRiskSizes.size() / 2];
  const int safety = role != Role::Laid ? 0 : risk < 25 ? 2 : risk < 128 ? 1 : 0;
  return {reversed ? ~row.strength : row.strength,
          (static_cast<int>(role) * 8 + static_cast<int>(size)) * 3 + safety};
}

/// The chance that seat 0 goes out first. Adds the numbers that it uses to `uses`.
float play_out(State state, const bots::Cast& cast, bots::Evaluator& evaluator, std::uint64_t seed,
               std::vector<Use>& uses) {
  float won = 0;
  float open = 1;
  while (!bots::comes_first(state, 0) && state.turns < kLongestTrial) {
    const Seat seat = state.to_act();
    const bots::Outlook outlook = bots::outlook_of(state, seat);
    const Move move = evaluator.favourite(*cast[seat], outlook);
    const bool all_out = move.cards == outlook.hand;
    if (seat == 0 && move.row != nullptr && move.kind == Move::Kind::Number)
      uses.push_back(use_of(*move.row, state.reversed, all_out ? Role::Finish : Role::Laid));
    // The luck goes by the turn, so that the two games of a pair share as much of it as they can.
    Random luck(seed + state.turns);
    if (move.is_guess() && all_out) {
      won += seat == 0 ? open * move.chance : 0;
      open *= 1 - move.chance;
      bots::apply(state, move, false, luck);
    } else {
      bots::apply(state, move, bots::fraction(luck) < move.chance, luck);
    }
  }
  const std::optional<bool> first = bots::comes_first(state, 0);
  if (first.value_or(false)) return won + open;
  const auto finish = evaluator.plays(*cast[0], state.reversed).finish(state.players[0].hand);
  if (finish && finish->kind == Move::Kind::Number)
    uses.push_back(use_of(*finish->row, state.reversed, Role::Held));
  return first ? won : won + open / static_cast<float>(state.seats());
}

void try_at(const Trial& trial, Preset preset, int players, int games, std::vector<Use>& all) {
  const Rules rules = Rules::of(preset);
  bots::Evaluator evaluator(trial.network, rules, {}, kSurveysKept);
  Random random(trial.seed + all.size());
  std::vector<Use> uses;
  for (int game = 0; game < games; ++game) {
    const Seat first = random.below(players);
    const State start = Game::dealt(rules, players, Random(random.next()), first).position();
    const std::uint64_t seed = random.next();
    bots::Cast cast;
    cast.fill(trial.rivals[game % trial.rivals.size()]);
    cast[0] = &trial.with;
    uses.clear();
    const float with = play_out(start, cast, evaluator, seed, uses);
    std::erase_if(uses, [&](const Use& use) { return trial.tested.count(use.strength) == 0; });
    const std::size_t count = uses.size();
    if (count == 0) continue;
    cast[0] = &trial.without;
    const float gain = (with - play_out(start, cast, evaluator, seed, uses)) / static_cast<float>(count);
    for (std::size_t i = 0; i < count; ++i) all.push_back({uses[i].strength, uses[i].sort, gain});
  }
}

}  // namespace

std::vector<Use> hold_trial(const Trial& trial) {
  std::vector<Use> uses;
  const int tenth = trial.games / 10;
  try_at(trial, Preset::Online, 2, 7 * tenth, uses);
  try_at(trial, Preset::Official, 2, 2 * tenth, uses);
  try_at(trial, Preset::Official, 4, tenth, uses);
  return uses;
}

}  // namespace sosu::train
