// The reader behind read_play(), which also tells which numerals were typed as bare digits.
#pragma once

#include <string_view>
#include <vector>

#include "notation/play_text.hpp"

namespace sosu {

struct LiteralPlay {
  Play play;
  /// For each numeral, left to right: it was one run of digits, so it may mean a number rather than cards.
  std::vector<bool> bare_digits;
};

Result<LiteralPlay, ReadError> read_literal_play(std::string_view text);

}  // namespace sosu
