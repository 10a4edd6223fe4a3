// Tells a line's entries from what is written about them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "notation/list/findings.hpp"
#include "notation/list/tokens.hpp"

namespace sosu::lists {

struct Item {
  Entry entry;
  Joint joint = Joint::Space;
  std::string mnemonic;
  /// Only a comma parts it from the words before it, as in `4649 いい,29`.
  bool ends_words = false;
};

struct Row {
  std::int64_t line = 0;
  std::vector<Item> items;
};

/// What earlier lines have shown of how the list is written.
struct Habits {
  /// The last item number.
  int numbering = -1;
  bool thousands = false;
};

/// The entries are not loaded yet, since the lines around may show that some are counts or spellings.
Row read_line(std::int64_t line, std::string_view text, Habits& habits, Findings& findings);

/// Checks `text`, which stands beside the entry, as its spellings, cards, count or factors. False if it is
/// words.
bool check_beside(std::int64_t line, std::string_view text, Entry& entry, Findings& findings);

/// Notes the numbers in `text` that could have been meant as entries.
void pass_over(std::int64_t line, std::string_view text, ListDoubt::Kind kind, Findings& findings);

/// `1,213` or `1 213` as `1213`; anything else as it is.
std::string without_digit_groups(std::string_view cell);

}  // namespace sosu::lists
