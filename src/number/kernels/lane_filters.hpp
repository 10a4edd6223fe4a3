// Trial division, the strong test to base 2 and the extra strong Lucas test, on a number in every lane.
// The note at the top of lane_arithmetic.hpp applies here too.
//
// One vector alone would wait on its own multiplications, so each step is taken for a group of vectors in
// turn, and the processor overlaps them.
#pragma once

#include "number/kernels/lane_arithmetic.hpp"

namespace sosu::kernels {

template <class Isa, int Limbs>
class LaneFilters : LaneArithmetic<Isa, Limbs> {
  using Math = LaneArithmetic<Isa, Limbs>;
  using Math::add, Math::bit, Math::equal, Math::select, Math::splat, Math::subtract, Math::wrapped;
  using typename Math::Modulus, typename Math::Number, typename Math::Vector;

  static constexpr int kLanes = Isa::kLanes;
  static constexpr int kGroup = 8;

  /// A vector of candidates on its way through a test.
  struct Trial {
    Modulus modulus;
    /// The residue of 1, to begin with.
    Number x;
    Number exponent;
    Vector passed;
    /// The highest place at which any lane's exponent has its lowest one: verdicts start there.
    int verdicts_from;
  };

  /// The Lucas ladder holds V(k) and V(k + 1): in x the one that was last squared, and in y the other.
  struct Ladder {
    Number y;
    Number minus_p;
    Number minus_two;
    Vector p;
  };

  static void pad(Candidates& candidates) {
    for (int i = candidates.count; i % kLanes != 0; ++i) {
      candidates.index[i] = candidates.index[0];
      candidates.parameter[i] = candidates.parameter[0];
    }
  }

  [[gnu::always_inline]] static Number load(const Candidates& candidates, int first) {
    constexpr int kWords = (Math::kBits + 63) / 64;
    Vector words[kWords + 1]{};
#pragma GCC unroll 16
    for (int i = 0; i < kWords; ++i) {
      if (i < candidates.width)
        words[i] = Isa::gather(candidates.words + i, candidates.width, candidates.index + first);
    }
    Number n;
#pragma GCC unroll 16
    for (int i = 0; i < Limbs; ++i) {
      const int word = i * Math::kRadix / 64;
      const int shift = i * Math::kRadix % 64;
      n.limb[i] = (words[word] >> shift | words[word + 1] << 1 << (63 - shift)) & Math::kMask;
    }
    return n;
  }

  /// Moves the lanes of the vector at `first` whose top bit is set to position `kept`, and advances that.
  static void keep(Candidates& candidates, int first, Vector verdicts, int& kept) {
    unsigned lanes = Isa::signs(verdicts);
    if (candidates.count - first < kLanes) lanes &= (1U << (candidates.count - first)) - 1;
#pragma GCC unroll 8
    for (int lane = 0; lane < kLanes; ++lane) {
      candidates.index[kept] = candidates.index[first + lane];
      kept += static_cast<int>(lanes >> lane & 1);
    }
  }

  /// Readies up to kGroup vectors from `first` on, with the exponent n + addend, whose lowest bit is ignored.
  [[gnu::noinline]] static int start(const Candidates& candidates, int first, int addend, Trial* trials) {
    int size = 0;
    for (; size < kGroup && first + size * kLanes < candidates.count; ++size) {
      Trial& trial = trials[size];
      trial.modulus.n = load(candidates, first + size * kLanes);
      trial.modulus.inverse = Math::negated_inverse(trial.modulus.n.limb[0]);
      trial.exponent = add(trial.modulus.n, Number{{splat(addend)}});
      trial.passed = Vector{};
      trial.verdicts_from = 0;
      for (Vector seen{}; Isa::signs(seen - 1) != 0;) seen |= bit(trial.exponent, ++trial.verdicts_from);
      trial.x = Number{};
      const int top = candidates.least_bits - 1;
      trial.x.limb[top / Math::kRadix] = splat(std::uint64_t{1} << (top % Math::kRadix));
    }
    for (int place = candidates.least_bits - 1; place < Limbs * Math::kRadix; ++place) {
      for (Trial* t = trials; t < trials + size; ++t) t->x = wrapped(add(t->x, t->x), t->modulus.n);
    }
    return size;
  }

  static Vector is(const Number& value, Vector small) { return equal(value, Number{{small}}); }
  static Vector is_minus(const Number& value, Vector small, const Trial& trial) {
    return equal(add(value, Number{{small}}), trial.modulus.n);
  }

  /// Only the verdicts from a lane's lowest one down count, so each one in the exponent starts afresh.
  [[gnu::noinline]] static void judge_power(Trial& trial, int place) {
    const Number value = Math::plain(trial.x, trial.modulus);
    trial.passed = select(-bit(trial.exponent, place), is(value, splat(1)), trial.passed) |
                   is_minus(value, splat(1), trial);
  }

