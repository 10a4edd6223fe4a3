// What the player under review is taken to know about numbers: a bot's level, or a list of their own.
#pragma once

#include <optional>
#include <span>

#include "bots/analysis.hpp"

namespace sosu {

inline constexpr std::string_view kUsualReviewLevel = "strong";

class Knowledge {
 public:
  /// A list replaces the level's repertoire. Nothing if no bot has the name.
  static std::optional<Knowledge> make(const BotConfig& config);

  /// The same player, with the numbers that they bring to a game under these rules.
  Knowledge under(const Rules& rules) const { return {level_, own_list_, analyst_, rules}; }

  const Analyst& analyst() const { return analyst_; }
  /// A level only resembles the player, who may know more. Their own list is taken at its word.
  bool own_list() const { return own_list_; }
  /// All that is memorised or can be checked in the head; null if that is every number.
  const PrimeList* numbers() const { return numbers_ ? &*numbers_ : nullptr; }

  /// Whether the player can be sure of this legal play.
  bool knows(const Play& play, PlayKind kind) const;
  /// The same level, having also learned these legal plays.
  Analyst analyst_knowing(std::span<const Play> plays) const;

 private:
  Knowledge(std::string level, bool own_list, Analyst analyst, const Rules& rules);

  std::string level_;
  bool own_list_;
  Analyst analyst_;
  Rules rules_;
  std::optional<PrimeList> numbers_;
};

}  // namespace sosu
