// Fixed games, to tell whether the rules and the bots behave as they did, and how fast the search runs.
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

/// Has `strong` search each position of a few fixed games, and returns the simulations that it made. The
/// first call also builds the bot, so time a later one.
std::uint64_t sample_searches();

}  // namespace sosu
