// What happened in one turn of a record.
#pragma once

#include "notation/record/replay.hpp"

namespace sosu {

/// The turn's first event of this kind, or null.
template <class Kind>
const Kind* event_in(const ReplayedTurn& turn) {
  for (const Event& event : turn.events) {
    if (const auto* found = std::get_if<Kind>(&event)) return found;
  }
  return nullptr;
}

}  // namespace sosu
