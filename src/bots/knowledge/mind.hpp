// What a bot knows about numbers. This is the only place where a bot may learn whether one is prime.
#pragma once

#include <cstdint>

#include "bots/knowledge/book.hpp"
#include "bots/knowledge/per_game.hpp"
#include "notation/prime_list.hpp"

namespace sosu::bots {

/// A mind factorises unaided up to what it can check, and no further than this.
inline constexpr std::uint64_t kMostFactorised = 1000;

struct Faculties {
  /// The largest number that it can test in its head.
  std::uint64_t checks = 0;
  /// It screens a guess by the primes up to this one, from 5 to 29.
  std::uint32_t screen = 5;
  /// It knows every prime of fewer cards, so it guesses at none of those.
  int shortest_guess = 3;
  bool knows_every_prime = false;
  Discipline discipline = Discipline::Usual;
  bool plays_composites = true;
};

class Mind {
 public:
  Mind(PrimeList repertoire, const Faculties& faculties);

  /// As memorised, without what it can check.
  const PrimeList& repertoire() const { return repertoire_; }
  /// With what it can check.
  PrimeList known_numbers() const;
  const Faculties& faculties() const { return faculties_; }
  const Book& book() const { return book_; }

  /// 1 or 0 if it knows; otherwise the share of primes among screened numbers of that length.
  float chance_prime(const Natural& value) const;
  /// For a screened number of this strength that is not in the book; 0 if the mind would know better.
  float guess_chance(int cards, Strength strength, bool reversed) const;

 private:
  float share_of_primes(int digits) const;

  PrimeList repertoire_;
  Faculties faculties_;
  Book book_;
  Strength checked_;
  /// How many times denser primes are among screened numbers than among all.
  float screening_gain_ = 1;
};

}  // namespace sosu::bots
