#include "native/hunt/term_tables.hpp"

#include <algorithm>
#include <bit>
#include <memory>

#include "native/parallel.hpp"
#include "number/decimal.hpp"
#include "number/primality.hpp"
#include "solver/walk/card_pool.hpp"

namespace sosu::hunt {
namespace {

/// Every mix of up to six cards is within these, and so are longer ones of mostly two-digit cards.
constexpr double kMostRows = 1.6e7;
constexpr int kMostBaseDigits = 15;
constexpr int kMostExponentDigits = 3;
constexpr std::uint64_t kWorkATerm = 50;

/// 32 steps to a doubling, read from the bits of a double.
std::size_t step_of(double size) {
  constexpr int kDroppedBits = 47;
  return (std::bit_cast<std::uint64_t>(std::max(size, 1.0)) - std::bit_cast<std::uint64_t>(1.0)) >>
         kDroppedBits;
}

/// The values that a mix spells, from the last card to the first. Each comes in its shortest spelling alone,
/// since the cards are chosen afresh once a product looks good.
template <class Visit>
void for_each_value(CardMix left, CardPool pool, bool odd, std::uint64_t tail, std::uint64_t scale, int after,
                    const Visit& visit) {
  if (left == CardMix{}) return visit(tail);
  for (int rank = left.singles > 0 ? 1 : 10; rank <= (left.doubles > 0 ? kTopRank : 9); ++rank) {
    if (pool.count(rank) == 0 || (rank % 10 == 1 && after <= 3) || (odd && (rank % 2 == 0 || rank == 5)))
      continue;
    const bool wide = rank >= 10;
    for_each_value({left.singles - (wide ? 0 : 1), left.doubles - (wide ? 1 : 0)}, pool.without(rank), false,
                   tail + rank * scale, scale * (wide ? 100 : 10), rank, visit);
  }
}

std::vector<std::uint64_t> primes_of(CardMix mix, CardPool pool) {
  constexpr std::size_t kBatch = 4096;
  std::vector<std::uint64_t> primes;
  std::vector<std::uint64_t> batch;
  std::array<bool, kBatch> prime{};
  const auto flush = [&] {
    test_primes(batch, prime);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      if (prime[i]) primes.push_back(batch[i]);
    }
    batch.clear();
  };
  for_each_value(mix, pool, mix.singles + mix.doubles > 1, 0, 1, kTopRank, [&](std::uint64_t value) {
    batch.push_back(value);
    if (batch.size() == kBatch) flush();
  });
  flush();
  return primes;
}

unsigned high_digits_in(std::uint64_t value) {
  unsigned count = 0;
  for (; value > 0; value /= 10) count += value % 10 >= 4 ? 1 : 0;
  return count;
}

}  // namespace

double CardMix::rows() const {
  double rows = 1;
  for (int i = 1; i <= singles; ++i) rows *= 9;
  for (int i = 1; i <= doubles; ++i) rows = rows * 4 * (singles + i) / i;
  return rows;
}

LongDecimal LongDecimal::times(std::span<const std::uint32_t> factor) const {
  const int length = static_cast<int>(factor.size());
  LongDecimal product;
  std::uint64_t sum = 0;
  for (product.size = 0; product.size < size + length - 1 || sum > 0; ++product.size) {
    for (int i = std::max(0, product.size - size + 1); i < std::min(length, product.size + 1); ++i)
      sum += std::uint64_t{factor[i]} * limbs[product.size - i];
    product.limbs[product.size] = static_cast<std::uint32_t>(sum % kBase);
    sum /= kBase;
  }
  return product;
}

