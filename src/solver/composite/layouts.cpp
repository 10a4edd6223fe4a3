#include "solver/composite/layouts.hpp"

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

#include "solver/composite/card_row.hpp"

namespace sosu {
namespace {

class LayoutSearch {
 public:
  LayoutSearch(std::span<const Natural> primes, PlaySize size, Budget& budget, const PlayVisitor& visit)
      : size_(size), budget_(budget), visit_(visit), row_(budget) {
    // The largest prime comes first, as the likeliest to need a card that is missing.
    for (std::size_t i = primes.size(); i-- > 0;) {
      if (i + 1 == primes.size() || primes[i] != primes[i + 1]) powers_.push_back({primes[i].to_string(), 0});
      ++powers_.back().exponent;
    }
  }

  bool run(const Natural& value, CardPool pool) {
    return row_.lay_numeral(CardRow::Role::Number, value.to_string(), pool, size_.number, [&](CardPool rest) {
      const bool lone_joker = row_.size() == 1 && row_.faces()[0].card == Card::Joker;
      return !lone_joker && lay_from(0, rest);
    });
  }

 private:
  struct PrimePower {
    std::string prime;
    int exponent;
  };

  bool lay_from(std::size_t index, CardPool pool) {
    if (index < powers_.size())
      return lay_share(index, powers_[index].exponent, powers_[index].exponent, pool);
    return row_.size() >= size_.laid.least && row_.size() <= size_.laid.most && visit_(row_.play());
  }

  /// Lays one prime to the power `owed`, as a product of powers with exponents of at most `highest`.
  bool lay_share(std::size_t index, int owed, int highest, CardPool pool) {
    if (owed == 0) return lay_from(index + 1, pool);
    if (!budget_.spend()) return false;
    const CardCount room(1, size_.laid.most - row_.size());
    return row_.lay_numeral(CardRow::Role::Base, powers_[index].prime, pool, room, [&](CardPool after_base) {
      for (int exponent = std::min(owed, highest); exponent > 1; --exponent) {
        const auto go_on = [&](CardPool rest) { return lay_share(index, owed - exponent, exponent, rest); };
        if (row_.lay_exponent(exponent, after_base, size_.laid.most, go_on)) return true;
      }
      return lay_share(index, owed - 1, 1, after_base);
    });
  }

  PlaySize size_;
  Budget& budget_;
  const PlayVisitor& visit_;
  CardRow row_;
  std::vector<PrimePower> powers_;
};

bool choose_jokers(std::span<Face* const> open, Hand& hand, const Play& play, const PlayVisitor& visit) {
  if (open.empty()) return !play.lone_joker() && visit(play);
  Face& face = *open.front();
  for (const Card card : {card_of(face.value), Card::Joker}) {
    if (card == Card::Hidden || hand.count(card) == 0) continue;
    face.card = card;
    hand.remove(card);
    const bool stop = choose_jokers(open.subspan(1), hand, play, visit);
    hand.add(card);
    if (stop) return true;
  }
  return false;
}

}  // namespace

bool for_each_layout(const Natural& value, std::span<const Natural> primes, const Hand& hand, PlaySize size,
                     Budget& budget, const PlayVisitor& visit) {
  return LayoutSearch(primes, size, budget, visit).run(value, CardPool(hand));
}

bool for_each_joker_choice(Play play, Hand hand, const PlayVisitor& visit) {
  std::vector<Face*> faces;
  for_each_numeral(play, [&](Numeral& numeral) {
    for (Face& face : numeral) faces.push_back(&face);
  });
  return choose_jokers(faces, hand, play, visit);
}

bool for_each_factor_order(const Play& play, const PlayVisitor& visit) {
  std::vector<std::size_t> order(play.factors.size());
  std::iota(order.begin(), order.end(), 0);
  Play reordered = play;
  do {
    for (std::size_t i = 0; i < order.size(); ++i) reordered.factors[i] = play.factors[order[i]];
    if (visit(reordered)) return true;
  } while (std::next_permutation(order.begin(), order.end()));
  return false;
}

}  // namespace sosu
