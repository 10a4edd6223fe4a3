// The numbers that a person can be expected to know at each grade, and the families that players learn.
// Puzzles keep to these, and the drills teach them in the same order. The daily puzzle depends on them.
#pragma once

#include <cstdint>
#include <vector>

#include "notation/prime_list.hpp"
#include "solver/composite/layouts.hpp"

namespace sosu::study {

inline constexpr int kGrades = 5;

/// `grade` is 1 to kGrades. Each list holds the ones before it.
PrimeList known_at(int grade);

/// The numbers of both, without mnemonics.
PrimeList united(const PrimeList& one, const PrimeList& other);

/// Whether 2, 3 or 5 divides it, as anyone can see.
bool has_plain_divisor(const Natural& value);

/// What `cards` cards without jokers can read as, ascending and distinct. For up to four cards.
std::vector<std::uint64_t> numbers_of(int cards);

/// Whether a final 1, 3, 7 and 9 each make the stem a prime.
bool is_quadruplet(std::uint64_t stem);

/// One deck without its jokers.
Hand plain_deck();

/// Ascending with repeats; empty if the number does not split within a few milliseconds.
std::vector<Natural> prime_factors(const Natural& value);

/// The ways to lay a prime, or a composite with these factors, from one deck without jokers. Those with the
/// fewest cards in the number come first, and among them those with the fewest factor cards.
std::vector<Play> plain_plays(const Natural& value, std::span<const Natural> factors = {},
                              PlaySize size = {});

/// The same for a composite of a list, which need not have its factors.
std::vector<Play> composite_plays(const Natural& value, const PrimeList& list, PlaySize size = {});

}  // namespace sosu::study
