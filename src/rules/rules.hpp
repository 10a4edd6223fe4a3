// The options that a game is played under, and their written form `PRESET[,key=value...]`.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/card.hpp"
#include "support/result.hpp"

namespace sosu {

inline constexpr int kMinPlayers = 2;
inline constexpr int kMaxPlayers = 6;

enum class Preset { Official, Online, Beginner, Composite };
enum class Penalty { All, Shown, One };
enum class ShortStock { Discard, None };
enum class Returns { Ordered, Shuffled, Reshuffle };
enum class FactorReturn { AtOnce, WithField };
enum class SpecialFinish { Allowed, Foul };
enum class Primes { Any, Finish };

/// The defaults are the official rules.
struct Rules {
  Preset preset = Preset::Official;
  /// Cards dealt, if chosen; otherwise hand_size() fits the preset's to the table.
  std::optional<int> hand;
  int decks = 1;
  /// In each deck.
  int jokers = 2;
  /// Copies in each deck of 2, 4, 6, 8, 10 and Q.
  int evens = 4;
  bool composites = true;
  bool cut = true;
  bool revolution = true;
  bool start_reversed = false;
  Penalty penalty = Penalty::All;
  ShortStock short_stock = ShortStock::Discard;
  Returns returns = Returns::Ordered;
  FactorReturn factors = FactorReturn::AtOnce;
  std::optional<int> max_cards;
  SpecialFinish special_finish = SpecialFinish::Allowed;
  Primes primes = Primes::Any;
  bool stalemate = true;
  std::optional<int> hand_limit;

  static Rules of(Preset preset);

  /// Every card in the game.
  Hand deck() const;
  int hand_size(int players) const;

  friend bool operator==(const Rules&, const Rules&) = default;
};

struct RulesError {
  enum class Kind {
    UnknownPreset,
    UnknownOption,
    BadValue,
    RepeatedOption,
    PlayerCount,
    NotEnoughCards,
    HandOverLimit
  };

  Kind kind;
  /// The option at fault, and the text given for it (or for the preset).
  std::string key;
  std::string value;
  /// For the last three kinds.
  int players = 0;
  int hand = 0;
  int deck = 0;
};

/// The stable snake_case name.
std::string_view code(RulesError::Kind kind);

/// One row of the table of options, for parsers, help and menus.
struct RuleOption {
  std::string_view key;
  /// The words that it takes, if any.
  std::vector<std::string_view> words;
  /// The numbers that it takes, if `most` is not 0.
  int least = 0;
  int most = 0;
};

std::span<const RuleOption> rule_options();
std::span<const std::string_view> preset_names();
/// The written value of each of rule_options(), in that order.
std::vector<std::string> option_values(const Rules& rules);

/// The preset may be left out, and is then `official`.
Result<Rules, RulesError> parse_rules(std::string_view spec);
/// The preset, then only what differs from it.
std::string to_string(const Rules& rules);

/// Why this many players cannot be dealt in, if they cannot.
std::optional<RulesError> check_table(const Rules& rules, int players);

}  // namespace sosu