  [[gnu::noinline]] static void judge_ladder(Trial& trial, const Ladder& ladder, int place) {
    const Number x = Math::plain(trial.x, trial.modulus);
    const Number y = Math::plain(ladder.y, trial.modulus);
    const Vector odd = -bit(trial.exponent, place);
    const Vector unit =
        (is(y, splat(2)) & is(x, ladder.p)) | (is_minus(y, splat(2), trial) & is_minus(x, ladder.p, trial));
    trial.passed = select(odd, unit, trial.passed);
    if (place > 1) trial.passed |= is(select(odd, y, x), Vector{});
  }

  [[gnu::noinline]] static void start_ladder(Trial& trial, Ladder& ladder, const std::uint32_t* parameters) {
    const Number& n = trial.modulus.n;
    const Number one = trial.x;
    for (int lane = 0; lane < kLanes; ++lane) ladder.p[lane] = parameters[lane];
    ladder.y = one;
    for (Vector lacking = 1 - ladder.p; Isa::signs(lacking) != 0; lacking += 1) {
      ladder.y = wrapped(add(ladder.y, select(-(lacking >> 63), one, Number{})), n);
    }
    trial.x = wrapped(add(one, one), n);
    ladder.minus_p = subtract(n, ladder.y);
    ladder.minus_two = subtract(n, trial.x);
  }

  static void trial_division(Candidates& candidates) {
    const Divisors& divisors = kDivisors<Math::kRadix>;
    const std::uint32_t bound = trial_division_bound(candidates.most_bits);
    pad(candidates);
    int kept = 0;
    for (int first = 0; first < candidates.count; first += kLanes) {
      const Number n = load(candidates, first);
      Vector divisible{};
      int next = 0;
      for (const auto* group = divisors.groups; group->least_prime <= bound; ++group) {
        // Montgomery reduction divides by a power of two, which keeps the odd divisors.
        Vector rest = n.limb[0];
#pragma GCC unroll 16
        for (int i = 1; i < Limbs; ++i) {
          Vector high = n.limb[i];
          const Vector q = Isa::add_low_product(Vector{}, rest, splat(group->negated_inverse));
          Isa::cancel(rest, high, q, splat(group->product));
          rest = high;
        }
        for (; next < group->end; ++next) {
          const auto& prime = divisors.primes[next];
          divisible |= Isa::add_low_product(splat(prime.minus_quotients), rest, splat(prime.inverse));
        }
      }
      keep(candidates, first, ~divisible, kept);
    }
    candidates.count = kept;
  }

  static void base_two(Candidates& candidates) {
    pad(candidates);
    int kept = 0;
    for (int first = 0; first < candidates.count; first += kGroup * kLanes) {
      Trial trials[kGroup];
      const int size = start(candidates, first, 0, trials);
      for (int place = candidates.most_bits - 1; place >= 1; --place) {
        for (Trial* trial = trials; trial < trials + size; ++trial) {
          Number x = Math::square(trial->x, trial->modulus);
          const Vector doubling = bit(trial->exponent, place);
#pragma GCC unroll 16
          for (int i = 0; i < Limbs; ++i) x.limb[i] <<= doubling;
          trial->x = Math::carried(x);
          if (place <= trial->verdicts_from) judge_power(*trial, place);
        }
      }
      for (int i = 0; i < size; ++i) keep(candidates, first + i * kLanes, trials[i].passed, kept);
    }
    candidates.count = kept;
  }

  static void lucas(Candidates& candidates) {
    pad(candidates);
    int kept = 0;
    for (int first = 0; first < candidates.count; first += kGroup * kLanes) {
      Trial trials[kGroup];
      Ladder ladders[kGroup];
      const int size = start(candidates, first, 1, trials);
      for (int i = 0; i < size; ++i)
        start_ladder(trials[i], ladders[i], candidates.parameter + first + i * kLanes);
      for (int place = candidates.most_bits; place >= 1; --place) {
        for (int i = 0; i < size; ++i) {
          Trial& trial = trials[i];
          Ladder& ladder = ladders[i];
          const Vector turn = bit(trial.exponent, place) ^ bit(trial.exponent, place + 1);
          const Number chosen = select(-turn, ladder.y, trial.x);
          ladder.y = add(Math::multiply(trial.x, ladder.y, trial.modulus), ladder.minus_p);
          trial.x = add(Math::square(chosen, trial.modulus), ladder.minus_two);
          if (place <= trial.verdicts_from) judge_ladder(trial, ladder, place);
        }
      }
      for (int i = 0; i < size; ++i) keep(candidates, first + i * kLanes, trials[i].passed, kept);
    }
    candidates.count = kept;
  }

 public:
  static constexpr Filters kFilters{Math::kBits, trial_division, base_two, lucas};
};

}  // namespace sosu::kernels
