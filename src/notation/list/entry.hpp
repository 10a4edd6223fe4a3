// What one piece of a list means, and whether another piece says the same of it.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "notation/prime_list.hpp"

namespace sosu::lists {

struct Entry {
  /// Bare is a composite without its factors.
  enum class Kind { Prime, Quadruplet, Factored, Bare, Wrong };

  Kind kind = Kind::Wrong;
  std::string text;
  /// A quadruplet's first member. For a wrong entry, the number that it is about, or 0.
  Natural value;
  std::vector<Natural> factors;
  std::shared_ptr<const ListError> error;

  /// It passes a test that a number met by chance would probably fail.
  bool sound() const { return kind < Kind::Bare; }
  bool is_equation() const { return kind == Kind::Factored; }
  std::vector<Natural> values() const;
};

/// `text` is not empty, and has been through fold_width().
Entry read_entry(std::string_view text);
/// The number of `entry`, equated to a product such as `2^5*41`.
Entry with_factors(const Entry& entry, std::string_view product);

bool is_digits(std::string_view text);
/// One or two digits, as a count or a rank has.
bool is_small(std::string_view text);
bool is_product(std::string_view text);

/// `KA`, `A3A` or `KX` for 131.
bool spells(std::string_view text, const Entry& entry);
/// The cards that the entry uses, or that its factors do, in any order.
bool is_cards_of(std::string_view text, const Entry& entry);
/// It could be how many cards or digits the entry has.
bool is_count_of(std::string_view text, const Entry& entry);

/// `1312=2^5*41`.
std::string factoring_entry(const Natural& value, const std::vector<Natural>& primes);

}  // namespace sosu::lists
