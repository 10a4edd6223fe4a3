// What a player is taken to know about numbers: a bot's level, or a list of their own.
#pragma once

#include <optional>

#include "bots/analysis.hpp"

namespace sosu {

inline constexpr std::string_view kUsualReviewLevel = "strong";

/// The primes up to `checks`, and those composites that anyone who can check so far can factorise.
PrimeList checked_in_the_head(std::uint64_t checks);

class Knowledge {
 public:
  /// A list replaces the level's repertoire. Nothing if no bot has the name.
  static std::optional<Knowledge> make(const BotConfig& config);

  /// The same player, with the numbers that they bring to a game under these rules.
  Knowledge under(const Rules& rules) const { return {level_, own_list_, analyst_, rules}; }

  const std::string& level() const { return level_; }
  const Analyst& analyst() const { return analyst_; }
  /// A level only resembles the player, who may know more. Their own list is taken at its word.
  bool own_list() const { return own_list_; }
  /// All that is memorised or can be checked in the head; null if that is every number.
  const PrimeList* numbers() const { return numbers_ ? &*numbers_ : nullptr; }

 private:
  Knowledge(std::string level, bool own_list, Analyst analyst, const Rules& rules);

  std::string level_;
  bool own_list_;
  Analyst analyst_;
  Rules rules_;
  std::optional<PrimeList> numbers_;
};

}  // namespace sosu
