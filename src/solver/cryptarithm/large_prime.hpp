// The large prime that makes a play of one small part, within a cap on the work.
#pragma once

#include <optional>

#include "solver/cryptarithm/small_parts.hpp"

namespace sosu {

struct Completion {
  /// The best that was found.
  std::optional<Play> play;
  /// The part has nothing better.
  bool closed = true;
  std::uint64_t work = 0;
};

/// `cap` is for each length of number that the part allows. Depends on its arguments alone, so parts can be
/// completed on any thread.
[[nodiscard]] Completion complete_part(const SmallPart& part, const CompositeGoal& goal, std::uint64_t cap,
                                       bool first_only);

}  // namespace sosu
