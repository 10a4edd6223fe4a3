#include "solver/sure/own_plays.hpp"

#include <algorithm>
#include <set>

#include "number/factoring.hpp"
#include "rules/pack.hpp"
#include "solver/composites.hpp"
#include "solver/primes.hpp"
#include "solver/sure/parts.hpp"
#include "solver/walk/number_walk.hpp"

namespace sosu {

OwnPlays::OwnPlays(const Situation& situation, const PrimeList* repertoire, Budget& budget)
    : rules_(situation.rules), budget_(budget) {
  if (repertoire != nullptr) learn(*repertoire, situation.hand);
}

void OwnPlays::learn(const PrimeList& repertoire, const Hand& hand) {
  known_.emplace();
  for (const Natural& prime : repertoire.primes) {
    Speller speller(prime);
    if (speller.fewest_jokers(hand)) known_->push_back({prime, {}, std::move(speller)});
  }
  for (const Natural& value : repertoire.composites) {
    Speller speller(value);
    if (!allows(rules_, PlayKind::Composite) || !speller.fewest_jokers(hand)) continue;
    const auto written = repertoire.factors.find(value);
    Budget factoring(kQuickFactoringWork);
    Factors factors =
        written != repertoire.factors.end() ? Factors{written->second} : factor(value, factoring);
    incomplete_ = incomplete_ || !factors.complete();
    if (factors.complete()) known_->push_back({value, std::move(factors.primes), std::move(speller)});
  }
  std::stable_sort(known_->begin(), known_->end(),
                   [](const Known& a, const Known& b) { return a.value < b.value; });
}

std::optional<Play> OwnPlays::finish(const Hand& hand, const Field& field, Breadth breadth) {
  std::optional<Play> special;
  for_each_special(hand, field, [&](const Play& play) {
    if (play.size() == hand.size()) special = play;
    return special.has_value();
  });
  return special ? special : ordinary_finish(hand, field, breadth);
}

std::optional<Play> OwnPlays::ordinary_finish(const Hand& hand, const Field& field, Breadth breadth) {
  const CardCount sizes = playable_counts(hand, field, rules_);
  const NumberQuery query{hand, 0, ValueRange::beating(field), strongest_first(field.reversed)};
  std::optional<Play> found;
  if (known_) {
    for_each_known(query, whole_hand(hand, sizes), Breadth::Strongest, [&](const Play& play) {
      found = play;
      return true;
    });
    return found;
  }
  for (int cards = sizes.most; cards >= sizes.least; --cards) {
    if (cards < hand.size() ? !tries_composites(cards, breadth)
                            : !allows(rules_, PlayKind::Prime, cards, true))
      continue;
    const std::optional<Play>& play = strongest(hand, cards, query.order);
    if (play && query.range.contains(value_of(play->number))) return play;
  }
  return std::nullopt;
}

bool OwnPlays::for_each_special(const Hand& hand, const Field& field, const PlayVisitor& visit) {
  const PlayVisitor if_allowed = [&](const Play& play) {
    return allows(rules_, kind_of(play, rules_), play.size(), play.size() == hand.size()) && visit(play);
  };
  if (field.cards <= 1 && hand.count(Card::Joker) > 0 && if_allowed(Play{{Face::of(Card::Joker)}}))
    return true;
  for (const std::uint64_t value : special_numbers(rules_)) {
    if (!field.beaten_by(value)) continue;
    if (for_each_way(value, {}, hand, {playable_counts(hand, field, rules_)}, Breadth::Strongest, if_allowed))
      return true;
  }
  return false;
}

bool OwnPlays::for_each_ordinary(const NumberQuery& query, Breadth breadth, const PlayVisitor& visit) {
  // The strongest come first, so a later play of the same cards is worth a try only for its order.
  std::set<std::uint64_t> tried;
  const PlayVisitor visit_new = [&](const Play& play) {
    return (breadth == Breadth::Everything || tried.insert(pack_of(play.cards())).second) && visit(play);
  };
  const PlaySize size{query.cards, {0, query.hand.size() - 1}};
  if (known_) return for_each_known(query, size, breadth, visit_new);
  if (allows(rules_, PlayKind::Prime, query.cards) && for_each_prime_play(query, breadth, visit)) return true;
  if (!tries_composites(query.cards, breadth)) return false;

  // A hand has far fewer composites than parts, so these are taken value by value.
  bool stopped = false;
  take({for_each_composite({query.hand, size, query.range, query.order}, budget_, [&](const Play& play) {
    const Natural value = value_of(play.number);
    if (!query.range.contains(value)) return false;
    const Factors factors = factor(value, budget_);
    stopped = factors.complete() && for_each_way(value, factors.primes, query.hand, size, breadth, visit_new);
    return !stopped && !budget_.exhausted();
  })});
  return stopped;
}

bool OwnPlays::tries_composites(int cards, Breadth breadth) const {
  constexpr int kLongestShort = 4;
  return allows(rules_, PlayKind::Composite) && breadth != Breadth::Primes &&
         (breadth != Breadth::ShortComposites || cards <= kLongestShort);
}

/// A hand has far more primes than parts, so these are taken part by part.
bool OwnPlays::for_each_prime_play(const NumberQuery& query, Breadth breadth, const PlayVisitor& visit) {
  constexpr std::uint64_t kWorkAPart = 16;
  bool stopped = false;
  for_each_part({}, query.hand, query.cards, [&](const Hand& chosen, const Hand& reach) {
    const NumberQuery part{reach, query.cards, query.range, query.order};
    if (!budget_.spend(kWorkAPart + query.cards)) return Branch::Stop;
    if (!first_number(part, WalkFilter::PossiblePrimes)) return Branch::Skip;
    if (chosen != reach) return Branch::Enter;
    if (breadth == Breadth::Everything) {
      for_each_prime(part, budget_, [&](const Natural& prime) {
        stopped = for_each_way(prime, {}, chosen, {query.cards}, breadth, visit);
        return !stopped;
      });
    } else if (const std::optional<Play> best = strongest(chosen, query.cards, query.order)) {
      stopped = visit(*best);
    }
    return stopped ? Branch::Stop : Branch::Skip;
  });
  return stopped;
}

bool OwnPlays::for_each_known(const NumberQuery& query, PlaySize size, Breadth breadth,
                              const PlayVisitor& visit) {
  const CardCount prime_cards(std::max(size.number.least, size.laid.least), size.number.most);
  const bool primes =
      allows(rules_, PlayKind::Prime, prime_cards.least, prime_cards.least == query.hand.size());
  const auto lay = [&](const Known& known) {
    return budget_.spend() && (primes || !known.primes.empty()) && query.range.contains(known.value) &&
           known.speller.fewest_jokers(query.hand, known.primes.empty() ? prime_cards : size.number) &&
           for_each_way(known.value, known.primes, query.hand, size, breadth, visit);
  };
  return query.order == Order::LargestFirst ? std::any_of(known_->rbegin(), known_->rend(), lay)
                                            : std::any_of(known_->begin(), known_->end(), lay);
}

/// Every choice of cards that lays the value, and under Breadth::Everything every order of them.
bool OwnPlays::for_each_way(const Natural& value, std::span<const Natural> primes, const Hand& hand,
                            PlaySize size, Breadth breadth, const PlayVisitor& visit) {
  bool stopped = false;
  const PlayVisitor with_jokers = [&](const Play& layout) {
    return for_each_joker_choice(layout, hand, [&](const Play& play) {
      stopped = visit(play);
      return stopped || !budget_.spend(play.card_count());
    });
  };
  for_each_layout(value, primes, hand, size, budget_, [&](const Play& layout) {
    return breadth == Breadth::Everything ? for_each_factor_order(layout, with_jokers) : with_jokers(layout);
  });
  return stopped;
}

const std::optional<Play>& OwnPlays::strongest(const Hand& part, int cards, Order order) {
  // Bounds the memory of a long search to some tens of megabytes.
  constexpr std::size_t kMostRemembered = 200'000;
  if (strongest_.size() > kMostRemembered) strongest_.clear();
  const auto [place, fresh] = strongest_.try_emplace({pack_of(part), cards, order});
  if (fresh) {
    place->second =
        take(cards == part.size() ? find_prime({part, cards, {}, order}, budget_)
                                  : find_composite({part, whole_hand(part, cards), {}, order}, budget_));
  }
  return place->second;
}

std::optional<Play> OwnPlays::take(Finding finding) {
  incomplete_ = incomplete_ || finding.status == SearchStatus::Unknown;
  return std::move(finding.play);
}

}  // namespace sosu
