#include "solver/sure/own_plays.hpp"

#include <algorithm>
#include <set>

#include "number/factoring.hpp"
#include "solver/composites.hpp"
#include "solver/primes.hpp"
#include "solver/sure/parts.hpp"
#include "solver/walk/card_pool.hpp"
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
    if (!rules_.composites || !speller.fewest_jokers(hand)) continue;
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
  if (rules_.special_finish == SpecialFinish::Allowed) {
    for_each_special(hand, field, [&](const Play& play) {
      if (play.size() == hand.size()) special = play;
      return special.has_value();
    });
  }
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
  const int fewest = breadth == Breadth::Primes || !rules_.composites ? hand.size() : 1;
  for (int cards = sizes.most; cards >= std::max(sizes.least, fewest); --cards) {
    const std::optional<Play>& play = strongest(hand, cards, query.order);
    if (play && query.range.contains(value_of(play->number))) return play;
  }
  return std::nullopt;
}

bool OwnPlays::for_each_special(const Hand& hand, const Field& field, const PlayVisitor& visit) {
  if (field.cards <= 1 && hand.count(Card::Joker) > 0 && visit(Play{{Face::of(Card::Joker)}})) return true;
  for (const std::uint64_t value : special_numbers(rules_)) {
    if (!field.beaten_by(value)) continue;
    if (for_each_order(value, {}, hand, {playable_counts(hand, field, rules_)}, visit)) return true;
  }
  return false;
}

bool OwnPlays::for_each_ordinary(const NumberQuery& query, Breadth breadth, const PlayVisitor& visit) {
  constexpr std::uint64_t kWorkAPart = 16;
  const int most = query.hand.size() - 1;
  if (known_) return for_each_known(query, {query.cards, {0, most}}, breadth, visit);

  const bool composites = breadth != Breadth::Primes && rules_.composites;
  for (int laid = query.cards; laid <= (composites ? most : std::min(most, query.cards)); ++laid) {
    if (laid == query.cards + 1) continue;
    const WalkFilter filter = laid == query.cards ? WalkFilter::PossiblePrimes : WalkFilter::Everything;
    bool stopped = false;
    for_each_part({}, query.hand, laid, [&](const Hand& chosen, const Hand& reach) {
      const NumberQuery part{reach, query.cards, query.range, query.order};
      if (!budget_.spend(kWorkAPart + query.cards)) return Branch::Stop;
      if (!first_number(part, filter)) return Branch::Skip;
      stopped = chosen == reach && for_each_of_part(part, breadth, visit);
      return stopped ? Branch::Stop : Branch::Enter;
    });
    if (stopped) return true;
  }
  return false;
}

/// The plays that use all of the part's cards.
bool OwnPlays::for_each_of_part(const NumberQuery& part, Breadth breadth, const PlayVisitor& visit) {
  const std::optional<Play> best = strongest(part.hand, part.cards, part.order);
  if (!best || !part.range.contains(value_of(best->number))) return false;
  if (breadth != Breadth::Everything) return visit(*best);

  const PlaySize size = whole_hand(part.hand, part.cards);
  bool stopped = false;
  const auto each_order = [&](const Natural& value) {
    const std::vector<Natural> primes =
        best->factors.empty() ? std::vector<Natural>{} : factor(value, budget_).primes;
    stopped = !budget_.exhausted() && for_each_order(value, primes, part.hand, size, visit);
    return !stopped;
  };
  const SearchStatus status =
      best->factors.empty()
          ? for_each_prime(part, budget_, each_order)
          : for_each_composite({part.hand, size, part.range, part.order}, budget_,
                               [&](const Play& play) { return each_order(value_of(play.number)); });
  take({status});
  return stopped;
}

bool OwnPlays::for_each_known(const NumberQuery& query, PlaySize size, Breadth breadth,
                              const PlayVisitor& visit) {
  // The strongest come first, so a later play of the same cards is worth a try only for its order.
  std::set<std::uint64_t> tried;
  const PlayVisitor visit_new = [&](const Play& play) {
    return (breadth == Breadth::Everything || tried.insert(CardPool(play.cards()).bits()).second) &&
           visit(play);
  };
  const auto lay = [&](const Known& known) {
    if (!budget_.spend() || !query.range.contains(known.value)) return false;
    const CardCount cards = known.primes.empty()
                                ? CardCount(std::max(size.number.least, size.laid.least), size.number.most)
                                : size.number;
    return known.speller.fewest_jokers(query.hand, cards) &&
           for_each_order(known.value, known.primes, query.hand, size, visit_new);
  };
  return query.order == Order::LargestFirst ? std::any_of(known_->rbegin(), known_->rend(), lay)
                                            : std::any_of(known_->begin(), known_->end(), lay);
}

/// Every sequence of cards that lays the value.
bool OwnPlays::for_each_order(const Natural& value, std::span<const Natural> primes, const Hand& hand,
                              PlaySize size, const PlayVisitor& visit) {
  bool stopped = false;
  for_each_layout(value, primes, hand, size, budget_, [&](const Play& layout) {
    return for_each_factor_order(layout, [&](const Play& ordered) {
      return for_each_joker_choice(ordered, hand, [&](const Play& play) {
        stopped = visit(play);
        return stopped || !budget_.spend(play.card_count());
      });
    });
  });
  return stopped;
}

const std::optional<Play>& OwnPlays::strongest(const Hand& part, int cards, Order order) {
  // Bounds the memory of a long search to some tens of megabytes.
  constexpr std::size_t kMostRemembered = 200'000;
  if (strongest_.size() > kMostRemembered) strongest_.clear();
  const auto [place, fresh] = strongest_.try_emplace({CardPool(part).bits(), cards, order});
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
