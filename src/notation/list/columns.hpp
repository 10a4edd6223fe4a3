// Lines with several pieces and no heading to explain them: which pieces are entries, judged by the lines
// around.
#pragma once

#include <span>

#include "notation/list/line.hpp"

namespace sosu::lists {

/// Takes row numbers, spellings, the cards used, counts and other columns out of consecutive rows.
void keep_entries(std::span<Row> rows, Findings& findings);

}  // namespace sosu::lists
