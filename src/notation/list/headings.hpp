// What a column's heading, or a key in JSON, says about the cells under it.
#pragma once

#include <string_view>

namespace sosu::lists {

enum class Role {
  // Entries, with the surest name first: of these, a table's surest is the one that is read.
  PrimeValue,
  Entries,
  Value,
  Number,

  /// A spelling, the cards used or their count, or the factors: checked against the entry.
  Cards,
  Mnemonic,
  /// Stands in for a mnemonic where there is none.
  Note,
  Ignored,
  /// Names a row that sums up the others.
  Total,
  Unknown,
};

inline bool holds_entries(Role role) {
  return role <= Role::Number;
}

/// In Japanese or English, whatever its case, width, spacing and remarks in brackets.
Role role_of(std::string_view heading);

}  // namespace sosu::lists
