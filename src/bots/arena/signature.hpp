// One number that stands for how the rules and every bot behave.
#pragma once

#include <cstdint>

namespace sosu {

struct Signature {
  /// The same on every machine, until a deal, a ruling or a bot's choice changes.
  std::uint32_t number = 0;
  int games = 0;
  int events = 0;
};

/// Plays a few fixed games with each bot, at a small part of its usual work, and hashes their records.
Signature behaviour_signature();

}  // namespace sosu
