#include "study/learning/next_primes.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

#include "rules/pack.hpp"
#include "solver/primes.hpp"
#include "solver/sure/parts.hpp"
#include "study/learning/syllabus.hpp"
#include "support/random.hpp"

namespace sosu::study {
namespace {

constexpr int kDealtCards = 11;
constexpr int kTurn = 100;

Hand dealt_hand(Random& random) {
  Cards cards = plain_deck().cards();
  random.shuffle(cards);
  return Hand(std::span(cards).first(kDealtCards));
}

/// How often a play is beaten, by opponents who know every prime.
class Opposition {
 public:
  Opposition() {
    Random random(0);
    for (int deal = 0; deal < kTurn; ++deal) {
      const Hand hand = dealt_hand(random);
      for (int cards = 1; cards <= kDealtCards; ++cards) {
        Budget budget;
        const std::optional<Play> best = find_prime({hand, cards}, budget).play;
        if (best) best_[cards].push_back(value_of(best->number));
      }
    }
    for (std::vector<Natural>& values : best_) std::sort(values.begin(), values.end());
  }

  int cost_of(const Play& play) const {
    const std::vector<Natural>& best = best_[play.size()];
    return kTurn +
           static_cast<int>(best.end() - std::upper_bound(best.begin(), best.end(), value_of(play.number)));
  }

 private:
  std::array<std::vector<Natural>, kDealtCards + 1> best_;
};

struct CostedPlay {
  Pack cards;
  int cost;
};

/// The cheapest known play of each set of cards. Only ever looked up, never walked.
class Repertory {
 public:
  Repertory(const PrimeList& list, const Opposition& opposition) {
    constexpr PlaySize kFitsAHand{{1, kDealtCards}, {1, kDealtCards}};
    const auto learn_plays = [&](const std::vector<Play>& plays) {
      for (const Play& play : plays) learn({pack_of(play.cards()), opposition.cost_of(play)});
    };
    for (const std::uint64_t prime : {2, 3, 5, 7, 11, 13}) learn_plays(plain_plays(prime));
    learn({kCutCards, kTurn});
    for (const Natural& prime : list.primes) learn_plays(plain_plays(prime, {}, kFitsAHand));
    for (const Natural& value : list.composites) learn_plays(composite_plays(value, list, kFitsAHand));
  }

  void learn(CostedPlay play) {
    int& cost = costs_.try_emplace(play.cards, play.cost).first->second;
    cost = std::min(cost, play.cost);
  }

  /// 0 if there is none.
  int cost_of(Pack cards) const {
    const auto found = costs_.find(cards);
    return found == costs_.end() ? 0 : found->second;
  }

 private:
  std::unordered_map<Pack, int> costs_;
};

/// The turns that each part of a hand takes. Parts are numbered in mixed radix, so that the number of what a
/// part leaves is a subtraction.
class Splitter {
 public:
  void split(Pack hand, const Repertory& known) {
    parts_.assign(1, 0);
    turns_.assign(1, 0);
    for (int rank = 1; rank <= kTopRank; ++rank) {
      // The parts whose highest card has this rank. Some play has to take that card, or it is stuck.
      const std::size_t stride = parts_.size();
      const std::size_t end = stride * ((hand >> 4 * rank & 15) + 1);
      plays_.clear();
      for (std::size_t part = stride; part < end; ++part) {
        const Pack cards = parts_[part - stride] + one(rank);
        parts_.push_back(cards);
        if (const int cost = known.cost_of(cards)) plays_.push_back({{cards, cost}, part});
        int best = turns_[part - stride] + kTurnsStuck * kTurn;
        for (const auto& [play, number] : plays_) {
          if (holds(cards, play.cards)) best = std::min(best, play.cost + turns_[part - number]);
        }
        turns_.push_back(best);
      }
    }
  }

  int turns() const { return turns_.back(); }
  const std::vector<Pack>& parts() const { return parts_; }
  int turns_without(std::size_t part) const { return turns_[turns_.size() - 1 - part]; }

