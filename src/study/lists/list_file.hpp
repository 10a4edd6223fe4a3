// A prime list in any format, as the command line and the protocol both read it. JSON is read here, above the
// public library, so that the library needs no JSON parser.
#pragma once

#include <string_view>

#include "notation/prime_list.hpp"

namespace sosu::study {

/// From UTF-8. `most_pieces` bounds the work: it counts entries, and the numbers that stand beside them.
[[nodiscard]] ListReading read_list_file(std::string_view text, std::size_t most_pieces = kMaxListEntries);

}  // namespace sosu::study
