// A bot with changes to what it knows or how long it thinks.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "bots/bot.hpp"
#include "notation/prime_list.hpp"

namespace sosu {

/// The most that `checks` can be.
inline constexpr std::uint64_t kMaxChecks = 1'000'000;

struct BotConfig {
  std::string name;
  /// Replaces the bot's own repertoire.
  std::optional<PrimeList> list;
  /// The largest number that it can test in its head.
  std::optional<std::uint64_t> checks;
  /// Simulations for each decision. Only bots that search use it.
  std::optional<std::uint64_t> work;
  /// Whether `list` is known to have every prime of one or two cards, so that no such play is a guess.
  bool list_has_short_primes = false;
};

/// Every bot, the baselines `random` and `planner` included.
std::span<const std::string_view> bot_names();

/// The work that this bot does unless told otherwise; 0 if it does not search.
std::uint64_t usual_work(std::string_view name);

/// Null if no bot has this name.
std::shared_ptr<const Bot> make_bot(const BotConfig& config);

}  // namespace sosu
