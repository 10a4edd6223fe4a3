// A player's prime list inside a message: the text of the list, bounded so that reading it stays quick.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "notation/prime_list.hpp"
#include "protocol/json/reader.hpp"

namespace sosu {

/// Some 5,000 entries, and room for the rest of a message.
inline constexpr std::size_t kMaxRepertoireBytes = 40'000;

/// Checks only the size. Empty if the field is absent.
std::string decode_repertoire_text(const JsonReader& text);

/// Leaves out wrong entries, and composites too large to know that come without their factors.
PrimeList read_repertoire(std::string_view text);

/// For a job. Nothing if the field is absent.
std::optional<PrimeList> decode_repertoire(const JsonReader& text);

}  // namespace sosu
