#include "native/hunt/slice.hpp"

#include <algorithm>
#include <string>

#include "native/hunt/digit_sieve.hpp"
#include "number/decimal.hpp"
#include "solver/composites.hpp"
#include "solver/playable.hpp"
#include "support/random.hpp"

namespace sosu::hunt {
namespace {

constexpr std::uint64_t kWorkARun = 6;
constexpr std::uint64_t kWorkATally = 25;
constexpr std::uint64_t kMostLayoutWork = 1'000'000;

/// The first factor of a shape, whose table is longest, is chosen last: all that fit lie side by side.
class SliceSearch {
 public:
  SliceSearch(const Rules& rules, const Stage& stage, const Natural& rival)
      : deck_(rules.deck()),
        size_{playable_sizes(rules), {1, deck_.size() - 1}},
        digits_(stage.digits),
        rival_(rival),
        least_(std::max(power_of_ten(digits_ - 1), size_of(rival))),
        most_(power_of_ten(digits_)),
        supply_(deck_.count(Card::Joker)) {
    for (int rank = 4; rank <= 9; ++rank) supply_ += deck_.count(card_of(rank));
  }

  /// Takes every `step`th choice of the second factor.
  void run(std::span<const TermTable* const> shape, std::size_t first, std::size_t step) {
    if (first >= (shape.size() > 1 ? shape[1]->count() : 1)) return;
    shape_ = shape;
    chosen_.assign(shape.size(), 0);
    least_after_.assign(shape.size(), shape[0]->size(0));
    for (std::size_t i = shape.size() - 1; i > 1; --i)
      least_after_[i - 1] = least_after_[i] * shape[i]->size(0);
    shape.size() == 1 ? sieve({}, 1, supply_) : choose(1, first, step, {}, 1, supply_);
  }

  SliceResult result() const { return result_; }

 private:
  void choose(std::size_t place, std::size_t first, std::size_t step, const LongDecimal& product, double size,
              int supply) {
    const TermTable& table = *shape_[place];
    // Factors from one table descend, so that each choice of them comes once.
    const std::size_t end = place > 1 && shape_[place - 1] == &table ? chosen_[place - 1] + 1 : table.count();
    for (std::size_t i = first; i < end; i += step) {
      const double larger = size * table.size(i);
      if (larger * least_after_[place] >= most_) break;
      chosen_[place] = i;
      result_.work += kWorkARun;
      const int left = supply - static_cast<int>(table.term(i).high_cards);
      if (place + 1 < shape_.size()) {
        choose(place + 1, 0, 1, product.times(table.limbs(i)), larger, left);
      } else if (const auto [from, to] = window(larger); from < to) {
        sieve(product.times(table.limbs(i)), larger, left);
      }
    }
  }

  /// The first factors that bring a product of this size to the stage's length, and a few on either side.
  std::pair<std::size_t, std::size_t> window(double size) const {
    const std::size_t lowest = shape_.size() > 1 && shape_[1] == shape_[0] ? chosen_[1] : 0;
    return {std::max(lowest, shape_[0]->around(least_ / size).first), shape_[0]->around(most_ / size).second};
  }

  void sieve(const LongDecimal& product, double size, int supply) {
    const TermTable& table = *shape_[0];
    auto [next, end] = window(size);
    while (next < end) {
      const TermRun run = table.run(next, end);
      const std::size_t passed = first_easy_product(product, run, digits_, supply);
      result_.work += passed;
      next += passed;
      if (passed == run.terms.size()) continue;
      chosen_[0] = next++;
      tally(product.times(table.limbs(chosen_[0])));
    }
  }

  /// Counts again, now rank by rank, before the exact test that takes several times as long.
  void tally(const LongDecimal& product) {
    result_.work += kWorkATally;
    std::array<char, std::size_t{LongDecimal::kMostLimbs} * LongDecimal::kLimbDigits> text;
    char* start = text.data() + text.size();
    std::array<int, 10> counts{};
    for (int i = 0; i < product.size; ++i) {
      std::uint32_t limb = product.limbs[i];
      for (int place = 0; place < LongDecimal::kLimbDigits; ++place, limb /= 10) {
        *--start = static_cast<char>('0' + limb % 10);
        ++counts[limb % 10];
      }
    }
    while (*start == '0') ++start;
    const std::string_view digits(start, text.data() + text.size());
    if (std::ssize(digits) != digits_) return;
    int jokers = 0;
    for (int digit = 4; digit <= 9; ++digit)
      jokers += std::max(0, counts[digit] - deck_.count(card_of(digit)));
    if (jokers > deck_.count(Card::Joker)) return;
    for (std::size_t i = 1; i < digits.size(); ++i)
      jokers += digits[i] == '0' && digits[i - 1] != '1' ? 1 : 0;
    if (jokers <= deck_.count(Card::Joker) && DigitTally(digits).fits(deck_, size_.number))
      lay(*Natural::parse(digits));
  }

  void lay(const Natural& value) {
    if (value <= rival_) return;
    std::vector<Natural> primes;
    for (std::size_t place = 0; place < shape_.size(); ++place) {
      const Term& term = shape_[place]->term(chosen_[place]);
      primes.insert(primes.end(), term.exponent, Natural(term.base));
    }
    if (primes.size() < 2) return;
    std::sort(primes.begin(), primes.end());
    Budget budget(kMostLayoutWork);
    const std::optional<Play> play = composite_play(value, primes, deck_, size_, budget);
    result_.work += 4 * budget.used();
    if (!play) return;
    result_.best = play;
    rival_ = value;
    least_ = size_of(value);
  }

  Hand deck_;
  PlaySize size_;
  int digits_;
  Natural rival_;
  double least_;
  double most_;
  /// The deck's cards for the digits that the sieve counts.
  int supply_;
  SliceResult result_;

  std::span<const TermTable* const> shape_;
  std::vector<std::size_t> chosen_;
  /// The least product of the factors that are chosen after each.
  std::vector<double> least_after_;
};

}  // namespace

double size_of(const Natural& value) {
  double size = 0;
  for (int i = value.limb_count() - 1; i >= 0; --i)
    size = size * 0x1p64 + static_cast<double>(value.limbs()[i]);
  return size;
}

StageProducts::StageProducts(const Rules& rules, const Stage& stage,
                             std::span<const std::pair<CardMix, const TermTable*>> tables)
    : rules_(rules), stage_(stage) {
  Shape shape;
  list_shapes(tables, stage.factors, shape);
}

void StageProducts::list_shapes(std::span<const std::pair<CardMix, const TermTable*>> tables, CardMix left,
                                Shape& shape) {
  if (left == CardMix{}) return shapes_.push_back(shape);
  for (std::size_t i = 0; i < tables.size(); ++i) {
    const auto& [taken, table] = tables[i];
    if (taken.singles > left.singles || taken.doubles > left.doubles) continue;
    shape.push_back(table);
    list_shapes(tables.subspan(i), {left.singles - taken.singles, left.doubles - taken.doubles}, shape);
    shape.pop_back();
  }
}

SliceResult StageProducts::search(std::uint32_t slice, const Natural& rival) const {
  SliceSearch search(rules_, stage_, rival);
  for (std::size_t i = 0; i < shapes_.size(); ++i)
    search.run(shapes_[i], (mix(i) % stage_.slices + slice) % stage_.slices, stage_.slices);
  SliceResult result = search.result();
  result.work += shapes_.size();
  return result;
}

}  // namespace sosu::hunt