 private:
  std::vector<Pack> parts_;
  std::vector<int> turns_;
  std::vector<std::pair<CostedPlay, std::size_t>> plays_;
};

std::vector<Pack> deals_of(Simulation simulation) {
  Random random(simulation.seed);
  std::vector<Pack> deals(simulation.deals);
  for (Pack& deal : deals) deal = pack_of(dealt_hand(random));
  return deals;
}

class Adviser {
 public:
  explicit Adviser(const PrimeList& list) : known_(list, opposition_) {
    // Of the primes that the same cards make, only the largest is worth learning.
    std::vector<Natural> primes;
    for (int cards = 2; cards <= kLongestSuggestion; ++cards) {
      for_each_part({}, plain_deck(), cards, [&](const Hand& chosen, const Hand& reach) {
        Budget budget;
        const std::optional<Play> best =
            chosen == reach ? find_prime({chosen, cards}, budget).play : std::nullopt;
        if (best) primes.push_back(value_of(best->number));
        return Branch::Enter;
      });
    }
    std::sort(primes.begin(), primes.end());
    primes.erase(std::unique(primes.begin(), primes.end()), primes.end());
    for (const Natural& prime : primes) {
      if (!std::binary_search(list.primes.begin(), list.primes.end(), prime)) add_candidate(prime);
    }
  }

  Advice advise(const std::vector<Pack>& deals, int count, const StopCheck& stop) {
    const auto stopped = [&] { return stop && stop(); };
    for (const Pack hand : deals) {
      if (stopped()) break;
      measure(deals_.emplace_back(Deal{hand}));
    }
    Advice advice{.deals = static_cast<int>(deals_.size())};
    const auto by_help = [](const Candidate& a, const Candidate& b) { return a.help.saved < b.help.saved; };
    while (static_cast<int>(advice.suggestions.size()) < count && !candidates_.empty() && !stopped()) {
      const Candidate& best = *std::max_element(candidates_.begin(), candidates_.end(), by_help);
      if (best.help.saved == 0) break;
      advice.suggestions.push_back(best.help);
      learn(best);
    }
    return advice;
  }

 private:
  struct Candidate {
    Suggestion help;
    std::vector<CostedPlay> plays;
  };

  /// A candidate's place, and a number of turns.
  using Share = std::pair<int, int>;

  struct Deal {
    Pack hand;
    std::vector<Share> savings;
  };

  void add_candidate(const Natural& prime) {
    Candidate candidate{{prime}};
    for (const Play& play : plain_plays(prime)) {
      candidate.plays.push_back({pack_of(play.cards()), opposition_.cost_of(play)});
      by_cards_[candidate.plays.back().cards].emplace_back(static_cast<int>(candidates_.size()),
                                                           candidate.plays.back().cost);
    }
    candidates_.push_back(std::move(candidate));
    best_saving_.push_back(0);
  }

  void measure(Deal& deal) {
    count_savings(deal, -1);
    deal.savings.clear();
    splitter_.split(deal.hand, known_);
    for (std::size_t part = 1; part < splitter_.parts().size(); ++part) {
      const int room = splitter_.turns() - splitter_.turns_without(part);
      const auto found = room > kTurn ? by_cards_.find(splitter_.parts()[part]) : by_cards_.end();
      if (found == by_cards_.end()) continue;
      for (const auto& [candidate, cost] : found->second) {
        // A prime with several spellings counts once, by its best.
        int& best = best_saving_[candidate];
        if (room <= cost) continue;
        if (best == 0) deal.savings.emplace_back(candidate, 0);
        best = std::max(best, room - cost);
      }
    }
    for (auto& [candidate, saving] : deal.savings) saving = std::exchange(best_saving_[candidate], 0);
    count_savings(deal, 1);
  }

  void count_savings(const Deal& deal, int sign) {
    for (const auto& [candidate, saving] : deal.savings) {
      candidates_[candidate].help.deals_helped += sign;
      candidates_[candidate].help.saved += sign * saving;
    }
  }

  void learn(const Candidate& candidate) {
    for (const CostedPlay play : candidate.plays) known_.learn(play);
    for (Deal& deal : deals_) {
      const auto held = [&](CostedPlay play) { return holds(deal.hand, play.cards); };
      if (std::any_of(candidate.plays.begin(), candidate.plays.end(), held)) measure(deal);
    }
  }

  Opposition opposition_;
  Repertory known_;
  Splitter splitter_;
  std::vector<Candidate> candidates_;
  std::unordered_map<Pack, std::vector<Share>> by_cards_;
  std::vector<int> best_saving_;
  std::vector<Deal> deals_;
};

}  // namespace

Advice suggest_primes(const PrimeList& list, int count, Simulation simulation, const StopCheck& stop) {
  return Adviser(list).advise(deals_of(simulation), count, stop);
}

std::int64_t turns_with(const PrimeList& list, Simulation simulation) {
  const Repertory known(list, Opposition());
  Splitter splitter;
  std::int64_t turns = 0;
  for (const Pack hand : deals_of(simulation)) {
    splitter.split(hand, known);
    turns += splitter.turns();
  }
  return turns;
}

}  // namespace sosu::study
