#include "study/learning/next_primes.hpp"

#include <algorithm>
#include <map>

#include "bots/knowledge/chosen.hpp"
#include "bots/network/evaluator.hpp"
#include "bots/search/situation.hpp"
#include "number/primality.hpp"
#include "rules/game.hpp"
#include "study/learning/syllabus.hpp"
#include "study/lists/within_reach.hpp"

namespace sosu::study {
namespace {

constexpr bots::Faculties kLearnersFaculties{kTopRank, 5, 2};
constexpr int kLongestSparring = 40;
constexpr std::uint64_t kSparringSurveys = 1 << 12;
/// One deal in this many starts after an all-out foul by each player, as many tournament games do.
constexpr int kLargeHandsEvery = 3;
/// The candidates left after each round, for each that is wanted.
constexpr std::array kFieldSizes{10, 3, 1};
/// With this many uses, what a number gained counts as much as what the usual use gains.
constexpr float kUsesToBelieve = 60;

struct Bout {
  float won = 0;
  int turns = 0;
  /// The strengths, outside a revolution, of the numbers that the learner laid or was keeping.
  std::vector<Strength> used;
};

class Sparring {
 public:
  explicit Sparring(const bots::Mind& rival)
      : rival_(rival),
        evaluator_(bots::Network::trained(), Rules::of(Preset::Online), {}, kSparringSurveys) {}

  /// The same seed and deal give the same cards and, turn by turn, the same luck.
  Bout play(const bots::Mind& learner, std::uint64_t seed, int deal) {
    Random dealing(mix(seed) + deal);
    State state = sosu::deal(Rules::of(Preset::Online), 2, dealing, deal % 2);
    for (int seat = 0; seat < 2 && deal % kLargeHandsEvery == 0; ++seat) {
      state.draw(dealing);
      const Pack hand = state.players[state.to_act()].hand;
      state.foul(hand, size_of(hand), dealing);
    }
    const std::uint64_t fate = dealing.next();

    Bout bout;
    const auto use = [&](const bots::Move& move) {
      if (move.row != nullptr) bout.used.push_back(state.reversed ? ~move.strength : move.strength);
    };
    while (!bots::comes_first(state, 0) && state.turns < kLongestSparring) {
      const bool learners = state.to_act() == 0;
      const bots::Move move =
          evaluator_.favourite(learners ? learner : rival_, bots::outlook_of(state, state.to_act()));
      if (learners) use(move);
      Random luck(fate + state.turns);
      bots::apply(state, move, bots::fraction(luck) < move.chance, luck);
    }
    if (const Pack left = state.players[0].hand; left != 0) {
      if (const auto finish = evaluator_.plays(learner, state.reversed).finish(left)) use(*finish);
    }
    const std::optional<bool> first = bots::comes_first(state, 0);
    bout.won = first ? static_cast<float>(*first) : 0.5F;
    bout.turns = state.turns;
    return bout;
  }