TermTable::TermTable(std::vector<std::pair<double, Term>> terms) {
  std::stable_sort(terms.begin(), terms.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  terms_.reserve(terms.size());
  sizes_.reserve(terms.size());
  for (const auto& [size, term] : terms) {
    const std::array<std::uint32_t, 2> base{static_cast<std::uint32_t>(term.base % LongDecimal::kBase),
                                            static_cast<std::uint32_t>(term.base / LongDecimal::kBase)};
    LongDecimal value;
    for (unsigned i = 0; i < term.exponent; ++i) value = value.times({base.data(), base[1] == 0 ? 1U : 2U});
    runs_.resize(std::max<std::size_t>(runs_.size(), value.size + 1), RunEnd(runs_.back()));
    limbs_.insert(limbs_.end(), value.limbs.begin(), value.limbs.begin() + std::ssize(runs_) - 1);
    steps_.resize(step_of(size) + 1, static_cast<std::uint32_t>(terms_.size()));
    terms_.push_back(term);
    sizes_.push_back(size);
    runs_.back() = {terms_.size(), limbs_.size()};
  }
  steps_.push_back(static_cast<std::uint32_t>(terms_.size()));
}

std::span<const std::uint32_t> TermTable::limbs(std::size_t i) const {
  std::size_t length = 1;
  while (runs_[length].end <= i) ++length;
  return {&limbs_[runs_[length].limbs_end - (runs_[length].end - i) * length], length};
}

TermRun TermTable::run(std::size_t first, std::size_t end) const {
  const std::span<const std::uint32_t> value = limbs(first);
  return {{&terms_[first], std::min(end, runs_[value.size()].end) - first},
          value.data(),
          static_cast<int>(value.size())};
}

std::pair<std::size_t, std::size_t> TermTable::around(double size) const {
  const std::size_t step = step_of(size);
  return {steps_[std::min(step, steps_.size() - 1)], steps_[std::min(step + 1, steps_.size() - 1)]};
}

TermTable TermTables::build(CardMix mix) const {
  std::vector<std::pair<double, Term>> terms;
  const double limit = power_of_ten(most_digits_);
  const auto add_powers = [&](CardMix bases, std::uint64_t exponent) {
    // A digit is less than 10/3 bits.
    if (3 * exponent > 10U * most_digits_) return;
    for (const std::uint64_t base : primes_.at(bases)) {
      double size = 1;
      for (std::uint64_t i = 0; i < exponent && size < limit; ++i) size *= static_cast<double>(base);
      if (size < limit)
        terms.push_back({size, {base, exponent, high_digits_in(base) + high_digits_in(exponent)}});
    }
  };
  add_powers(mix, 1);
  for (int doubles = 0; doubles <= mix.doubles; ++doubles) {
    for (int singles = 0; singles <= std::min(mix.singles, kMostExponentDigits - 2 * doubles); ++singles) {
      const CardMix bases{mix.singles - singles, mix.doubles - doubles};
      if (bases == CardMix{}) continue;
      for_each_value({singles, doubles}, CardPool(deck_), false, 0, 1, kTopRank, [&](std::uint64_t exponent) {
        if (exponent > 1) add_powers(bases, exponent);
      });
    }
  }
  return TermTable(std::move(terms));
}

std::vector<std::pair<CardMix, const TermTable*>> TermTables::within(CardMix most, int threads,
                                                                     std::uint64_t& work) {
  std::vector<std::pair<CardMix, const TermTable*>> listed;
  std::vector<CardMix> fresh;
  for (int singles = most.singles; singles >= 0; --singles) {
    for (int doubles = most.doubles; doubles >= 0; --doubles) {
      const CardMix mix{singles, doubles};
      if (mix == CardMix{} || mix.rows() > kMostRows || singles + 2 * doubles > kMostBaseDigits) continue;
      if (primes_.try_emplace(mix).second) fresh.push_back(mix);
      listed.emplace_back(mix, &tables_[mix]);
    }
  }
  if (!fresh.empty()) {
    parallel_for(fresh.size(), threads,
                 [&](std::size_t i, int) { primes_.at(fresh[i]) = primes_of(fresh[i], CardPool(deck_)); });
    parallel_for(fresh.size(), threads, [&](std::size_t i, int) { tables_.at(fresh[i]) = build(fresh[i]); });
  }
  for (const CardMix mix : fresh) work += kWorkATerm * tables_.at(mix).count();
  std::erase_if(listed, [](const auto& entry) { return entry.second->count() == 0; });
  std::stable_sort(listed.begin(), listed.end(),
                   [](const auto& a, const auto& b) { return a.second->count() > b.second->count(); });
  return listed;
}

}  // namespace sosu::hunt
