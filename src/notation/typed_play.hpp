// A play typed during a game, where the hand and the field can settle which cards the digits mean.
#pragma once

#include <string_view>
#include <vector>

#include "notation/play_text.hpp"
#include "rules/judge.hpp"

namespace sosu {

inline constexpr std::size_t kMaxReadings = 12;

/// The plays that `text` may mean: at least one, and if there are several the player has to choose.
/// The literal reading comes alone if it fits the hand and the field, or if no other spelling does.
/// Otherwise these are the spellings that fit with the fewest jokers, such as K, 7 for `137`.
/// Kana are read as the keys that made them.
/// No number is tested, so the answer tells nothing about what is prime.
Result<std::vector<Play>, ReadError> read_typed_play(std::string_view text, const Hand& hand,
                                                     const Field& field, const Rules& rules);

}  // namespace sosu
