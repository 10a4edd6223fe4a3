#include "solver/primes.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "number/primality.hpp"
#include "solver/spelling.hpp"
#include "solver/walk/number_walk.hpp"

namespace sosu {
namespace {

/// Every number of this many digits fits in a word.
constexpr int kWordDigits = 19;

std::uint64_t work_to_test(int digits) {
  const std::uint64_t words = (digits + kWordDigits - 1) / kWordDigits;
  return words * words * words;
}

/// Tests the numbers of a walk in batches, and passes on the primes in the same order. Batches start at
/// one number and grow, so that a search for the first prime tests little beyond it.
template <class Visit>
class PrimeBatches {
 public:
  PrimeBatches(Budget& budget, Visit& visit) : budget_(budget), visit_(visit) {}

  /// False once the visitor or the budget says stop.
  bool add(const NumberRun& run) {
    const bool fits = run.digits <= kWordDigits;
    if (!(fits ? large_.empty() : small_.empty()) && !flush()) return false;
    if (!budget_.spend(run.tails.size() * work_to_test(run.digits))) return false;
    if (fits) {
      const std::uint64_t base = run.head.low_u64() * run.scale;
      const std::size_t start = small_.size();
      small_.insert(small_.end(), run.tails.begin(), run.tails.end());
      for (std::size_t i = start; i < small_.size(); ++i) small_[i] += base;
    } else {
      for (const std::uint64_t tail : run.tails) large_.push_back(run.value(tail));
    }
    const std::size_t waiting = small_.size() + large_.size();
    return (tested_ >= kTestedSingly && waiting < std::min<std::uint64_t>(tested_, kFullBatch)) || flush();
  }

  bool flush() { return !stopped_ && test(small_) && test(large_); }
  bool stopped() const { return stopped_; }

 private:
  static constexpr std::uint64_t kTestedSingly = 32;
  static constexpr std::size_t kFullBatch = 4096;

  template <class Number>
  bool test(std::vector<Number>& numbers) {
    for (std::size_t start = 0; start < numbers.size() && !stopped_; start += prime_.size()) {
      const std::span<const Number> batch(numbers.data() + start,
                                          std::min(prime_.size(), numbers.size() - start));
      if (batch.size() == 1) {
        prime_[0] = is_prime(batch[0]);
      } else {
        test_primes(batch, std::span<bool>(prime_.data(), batch.size()));
      }
      stopped_ = !visit_(batch, prime_.data());
    }
    tested_ += numbers.size();
    numbers.clear();
    return !stopped_;
  }

  Budget& budget_;
  Visit& visit_;
  std::vector<std::uint64_t> small_;
  std::vector<Natural> large_;
  /// Room for the run that takes a batch past full.
  std::array<bool, 2 * kFullBatch> prime_;
  std::uint64_t tested_ = 0;
  bool stopped_ = false;
};

/// Calls `visit(numbers, prime)` for each batch until it returns false. False if the budget ran out first.
template <class Visit>
bool test_walk(const NumberQuery& query, Budget& budget, Visit visit) {
  PrimeBatches<Visit> batches(budget, visit);
  const bool complete = walk_numbers(query, WalkFilter::PossiblePrimes, budget,
                                     [&](const NumberRun& run) { return batches.add(run); });
  batches.flush();
  return complete || batches.stopped();
}

/// The part of the query whose numbers have this length and start with these digits.
NumberQuery starting_with(NumberQuery query, const std::string& head, int digits) {
  const std::size_t open = digits - head.size();
  query.range.keep_from(*Natural::parse(head + std::string(open, '0')));
  query.range.keep_up_to(*Natural::parse(head + std::string(open, '9')));
  return query;
}

}  // namespace

SearchStatus for_each_prime(const NumberQuery& query, Budget& budget,
                            const std::function<bool(const Natural&)>& visit) {
  bool any = false;
  const bool complete = test_walk(query, budget, [&](auto numbers, const bool* prime) {
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      if (!prime[i]) continue;
      any = true;
      if (!visit(numbers[i])) return false;
    }
    return true;
  });
  return search_status(any, complete);
}

Finding find_prime(const NumberQuery& query, Budget& budget) {
  Finding finding;
  finding.status = for_each_prime(query, budget, [&](const Natural& prime) {
    finding.play = Play{*spell(prime, query.hand, query.cards)};
    return false;
  });
  return finding;
}

Tally count_primes(const NumberQuery& query, Budget& budget) {
  std::uint64_t count = 0;
  const bool complete = test_walk(query, budget, [&](auto numbers, const bool* prime) {
    std::uint32_t primes = 0;
    for (std::size_t i = 0; i < numbers.size(); ++i) primes += static_cast<std::uint32_t>(prime[i]);
    count += primes;
    return true;
  });
  return {search_status(count > 0, complete), count};
}

std::vector<NumberQuery> split_by_value(const NumberQuery& query) {
  constexpr std::size_t kEnoughParts = 32;
  constexpr std::size_t kLongestHead = 6;
  std::vector<NumberQuery> parts;
  for (std::size_t head = 1; head <= kLongestHead && parts.size() < kEnoughParts; ++head) {
    parts.clear();
    NumberQuery rest = query;
    while (const auto first = first_number(rest, WalkFilter::PossiblePrimes)) {
      const std::string digits = first->to_string();
      parts.push_back(starting_with(query, digits.substr(0, head), static_cast<int>(digits.size())));
      const ValueRange& taken = parts.back().range;
      rest.range.keep_after(query.order == Order::LargestFirst ? taken.least : *taken.most, query.order);
    }
  }
  return parts;
}

}  // namespace sosu
