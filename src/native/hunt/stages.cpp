#include "native/hunt/stages.hpp"

#include <algorithm>
#include <tuple>

#include "number/decimal.hpp"
#include "solver/playable.hpp"
#include "support/random.hpp"

namespace sosu::hunt {
namespace {

/// Far more than any run can go through.
constexpr int kMostFactorCards = 16;
/// About one row of cards in twenty can be cut into factors whose product has a given length.
constexpr double kRowsASlice = 8e7;

using Series = std::vector<double>;

/// Term n, times n!, counts the rows of n cards from these ranks, once `taken` have gone from the fullest.
Series row_series(const Hand& deck, int from, int to, int taken) {
  std::vector<int> copies;
  for (int rank = from; rank <= to; ++rank) copies.push_back(deck.count(card_of(rank)));
  for (; taken > 0; --taken) --*std::max_element(copies.begin(), copies.end());
  Series series{1};
  for (const int count : copies) {
    if (count < 0) return {};
    Series longer(series.size() + count);
    double weight = 1;
    for (int used = 0; used <= count; weight /= ++used) {
      for (std::size_t n = 0; n < series.size(); ++n) longer[n + used] += weight * series[n];
    }
    series = std::move(longer);
  }
  return series;
}

/// By their digits, the rows of up to `most_cards` that the deck can spell without the factors' cards.
Series rows_left(const Hand& deck, CardMix factors, int most_cards) {
  // A joker is a zero, or about the fifth copy of one of nine ranks, or the third of one of four.
  constexpr double kJokerAsSingle = 1 + 9.0 / 5;
  constexpr double kJokerAsDouble = 4.0 / 3;
  const Series singles = row_series(deck, 1, 9, factors.singles);
  const Series doubles = row_series(deck, 10, kTopRank, factors.doubles);
  Series factorial{1};
  for (int n = 1; n <= deck.size(); ++n) factorial.push_back(n * factorial.back());

  Series rows(2 * deck.size() + 1);
  const int jokers = deck.count(Card::Joker);
  double narrow_weight = 1;
  for (int narrow = 0; narrow <= jokers; narrow_weight *= kJokerAsSingle / ++narrow) {
    double weight = narrow_weight;
    for (int wide = 0; narrow + wide <= jokers; weight *= kJokerAsDouble / ++wide) {
      for (int a = 0; a < std::ssize(singles); ++a) {
        for (int b = 0; b < std::ssize(doubles) && a + b + narrow + wide <= most_cards; ++b) {
          const int cards = a + b + narrow + wide;
          rows[cards + b + wide] += weight * singles[a] * doubles[b] * factorial[cards];
        }
      }
    }
  }
  return rows;
}

}  // namespace

std::uint32_t Stage::shard_of(std::uint32_t slice, std::uint32_t shards) const {
  const std::uint64_t start = mix((digits * 256U + factors.singles) * 256U + factors.doubles) % shards;
  return static_cast<std::uint32_t>((start + slice) % shards);
}

std::uint32_t Stage::first_slice(std::uint32_t shard, std::uint32_t shards) const {
  return static_cast<std::uint32_t>((std::uint64_t{shard} + shards - shard_of(0, shards)) % shards);
}

StageQueue::StageQueue(const Rules& rules, int least_digits, int most_digits) : digits_(least_digits - 1) {
  const Hand deck = rules.deck();
  const CardCount sizes = playable_sizes(rules);
  for (int cards = 2; cards <= kMostFactorCards; ++cards) {
    for (CardMix factors{cards, 0}; factors.singles >= 0; --factors.singles, ++factors.doubles) {
      const Series rows = rows_left(deck, factors, std::min(sizes.most, deck.size() - 1 - cards));
      const auto slices = static_cast<std::uint32_t>(std::min(1 + factors.rows() / kRowsASlice, 1e8));
      for (int digits = least_digits; digits <= most_digits; ++digits) {
        if (rows[digits] > 0)
          stages_.push_back({factors, digits, rows[digits] / power_of_ten(digits), slices});
      }
    }
  }
  sort();
}

std::optional<Stage> StageQueue::next() {
  if (stages_.empty()) return std::nullopt;
  const Stage stage = stages_.back();
  stages_.pop_back();
  return stage;
}

void StageQueue::reached(int digits, double share) {
  digits_ = digits;
  share_ = share;
  std::erase_if(stages_, [&](const Stage& stage) { return stage.digits < digits; });
  sort();
}

void StageQueue::sort() {
  const auto rank = [&](const Stage& stage) {
    // At the same length, only the products above the best are made, so the chance holds but the gain is
    // small.
    const double gain = stage.digits > digits_ ? stage.digits - digits_ : (1 - share_) / 4;
    return std::tuple(stage.chance * gain, stage.digits, stage.factors);
  };
  std::sort(stages_.begin(), stages_.end(),
            [&](const Stage& a, const Stage& b) { return rank(a) < rank(b); });
}

}  // namespace sosu::hunt
