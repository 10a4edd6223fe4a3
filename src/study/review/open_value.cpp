#include "study/review/open_value.hpp"

#include <numeric>

#include "bots/network/evaluator.hpp"
#include "bots/search/situation.hpp"
#include "rules/deals.hpp"
#include "study/review/hunches.hpp"

namespace sosu {
namespace {

/// By its cards, the chance that a player knows a prime for a set that they happen to hold.
constexpr std::array kKnowsFinish{1.0F, 1.0F, 1.0F,  1.0F,  0.95F, 0.8F,
                                  0.6F, 0.4F, 0.25F, 0.15F, 0.08F, 0.04F};
/// Of the rest, the share that they know if they chose to keep those cards.
constexpr float kKnowsChosenFinish = 0.5F;

/// In each of these the players know a different few of their hunches.
constexpr int kSuppositions = 8;

struct Hunch {
  Played finish;
  float chance;
};

std::vector<Hunch> hunches_in(const Game& game, std::span<const Event> history, const bots::Mind& mind) {
  const bots::Plays plays(mind.book(), game.rules(), game.position().reversed);
  std::vector<Hunch> hunches;
  for (Seat seat = 0; seat < game.players(); ++seat) {
    const float boost = chose_its_hand(seat, history) ? kKnowsChosenFinish : 0;
    const int longest = std::min(static_cast<int>(kKnowsFinish.size()) - 1, most_bare_cards(game.rules()));
    for (Play& play : likely_finishes(plays, game.position().players[seat].hand, longest)) {
      const float chance = kKnowsFinish[play.size()];
      hunches.push_back({{seat, std::move(play), PlayKind::Prime}, chance + boost * (1 - chance)});
    }
  }
  return hunches;
}

/// The value speaks for the seat to act. Among more than two, play goes on until each has had its say.
void add_outcome(State state, const bots::Cast& cast, bots::Evaluator& evaluator, Random& random,
                 std::vector<float>& wins) {
  std::array<std::optional<float>, kMaxPlayers> chances;
  const auto waits = [](const std::optional<float>& chance) { return !chance; };
  for (;;) {
    const Seat mover = state.to_act();
    for (Seat seat = 0; seat < state.seats(); ++seat) {
      if (chances[seat]) continue;
      if (const auto first = bots::comes_first(state, seat)) {
        chances[seat] = *first ? 1.0F : 0.0F;
      } else if (seat == mover) {
        chances[seat] = evaluator.value(state, cast);
        if (state.seats() == 2) chances[1 - seat] = 1 - *chances[seat];
      }
    }
    if (std::none_of(chances.begin(), chances.begin() + state.seats(), waits)) break;
    const bots::Move move = evaluator.sample(*cast[mover], bots::outlook_of(state, mover), random);
    bots::apply(state, move, bots::fraction(random) < move.chance, random);
  }
  for (Seat seat = 0; seat < state.seats(); ++seat) wins[seat] += chances[seat].value_or(0);
}

/// Seat 0's chance against one other: a mean of the values as the policy plays on, each counting less than
/// the one before. That corrects part of what the network misjudges.
float value_playing_on(State state, const bots::Cast& cast, bots::Evaluator& evaluator, Random& random) {
  constexpr int kMostMoves = 7;
  constexpr float kShareOfAValue = 0.25F;
  float mean = 0;
  float left = 1;
  for (int moves = 0;; ++moves) {
    if (const auto first = bots::comes_first(state, 0)) return *first ? mean + left : mean;
    const Seat mover = state.to_act();
    const float movers = evaluator.value(state, cast);
    const float value = mover == 0 ? movers : 1 - movers;
    if (moves == kMostMoves || movers == 1) return mean + left * value;
    mean += kShareOfAValue * left * value;
    left *= 1 - kShareOfAValue;
    const bots::Move move = evaluator.sample(*cast[mover], bots::outlook_of(state, mover), random);
    bots::apply(state, move, bots::fraction(random) < move.chance, random);
  }
}

}  // namespace

std::vector<float> open_value(const Game& game, std::span<const Event> history, const bots::Mind& mind,
                              Hunches supposed, Depth depth) {
  std::vector<Hand> hands(game.players());
  for (Seat seat = 0; seat < game.players(); ++seat) hands[seat] = game.hand(seat);
  const Deals deals(game.view(kSpectator), history, hands);
  const std::vector<Hunch> hunches =
      supposed == Hunches::Some ? hunches_in(game, history, mind) : std::vector<Hunch>{};
  bots::Cast cast;
  cast.fill(&mind);
  const bool plays_on = depth == Depth::PlayingOn && game.players() == 2;
  // A glance at two players makes no move, so it leaves nothing to chance.
  const int samples = game.players() > 2 ? 8 : plays_on ? 2 : 1;

  std::vector<float> wins(hands.size());
  Random random(0);
  for (int supposition = 0; supposition < kSuppositions; ++supposition) {
    // Whatever has been laid is known from then on, which is also the way to teach a hunch.
    Events seen(history.begin(), history.end());
    for (std::size_t i = 0; i < hunches.size(); ++i) {
      const auto lot = static_cast<float>((supposition + 3 * i) % kSuppositions) + 0.5F;
      if (lot < hunches[i].chance * kSuppositions) seen.emplace_back(hunches[i].finish);
    }
    bots::Evaluator evaluator(bots::Network::trained(), game.rules(), seen, samples);
    for (int i = 0; i < samples; ++i) {
      if (!plays_on) {
        add_outcome(deals.sample(random), cast, evaluator, random, wins);
        continue;
      }
      const float value = value_playing_on(deals.sample(random), cast, evaluator, random);
      wins = {wins[0] + value, wins[1] + 1 - value};
    }
  }
  const float total = std::accumulate(wins.begin(), wins.end(), 1e-9F);
  for (float& share : wins) share /= total;
  return wins;
}

}  // namespace sosu
