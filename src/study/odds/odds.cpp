#include "study/odds/odds.hpp"

#include <algorithm>
#include <cmath>

#include "solver/sure/opponent.hpp"
#include "study/odds/answer_finder.hpp"
#include "study/odds/holding_chance.hpp"
#include "study/puzzles/rally.hpp"
#include "support/random.hpp"

namespace sosu::study {
namespace {

constexpr std::size_t kAnswersWeighed = 60;
constexpr std::size_t kAnswersNamed = 10;
constexpr double kLeastExample = 0.01;
constexpr int kMostOddsDeals = 100'000;
/// A deal that would take more than this share of the work is left undecided, and widens the interval.
constexpr std::uint64_t kFewestOddsDeals = 30;

RandomHand opponents_hand(const Situation& situation) {
  return {pack_of(situation.opponent), pack_of(situation.unseen), situation.opponent.count(Card::Hidden)};
}

/// One end of Wilson's 95% interval; `side` is -1 or 1.
double wilson_bound(int hits, int trials, double side) {
  constexpr double kZ = 1.96;
  const double spread = kZ * std::sqrt(static_cast<double>(hits) * (trials - hits) / trials + kZ * kZ / 4);
  return std::clamp((hits + kZ * kZ / 2 + side * spread) / (trials + kZ * kZ), 0.0, 1.0);
}

/// `ways` are cards known to make an answer. Unless they are all that do, a hand without any is searched.
void estimate_odds(Odds& odds, const RandomHand& hand, const std::vector<Pack>& ways,
                   const AnswerFinder* finder, const OddsOptions& options) {
  constexpr std::size_t kWaysAUnit = 16;
  Cards unseen = hand_of(hand.unseen).cards();
  Random random(0);
  Budget budget(options.work / 2, options.stop);
  int beaten = 0;
  int undecided = 0;
  do {
    Pack cards = hand.known;
    for (int i = 0; i < hand.hidden; ++i) {
      std::swap(unseen[i], unseen[i + random.below(static_cast<int>(unseen.size()) - i)]);
      cards += one(rank_of(unseen[i]));
    }
    const auto way = std::find_if(ways.begin(), ways.end(), [&](Pack part) { return holds(cards, part); });
    budget.spend(hand.hidden + (way - ways.begin()) / kWaysAUnit);
    if (way != ways.end()) {
      ++beaten;
    } else if (finder != nullptr) {
      constexpr std::uint64_t kWorkASearch = 100;
      Budget search(options.work / kFewestOddsDeals, options.stop);
      const Finding finding = finder->find(hand_of(cards), search);
      budget.spend(kWorkASearch + search.used());
      beaten += finding.play ? 1 : 0;
      undecided += !finding.play && finding.status == SearchStatus::Unknown ? 1 : 0;
    }
  } while (++odds.deals < kMostOddsDeals && !budget.exhausted());
  odds.beaten = static_cast<double>(beaten) / odds.deals;
  odds.low = std::min(odds.beaten, wilson_bound(beaten, odds.deals, -1));
  odds.high = std::max(odds.beaten, wilson_bound(beaten + undecided, odds.deals, 1));
}

/// Weighs those that take the fewest cards, and names the likeliest of them.
void name_answers(Odds& odds, const RandomHand& hand, AnswerList list, Budget& budget) {
  std::erase_if(list.answers, [&](const ListedAnswer& answer) {
    return std::all_of(answer.ways.begin(), answer.ways.end(),
                       [&](Pack way) { return size_of(beyond(way, hand.known)) > hand.hidden; });
  });
  const auto lacking = [&](const ListedAnswer& answer) {
    const Pack cards = beyond(pack_of(answer.play.cards()), hand.known);
    return size_of(cards) + jokers_in(cards);
  };
  std::stable_sort(list.answers.begin(), list.answers.end(),
                   [&](const ListedAnswer& a, const ListedAnswer& b) { return lacking(a) < lacking(b); });
  for (ListedAnswer& answer : list.answers) {
    const std::optional<double> chance = holding_chance(hand, std::move(answer.ways), budget);
    if (!chance || odds.answers.size() == kAnswersWeighed) break;
    odds.answers.push_back({std::move(answer.play), *chance});
  }
  std::stable_sort(odds.answers.begin(), odds.answers.end(),
                   [](const LikelyAnswer& a, const LikelyAnswer& b) { return a.chance > b.chance; });
  // Of countless answers, the few that were reached say nothing unless they are likely.
  if (!list.complete)
    std::erase_if(odds.answers, [](const LikelyAnswer& answer) { return answer.chance < kLeastExample; });
  if (odds.answers.size() > kAnswersNamed) odds.answers.resize(kAnswersNamed);
  odds.more_answers = !list.complete || odds.answers.size() < list.answers.size();
}

}  // namespace

Odds odds_against(const Situation& situation, const OddsOptions& options) {
  Odds odds{situation.opponent.size()};
  if (situation.field.empty() || odds.cards < situation.field.cards) return odds;
  const RandomHand hand = opponents_hand(situation);
  const AnswerFinder finder(situation, hand_of(hand.known + (hand.hidden > 0 ? hand.unseen : 0)),
                            options.answers, options.repertoire);
  Budget listing(options.work / 5, options.stop);
  AnswerList list = finder.list(listing);
  std::vector<Pack> ways;
  for (const ListedAnswer& answer : list.answers)
    ways.insert(ways.end(), answer.ways.begin(), answer.ways.end());

  Budget counting(options.work / 4, options.stop);
  const bool certain =
      std::any_of(ways.begin(), ways.end(), [&](Pack way) { return holds(hand.known, way); });
  std::optional<double> exact = certain ? std::optional(1.0) : std::nullopt;
  if (!certain && list.complete) exact = holding_chance(hand, ways, counting);
  if (exact) {
    odds.beaten = odds.low = odds.high = *exact;
  } else {
    if (!list.complete) ways.clear();
    estimate_odds(odds, hand, ways, list.complete ? nullptr : &finder, options);
  }
  Budget naming(options.work / 10, options.stop);
  name_answers(odds, hand, std::move(list), naming);
  return odds;
}

TrumpOdds trump_odds(Situation situation, const OddsOptions& options) {
  TrumpOdds odds{odds_against(situation, options)};
  if (situation.field.empty() || !Opponent(situation).may_draw()) return odds;
  let_draw(situation, 1);
  odds.after_draw = odds_against(situation, options);

  const int held = situation.opponent.size();
  const FoulCost cost = foul_cost(situation.rules, std::min(held, most_cards(situation.rules)), held, held,
                                  static_cast<int>(situation.stock.size()));
  if (cost.ousts || cost.drawn == 0) return odds;
  let_draw(situation, cost.drawn);
  odds.after_foul = odds_against(situation, options);
  return odds;
}

}  // namespace sosu::study