 private:
  const bots::Mind& rival_;
  bots::Evaluator evaluator_;
};

struct Prospect {
  Natural value;
  /// Empty for a prime.
  std::vector<Natural> factors;
  Suggestion help;
};

/// The bots' numbers and the textbook's, but for those that add nothing to this player's.
std::vector<Prospect> prospects_for(const PrimeList& list, const bots::Mind& learner, int least_cards) {
  constexpr int kLongestTrump = 5;
  using enum bots::Learning;
  PrimeList pool =
      generate_repertoire(syllabus_of(Master), [](const Natural& value) { return is_prime(value); });
  for (const bots::Learning level : {Weak, Normal, Strong, Master})
    pool = united(pool, chosen_repertoire(level));
  const bots::Plays known(learner.book(), Rules::of(Preset::Online), false);
  std::vector<Prospect> prospects;
  const auto consider = [&](const Natural& value, const std::vector<Natural>& factors) {
    const std::vector<Natural>& listed = factors.empty() ? list.primes : list.composites;
    if (value <= kLearnersFaculties.checks || std::binary_search(listed.begin(), listed.end(), value)) return;
    const std::vector<Play> plays = plain_plays(value, factors);
    if (plays.empty() || plays[0].size() < least_cards) return;
    if (plays[0].size() > kLongestTrump && known.finish(pack_of(plays[0].cards()))) return;
    prospects.push_back({value, factors, {plays[0]}});
  };
  for (const Natural& prime : pool.primes) consider(prime, {});
  for (const auto& [value, factors] : pool.factors) consider(value, factors);
  return prospects;
}

bots::Mind mind_with(const PrimeList& list, const std::vector<Prospect>& prospects) {
  PrimeList more;
  for (const Prospect& prospect : prospects) {
    (prospect.factors.empty() ? more.primes : more.composites).push_back(prospect.value);
    if (!prospect.factors.empty()) more.factors[prospect.value] = prospect.factors;
  }
  std::sort(more.primes.begin(), more.primes.end());
  std::sort(more.composites.begin(), more.composites.end());
  return {united(list, more), kLearnersFaculties};
}

/// Few games turn on any one number, so each is drawn towards what a use gains on the whole.
void steady(std::vector<Prospect>& prospects) {
  float wins = 0;
  float uses = 1;
  for (const Prospect& prospect : prospects) {
    wins += prospect.help.wins;
    uses += static_cast<float>(prospect.help.deals_helped);
  }
  for (Prospect& prospect : prospects) {
    const auto own = static_cast<float>(prospect.help.deals_helped);
    prospect.help.wins = own * (prospect.help.wins + kUsesToBelieve * wins / uses) / (own + kUsesToBelieve);
  }
}

/// Measures each prospect afresh and puts the best first. Returns the deals played.
int hold_round(const bots::Mind& learner, std::vector<Prospect>& prospects, Simulation round,
               const StopCheck& stop) {
  const bots::Mind taught = mind_with(learner.repertoire(), prospects);
  std::map<Strength, Suggestion*> by_strength;
  for (Prospect& prospect : prospects) {
    prospect.help = {prospect.help.play};
    by_strength[strength_of(prospect.value, false)] = &prospect.help;
  }
  Sparring sparring(learner);
  int deal = 0;
  for (; deal < round.deals && !(stop && stop()); ++deal) {
    Bout with = sparring.play(taught, round.seed, deal);
    std::sort(with.used.begin(), with.used.end());
    with.used.erase(std::unique(with.used.begin(), with.used.end()), with.used.end());
    std::erase_if(with.used, [&](Strength strength) { return by_strength.count(strength) == 0; });
    if (with.used.empty()) continue;
    const Bout without = sparring.play(learner, round.seed, deal);
    const auto shares = static_cast<int>(with.used.size());
    for (const Strength strength : with.used) {
      Suggestion& help = *by_strength[strength];
      ++help.deals_helped;
      help.wins += (with.won - without.won) / static_cast<float>(shares);
      if (with.won == 1 && without.won == 1) help.saved += 100 * (without.turns - with.turns) / shares;
    }
  }
  steady(prospects);
  std::stable_sort(prospects.begin(), prospects.end(),
                   [](const Prospect& a, const Prospect& b) { return a.help.wins > b.help.wins; });
  return deal;
}

Advice best_of(const std::vector<Prospect>& ranked, int count, int deals) {
  Advice advice{.deals = deals};
  for (const Prospect& prospect : ranked) {
    if (prospect.help.wins <= 0 || std::ssize(advice.suggestions) == count) break;
    advice.suggestions.push_back(prospect.help);
    advice.suggestions.back().saved = std::max<std::int64_t>(prospect.help.saved, 0);
  }
  return advice;
}

}  // namespace

Advice suggest_primes(const PrimeList& list, AdviceWanted wanted, Simulation simulation,
                      const StopCheck& stop) {
  const bots::Mind learner(within_reach(list, {}), kLearnersFaculties);
  std::vector<Prospect> prospects = prospects_for(list, learner, wanted.least_cards);
  Advice advice;
  for (const int each : kFieldSizes) {
    const int deals = each == kFieldSizes.back() ? simulation.deals : simulation.deals / 2;
    const int played = hold_round(learner, prospects, {deals, simulation.seed + each}, stop);
    // A round that was cut short may know less than the one before it.
    if (played > advice.deals || played == deals) advice = best_of(prospects, wanted.count, played);
    if (played < deals) break;
    prospects.resize(std::min<std::size_t>(prospects.size(), static_cast<std::size_t>(each) * wanted.count));
  }
  return advice;
}

}  // namespace sosu::study
