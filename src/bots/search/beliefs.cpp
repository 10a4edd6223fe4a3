#include "bots/search/beliefs.hpp"

#include <numeric>

namespace sosu::bots {
namespace {

/// With fewer deals than this, weights would add more noise than knowledge.
constexpr std::uint64_t kFewestWeighed = 48;
constexpr std::size_t kMostWeighed = 50'000;
constexpr std::uint64_t kLeastEffortADeal = 200;
/// Older choices say little about a hand that has changed since.
constexpr std::size_t kMostRecalled = 10;
/// How much of a rival's play the policy cannot foresee.
constexpr float kSurprise = 0.15F;
/// A deal that falls below this share of the usual weight has to survive a lottery to be looked at further.
constexpr float kLotteryLevel = 0.7F;
constexpr float kLevelMemory = 1.0F / 32;

bool explains(const Move& option, const Move& made) {
  if (made.kind == Move::Kind::Foul)
    return option.chance < 1 && std::abs(size_of(option.cards) - size_of(made.cards)) <= 1;
  return option.same_cards(made);
}

/// `count` cards at random.
Pack pick(Pack from, int count, Random& random) {
  Pack picked = 0;
  for (; count > 0 && picked != from; --count) {
    const Pack left = from - picked;
    int place = random.below(size_of(left));
    int rank = 1;
    for (; place >= copies(left, rank); ++rank) place -= copies(left, rank);
    picked += one(rank);
  }
  return picked;
}

}  // namespace

Beliefs::Beliefs(Evaluator& evaluator, const Mind& mind, const Rivals& rivals, const SeatView& view,
                 std::span<const Event> history, std::uint64_t seed)
    : evaluator_(evaluator),
      mind_(mind),
      rivals_(rivals),
      view_(view),
      history_(history),
      seed_(seed),
      deals_(view, history) {
  for (std::size_t seat = 0; seat < view.players.size(); ++seat) {
    if (static_cast<Seat>(seat) != view.seat)
      odds_[seat] = Rivals::odds(static_cast<Seat>(seat), history, mind);
  }
}

Deal Beliefs::sample(Random& random) const {
  Deal deal{deals_.sample(random)};
  for (Seat seat = 0; seat < deal.state.seats(); ++seat) {
    deal.cast[seat] = &mind_;
    if (seat == view_.seat) continue;
    int lot = random.below(std::accumulate(odds_[seat].begin(), odds_[seat].end(), 0));
    int kind = 0;
    for (; lot >= odds_[seat][kind]; ++kind) lot -= odds_[seat][kind];
    deal.cast[seat] = &rivals_.mind(static_cast<Rivals::Kind>(kind));
  }
  return deal;
}

Deal Beliefs::deal(std::uint64_t index, Random& luck) const {
  if (kept_.empty()) return sample(luck);
  Random own(kept_[index % kept_.size()]);
  Deal deal = sample(own);
  // A deal may come up many times, but the order of the stock need not.
  shuffle_unseen_stock(deal.state, luck);
  return deal;
}

void Beliefs::weigh(std::uint64_t effort, const StopCheck& stop) {
  const auto hides_cards = [&](Seat seat) {
    return view_.players[seat].known.size() < view_.players[seat].cards;
  };
  if (effort < kLeastEffortADeal * kFewestWeighed) return;
  std::vector<Recalled> choices = recall(view_, history_);
  std::erase_if(choices, [&](const Recalled& choice) { return !hides_cards(choice.seat); });
  std::reverse(choices.begin(), choices.end());
  if (choices.empty()) return;
  if (choices.size() > kMostRecalled) choices.erase(choices.begin() + kMostRecalled, choices.end());

  std::vector<std::pair<std::uint64_t, float>> weighed;
  std::vector<float> levels(choices.size());
  Random random(~seed_);
  double total = 0;
  const std::uint64_t until = evaluator_.effort() + effort;
  while (evaluator_.effort() < until && weighed.size() < kMostWeighed && !(stop && stop())) {
    const std::uint64_t seed = random.next();
    Random own(seed);
    weighed.emplace_back(seed, weight_of(sample(own), choices, levels, random));
    total += weighed.back().second;
  }
  if (weighed.size() < kFewestWeighed || total <= 0) return;

  const double step = total / static_cast<double>(2 * weighed.size());
  double owed = step / 2;
  for (const auto& [seed, weight] : weighed) {
    for (owed += weight; owed >= step; owed -= step) kept_.push_back(seed);
  }
  random.shuffle(kept_);
}

float Beliefs::weight_of(const Deal& deal, std::span<const Recalled> choices, std::vector<float>& levels,
                         Random& random) {
  std::array<Pack, kMaxPlayers> hands{};
  for (Seat seat = 0; seat < deal.state.seats(); ++seat) hands[seat] = deal.state.players[seat].hand;
  float weight = 1;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    const Recalled& choice = choices[i];
    Pack& hand = hands[choice.seat];
    if (choice.move.lays_cards()) hand += choice.move.cards;
    hand = beyond(hand, choice.drew_known);
    // Cards that it cannot have held then must be among those that it drew.
    const Pack later = beyond(hand, choice.outlook.unseen);
    hand -= later;
    hand -= pick(beyond(hand, choice.held), choice.drew_unknown - size_of(later), random);
    if (hand == 0) break;
    weight *= likelihood(choice, hand, *deal.cast[choice.seat]);

    levels[i] += levels[i] == 0 ? weight : kLevelMemory * (weight - levels[i]);
    const float bar = kLotteryLevel * levels[i];
    if (weight >= bar || i + 1 == choices.size()) continue;
    if (fraction(random) * bar > weight) return 0;
    weight = bar;
  }
  return weight;
}

float Beliefs::likelihood(const Recalled& choice, Pack hand, const Mind& mind) {
  Outlook outlook = choice.outlook;
  outlook.hand = hand;
  outlook.unseen = beyond(outlook.unseen, hand);
  float chance = 0;
  for (const Option& option : evaluator_.options(mind, outlook, true))
    chance += explains(option.move, choice.move) ? option.prior : 0;
  // One play among many is less likely to be picked on a whim than a pass or a draw.
  return chance + (choice.move.lays_cards() ? kSurprise / 6 : kSurprise);
}

}  // namespace sosu::bots
