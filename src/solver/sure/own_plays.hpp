// The plays that a line may be made of: any that are legal, or only those of a repertoire.
#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "solver/composite/layouts.hpp"
#include "solver/spelling.hpp"
#include "solver/sure_win.hpp"

namespace sosu {

/// From the cheapest search to the complete one.
enum class Breadth {
  /// The strongest prime of each choice of cards.
  Primes,
  /// And composites whose number has only a few cards.
  ShortComposites,
  /// The strongest prime or composite of each choice of cards and size.
  Strongest,
  /// Every order of the cards too, which matters only if the opponent draws them after they are returned.
  Everything,
};

class OwnPlays {
 public:
  OwnPlays(const Situation& situation, const PrimeList* repertoire, Budget& budget);

  /// Whether a search was left undecided, so that plays may have been missed.
  bool incomplete() const { return incomplete_; }

  /// A play of the whole hand.
  std::optional<Play> finish(const Hand& hand, const Field& field, Breadth breadth);

  /// The lone joker, 57 and 1729. These two return true if `visit` did.
  bool for_each_special(const Hand& hand, const Field& field, const PlayVisitor& visit);
  /// The primes and composites that keep a card in hand. `visit` may narrow the query's range.
  bool for_each_ordinary(const NumberQuery& query, Breadth breadth, const PlayVisitor& visit);

 private:
  /// A number of the repertoire; a prime has no factors.
  struct Known {
    Natural value;
    std::vector<Natural> primes;
    Speller speller;
  };

  void learn(const PrimeList& repertoire, const Hand& hand);
  bool for_each_known(const NumberQuery& query, PlaySize size, Breadth breadth, const PlayVisitor& visit);
  bool for_each_prime_play(const NumberQuery& query, Breadth breadth, const PlayVisitor& visit);
  bool for_each_way(const Natural& value, std::span<const Natural> primes, const Hand& hand, PlaySize size,
                    Breadth breadth, const PlayVisitor& visit);
  bool tries_composites(int cards, Breadth breadth) const;
  std::optional<Play> ordinary_finish(const Hand& hand, const Field& field, Breadth breadth);
  const std::optional<Play>& strongest(const Hand& part, int cards, Order order);
  std::optional<Play> take(Finding finding);

  const Rules& rules_;
  Budget& budget_;
  /// Ascending; unset if every number is known.
  std::optional<std::vector<Known>> known_;
  bool incomplete_ = false;
  /// By the cards, the size of the number and the order.
  std::map<std::tuple<std::uint64_t, int, Order>, std::optional<Play>> strongest_;
};

}  // namespace sosu
