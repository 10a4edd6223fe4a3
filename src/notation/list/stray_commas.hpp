// Commas that may not part cells at all: those of `131,311` or of a mnemonic, typed without quotes.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "notation/list/reader.hpp"

namespace sosu::lists {

/// For a row of CSV under that many headings. Gives a column of words its commas back. False if the row
/// is refused.
bool settle_stray_commas(std::int64_t line, std::vector<Cell>& cells, std::size_t headings,
                         Findings& findings);

/// For a row without headings, such as `131,311,3`, whose line is `text`.
void doubt_stray_commas(const Row& row, std::string_view text, Findings& findings);

}  // namespace sosu::lists
