// The factors that the hunt multiplies: every prime and power of a prime, sorted by the cards that it takes.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "rules/card.hpp"

namespace sosu::hunt {

/// So many cards of one digit, and so many of two.
struct CardMix {
  int singles = 0;
  int doubles = 0;

  /// The rows of ranks that have this mix.
  double rows() const;

  friend auto operator<=>(const CardMix&, const CardMix&) = default;
};

/// A number in limbs of eight decimal digits, least first, so that its digits can be read off.
struct LongDecimal {
  static constexpr int kLimbDigits = 8;
  static constexpr std::uint64_t kBase = 100'000'000;
  static constexpr int kMostDigits = 120;
  static constexpr int kMostLimbs = kMostDigits / kLimbDigits + 2;

  std::array<std::uint32_t, kMostLimbs> limbs{1};
  int size = 1;

  LongDecimal times(std::span<const std::uint32_t> factor) const;
};

struct Term {
  std::uint64_t base : 50;
  std::uint64_t exponent : 9;
  /// Its cards from 4 to 9.
  std::uint64_t high_cards : 5;
};

/// Terms whose values lie side by side, each `length` limbs long.
struct TermRun {
  std::span<const Term> terms;
  const std::uint32_t* limbs;
  int length;
};

/// The terms of one mix, ascending.
class TermTable {
 public:
  TermTable() = default;
  explicit TermTable(std::vector<std::pair<double, Term>> terms);

  std::size_t count() const { return terms_.size(); }
  const Term& term(std::size_t i) const { return terms_[i]; }
  double size(std::size_t i) const { return sizes_[i]; }

  std::span<const std::uint32_t> limbs(std::size_t i) const;
  /// From term `first`, up to `end` or to the first that has more limbs.
  TermRun run(std::size_t first, std::size_t end) const;

  /// All terms before the first are below `size`, and all from the second on are above it. They are close.
  std::pair<std::size_t, std::size_t> around(double size) const;

 private:
  struct RunEnd {
    std::size_t end = 0;
    std::size_t limbs_end = 0;
  };

  std::vector<Term> terms_;
  std::vector<double> sizes_;
  std::vector<std::uint32_t> limbs_;
  /// By the number of limbs.
  std::vector<RunEnd> runs_{1};
  /// The first term at or above each step of the scale.
  std::vector<std::uint32_t> steps_;
};

class TermTables {
 public:
  /// No term has more than `most_digits`, or takes a joker.
  TermTables(const Hand& deck, int most_digits) : deck_(deck), most_digits_(most_digits) {}

  /// The tables of the mixes within `most`, but for those too large to keep, longest first. Builds those that
  /// are new, and adds what that took to `work`.
  std::vector<std::pair<CardMix, const TermTable*>> within(CardMix most, int threads, std::uint64_t& work);

 private:
  TermTable build(CardMix mix) const;

  Hand deck_;
  int most_digits_;
  std::map<CardMix, std::vector<std::uint64_t>> primes_;
  std::map<CardMix, TermTable> tables_;
};

}  // namespace sosu::hunt
