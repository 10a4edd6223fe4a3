#include "solver/walk/dead_ends.hpp"

#include <array>
#include <numeric>

namespace sosu {
namespace {

constexpr int kSeveralSums = -1;

/// The rank sum modulo 3 of any `chosen` cards, given how many cards there are of each remainder.
int forced_sum_mod_3(int zeros, int ones, int twos, int chosen) {
  int sum = kSeveralSums;
  for (int i = std::max(0, chosen - zeros - twos); i <= std::min(ones, chosen); ++i) {
    for (int j = std::max(0, chosen - i - zeros); j <= std::min(twos, chosen - i); ++j) {
      if (sum != kSeveralSums && sum != (i + 2 * j) % 3) return kSeveralSums;
      sum = (i + 2 * j) % 3;
    }
  }
  return sum;
}

/// A number whose head and last card are fixed, and whose middle is still open.
struct OpenMiddle {
  /// Modulo 33.
  int head;
  int last;
  /// One-digit cards in the middle. Each one flips the sign, modulo 11, of all that is before it.
  int singles;

  bool multiple_of_3(int middle) const { return (head + middle + last) % 3 == 0; }
  bool multiple_of_11(int middle) const {
    const int before_last = (singles % 2 == 0 ? head : -head) + middle;
    return ((last < 10 ? -before_last : before_last) + last) % 11 == 0;
  }
};

/// 100 is 1 modulo both 3 and 11, so only the choice of two-digit cards matters, and not their order.
bool doubles_escape(const OpenMiddle& number, CardPool pool, int chosen) {
  const int kings = pool.count(13);
  const int queens = pool.count(12);
  const int jacks = pool.count(11);
  for (int t = std::max(0, chosen - jacks - queens - kings); t <= std::min(pool.count(10), chosen); ++t) {
    for (int j = std::max(0, chosen - t - queens - kings); j <= std::min(jacks, chosen - t); ++j) {
      for (int q = std::max(0, chosen - t - j - kings); q <= std::min(queens, chosen - t - j); ++q) {
        const int sum = 10 * t + 11 * j + 12 * q + 13 * (chosen - t - j - q);
        if (!number.multiple_of_3(sum) && !number.multiple_of_11(sum)) return true;
      }
    }
  }
  return false;
}

bool escapes_3(const OpenMiddle& number, CardPool pool, int doubles) {
  const auto thirds = [&](int rank) {
    return pool.count(rank) + pool.count(rank + 3) + pool.count(rank + 6);
  };
  const int low = forced_sum_mod_3(thirds(3), thirds(1), thirds(2), number.singles);
  if (low == kSeveralSums) return true;
  const int high = forced_sum_mod_3(pool.count(12), pool.count(10) + pool.count(13), pool.count(11), doubles);
  return high == kSeveralSums || !number.multiple_of_3(low + high);
}

/// Swapping a one-digit card with its neighbour changes the remainder, unless that is its twin or a jack.
bool escapes_11(const OpenMiddle& number, CardPool pool, int doubles) {
  if (doubles > 0 && pool.doubles() > pool.count(11)) return true;
  int rank = 1;
  while (pool.count(rank) == 0) ++rank;
  return pool.singles() > pool.count(rank) || !number.multiple_of_11(number.singles % 2 * rank);
}

/// A one-digit card s and a two-digit card d can be swapped without changing the remainder by any divisor
/// of 11s - d: 610 and 106 differ by a multiple of 7. If that holds for all the middle cards, the middle
/// leaves the same remainder as one digit repeated.
bool escapes_swap_divisors(std::uint64_t head, const OpenMiddle& number, CardPool pool, int doubles) {
  int digit = 1;
  while (pool.count(digit) == 0) ++digit;
  int common = 0;
  for (int rank = digit + 1; rank <= (doubles > 0 ? kTopRank : 9); ++rank) {
    if (pool.count(rank) == 0) continue;
    // Two one-digit cards swap freely only modulo their difference.
    if (rank < 10 && rank - digit != 7) return true;
    common = std::gcd(common, rank < 10 ? 7 : 11 * digit - rank);
  }
  for (const int prime : {7, 13, 17, 19, 23, 29, 31, 43, 53, 67, 89}) {
    if (common == 0 || common % prime != 0) continue;
    int rest = static_cast<int>(head % prime);
    for (int i = 0; i < number.singles + 2 * doubles; ++i) rest = (rest * 10 + digit) % prime;
    return (rest * (number.last < 10 ? 10 : 100) + number.last) % prime != 0;
  }
  return true;
}

}  // namespace

bool may_end_prime(std::uint64_t head, CardPool pool, int singles, int doubles) {
  if (singles + doubles == 0) return head % 3 != 0 && head % 11 != 0;
  for (const int last : std::array{1, 3, 7, 9, 11, 13}) {
    const OpenMiddle number{static_cast<int>(head % 33), last, singles - (last < 10 ? 1 : 0)};
    const int middle_doubles = doubles - (last < 10 ? 0 : 1);
    if (number.singles < 0 || middle_doubles < 0 || !pool.can_spell(last)) continue;
    const CardPool rest = pool.without(last);
    if (!rest.can_supply(number.singles, middle_doubles)) continue;
    // A joker runs through four values in a row, and 3 and 11 between them spoil at most three.
    if (rest.jokers() > 0 && number.singles + middle_doubles > 0) return true;
    if (number.singles == 0
            ? doubles_escape(number, rest, middle_doubles)
            : escapes_3(number, rest, middle_doubles) && escapes_11(number, rest, middle_doubles) &&
                  escapes_swap_divisors(head, number, rest, middle_doubles)) {
      return true;
    }
  }
  return false;
}

}  // namespace sosu
